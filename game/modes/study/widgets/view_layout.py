"""Where the study screen's panels go in each view: on both sides of the board, or on one."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.language import Phrase
from game.modes.study.widgets.moves_panel import ROW_HEIGHT, MovesPanel
from game.modes.study.widgets.replay_panel import ReplayPanel
from game.modes.study.widgets.study_saver import StudySaver
from game.modes.study.widgets.tools_panel import ReviewTab, StudyTools
from game.rules import Side
from game.scenes.board.controller import BoardController
from game.scenes.board.layout import WING_FOR_MOVES, BoardLayout, board_and_wings
from game.scenes.coach.review_display import ReviewDisplay
from game.scenes.places import Seats
from game.ui.draw.layout import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, Heading, Widget, Words

_TOP_HEIGHT, _ICON_WIDTH = 44, 42
_BAR_WIDTH = 14


def divide(area: Box) -> BoardLayout:
    """The board's place and the panels'. It is the same in every view, so the board keeps still."""
    left, board, right = board_and_wings(area, widen_to=WING_FOR_MOVES)
    if not left:  # one panel has so much to hold that it may be a little taller than the board
        right = right.inflate(0, 52).clip(inset(area, 14))
    return BoardLayout(left, board, right)


@dataclass
class ViewLayout:
    """A method for each view. With two wings the moves fill the left, and the rest the right."""

    board: BoardController
    moves: MovesPanel
    replay: ReplayPanel
    tools: StudyTools
    saver: StudySaver
    step_out: Action
    offer_more: Action

    def record(self, layout: BoardLayout, seats: Seats) -> Iterator[Widget]:
        left, _, right = layout
        yield from self._top(layout, Phrase("Replay"), Phrase("Back"))
        ending = self.moves.ending
        rest = self.replay.wing(right, ending, seats) if left else self.replay.below(right, ending)
        plates = self.moves.plates(left or right, seats, {})
        yield from self.moves.moves_and_steps(left or right)
        yield from rest
        yield from plates

    def summary(
        self, layout: BoardLayout, seats: Seats, review: ReviewDisplay, onward: Action
    ) -> Iterator[Widget]:
        left, _, right = layout
        top = cut_top(left or right, _TOP_HEIGHT, 8)
        progress = cut_bottom(left, _TOP_HEIGHT) if left else cut_right(top, 196)
        yield from self._title(top, Phrase("Review"), Phrase("Back"))
        yield from review.state_of_work(progress)
        yield from review.summary(left, right, seats, onward)

    def move_by_move(
        self, layout: BoardLayout, seats: Seats, review: ReviewDisplay, back: Words, study: Action
    ) -> Iterator[Widget]:
        left, _, right = layout
        yield from self._top(layout, Phrase("Review"), back, study)
        rest = review.wing(right, seats) if left else review.below(right)
        plates = self.moves.plates(left or right, seats, {} if left else review.accuracies())
        yield from self.moves.moves_and_steps(left or right)
        yield from rest
        yield from plates

    def study(self, layout: BoardLayout, seats: Seats, review: ReviewTab) -> Iterator[Widget]:
        left, box, right = layout
        bar = Box(box.right + 2, box.y + 10, _BAR_WIDTH, box.h - 20)
        yield from self.tools.live.bar(bar, self.board.bottom is Side.RED)
        if left:
            yield from self._top(layout, Phrase("Study"), Phrase("Back"))
            yield self.moves.players(cut_top(left, 56, 6), seats)
            edits = cut_bottom(left, ROW_HEIGHT, 8)
            yield from self.moves.moves_and_steps(left)
            yield from self.tools.edit_buttons(edits)
            yield from self.tools.wing(right, review)
            return
        top = cut_top(right, 52, 8)  # the players take the title's place
        icons = self._icons(top)
        yield Button(cut_left(top, _ICON_WIDTH, 6), Phrase("Back"), self.step_out, icon="back")
        yield self.moves.players(top, seats)
        yield from icons
        tools = self.tools.around(right, review)
        steps, edits = columns(cut_bottom(right, ROW_HEIGHT, 6), 2, 14)
        yield from self.moves.moves(right)
        yield from self.moves.steps(steps)
        yield from self.tools.edit_buttons(edits)
        yield from tools

    def _top(
        self, layout: BoardLayout, title: Words, back: Words, study: Action | None = None
    ) -> Iterator[Widget]:
        """The title and the icons, cut from the top of a wing each, or from the one panel."""
        left, _, right = layout
        row = cut_top(right, _TOP_HEIGHT, 8)
        icons = self._icons(row)
        if study:  # as a word, where there is room for it
            box, icon = cut_right(row, 110 if left else _ICON_WIDTH), None if left else "edit"
            icons.insert(0, Button(box, Phrase("Study"), study, icon=icon, size=16))
        yield from self._title(cut_top(left, _TOP_HEIGHT, 8) if left else row, title, back)
        yield from icons

    def _title(self, row: Box, title: Words, back: Words) -> Iterator[Widget]:
        yield Button(cut_left(row, _ICON_WIDTH, 12), back, self.step_out, icon="back")
        yield Heading(row, title, 32, align="left")

    def _icons(self, row: Box) -> list[Widget]:
        """Cut from the right of `row`."""
        more, save, flip = (cut_right(row, _ICON_WIDTH, 6) for _ in range(3))
        saver = self.saver
        unsaved = saver.draft.unsaved and saver.draft.is_wanted
        return [
            Button(flip, Phrase("Flip"), self.board.flip, icon="flip"),
            Button(save, Phrase("Save or copy"), saver.ask_how, icon="download", chosen=unsaved),
            Button(more, Phrase("More"), self.offer_more, icon="more"),
        ]
