"""A review's three side panels: its summary, move by move, and its tab on the study board."""

from collections.abc import Callable, Iterator

from game.language import Phrase
from game.modes.review.widgets.review_panel import ReviewPanel
from game.rules import Kind, Piece
from game.scenes.board.controller import BoardController
from game.scenes.board.name_plates import NamePlates
from game.scenes.places import Seats
from game.scenes.seats import plates_in_record
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.widgets.basic import Action, Button, Label, ProgressBar, Widget, Words, button_row
from game.ui.widgets.cards import Message, MessageCard

_CARD_HEIGHT = 128  # fixed, so that the buttons above it stay under the pointer
_TAB_ROW_HEIGHT = 34


def summary_panel(
    area: Box, panel: ReviewPanel, seats: Seats, back: Action, onward: Action
) -> Iterator[Widget]:
    top = cut_top(area, BUTTON_HEIGHT, 8)
    state = cut_right(top, 196)
    yield Button(cut_left(top, 52, 16), Phrase("Back"), back, icon="back")
    yield Label(top, Phrase("Review"), theme.LARGE, bold=True)
    yield from _state_of_work(inset(state, 0, 3), panel)
    retry, moves = columns(cut_bottom(area, BUTTON_HEIGHT, 8), 2, 8)
    yield from panel.summary(area, seats)
    yield _retry_button(retry, panel)
    yield Button(moves, Phrase("Move by move"), onward, primary=True, size=16)


def moves_panel(
    area: Box,
    panel: ReviewPanel,
    seats: Seats,
    board: BoardController,
    name_plates: NamePlates,
    score_sheet: Callable[[Box], Iterator[Widget]],
    way_back: tuple[Words, Action],
) -> Iterator[Widget]:
    states = plates_in_record(seats, board.position.turn)
    for side, accuracy in panel.runner.report.accuracy.items():
        if accuracy is not None:
            status = Phrase("Accuracy {share}%", share=round(accuracy))
            states[side] = states[side]._replace(status=status)
    plates = name_plates.widgets(area, states, 72)
    lower, upper = (cut_bottom(area, BUTTON_HEIGHT - 6, 8) for _ in range(2))
    if panel.review.complete:
        onward, retry = columns(upper, 2, 8)
        yield from button_row(onward, panel.next_mistake())
        yield _retry_button(retry, panel)
    else:
        yield from _state_of_work(upper, panel)
    back, flip = cut_right(lower, 110, 8), cut_right(lower, 46, 8)
    yield from button_row(lower, panel.offer())
    yield Button(flip, Phrase("Flip"), board.flip, icon="flip")
    yield from button_row(back, way_back)
    yield board.card(cut_bottom(area, _CARD_HEIGHT, 8), panel.message())
    yield panel.graph().at(cut_top(area, 72, 8))
    yield from score_sheet(area)
    yield from plates


def review_tab(area: Box, panel: ReviewPanel, show_summary: Action) -> Iterator[Widget]:
    row = cut_bottom(area, _TAB_ROW_HEIGHT, 6)
    has_graph = area.h > 150  # beneath live analysis, the card needs all the room
    if has_graph:
        yield panel.graph().at(cut_top(area, 52, 6))
    yield MessageCard(area, panel.message(beside_graph=has_graph))
    if panel.review.complete:
        summary = cut_right(row, 42, 8)
        write = Phrase("Write it in"), panel.write_in
        yield from button_row(row, panel.next_mistake(), write)
        yield Button(summary, Phrase("Summary"), show_summary, icon="list")
    else:
        yield from _state_of_work(row, panel)


def empty_review_tab(area: Box, begin: Action | None) -> Iterator[Widget]:
    row = cut_bottom(area, _TAB_ROW_HEIGHT, 6)
    about = Phrase("It grades each move of the main line, and finds better ones.")
    yield MessageCard(area, Message(Phrase("Review"), about))
    yield from button_row(row, (Phrase("Review this game"), begin))


def _state_of_work(row: Box, panel: ReviewPanel) -> Iterator[Widget]:
    review = panel.review
    if not review.done:
        yield Button(cut_right(row, 100), Phrase("Cancel"), review.cancel, size=16)
        yield ProgressBar(inset(row, 4, (row.h - 10) / 2), review.progress)
    elif not review.complete:
        yield from button_row(row, (Phrase("Start again"), panel.begin))


def _retry_button(box: Box, panel: ReviewPanel) -> Button:
    runner = panel.runner
    whose = () if runner.player else (Piece(runner.side, Kind.GENERAL),)
    return Button(box, Phrase("Retry mistakes"), panel.retry(), pieces=whose, size=16)
