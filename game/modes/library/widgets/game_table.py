"""A book's games or problems in columns, by any of which they can be sorted."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import NamedTuple

from pygame import Vector2

from game.language import Phrase
from game.modes.library.widgets.rows import PROBLEM_RESULTS, opening_caption, title_of
from game.profile.book_results import BookResult
from game.profile.shelf.game_filter import GameFilter, SortColumn
from game.profile.shelf.listed_game import UNREADABLE, ListedGame
from game.scenes.shown_tags import shown_event, shown_result
from game.ui.board.seal import draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.widget import Action, Panel, State, Widget, Words

_TEXT_SIZE = 15
_HEAD_HEIGHT = 34
_ROOM_FOR_EVENTS = 860  # the least width at which games with players show their events too
_PROBLEM_RESULT_WIDTH = 170
_WINNERS = {"1-0": SortColumn.RED, "0-1": SortColumn.BLACK}


class _Heading(NamedTuple):
    label: Words
    width: float
    stretches: bool = False


_HEADINGS = {
    SortColumn.NUMBER: _Heading(Phrase("No."), 60),
    SortColumn.TITLE: _Heading(Phrase("Title"), 200, True),
    SortColumn.RED: _Heading(Phrase("Red"), 100, True),
    SortColumn.BLACK: _Heading(Phrase("Black"), 100, True),
    SortColumn.RESULT: _Heading(Phrase("Result"), 72),
    SortColumn.DATE: _Heading(Phrase("Date"), 98),
    SortColumn.OPENING: _Heading(Phrase("Opening"), 170, True),
    SortColumn.EVENT: _Heading(Phrase("Event"), 110, True),
    SortColumn.PLIES: _Heading(Phrase("Moves"), 72),
    SortColumn.MATE_IN: _Heading(Phrase("Moves to mate"), 130),
}


@dataclass
class ColumnButton(Button):
    """A column's heading, with an arrow if the list is sorted by it."""

    _: KW_ONLY
    is_descending: bool = False

    def draw(self, canvas: Canvas, state: State) -> None:
        if State.HOVERED in state:
            canvas.panel(self.box, theme.BUTTON, None, 7)
        inner, colour = inset(self.box, 6, 0), theme.GOLD if self.chosen else theme.MUTED
        inner.w -= 8 * self.chosen
        x = inner.x + canvas.text(str(self.label), inner, 14, colour, bold=True) + 8
        if self.chosen:
            tip = 4 if self.is_descending else -4
            corners = [(x - 4, -tip / 2), (x + 4, -tip / 2), (x, tip)]
            canvas.polygon([Vector2(left, inner.centery + down) for left, down in corners], colour)


class GameTable(ListView):
    """Its cursor is always lit, since that row is the one that is previewed.

    With `result_of` it lists problems, and shows nothing that would give an answer away.
    """

    row_height = 36.0

    def __init__(self, on_open: Callable[[int], object]) -> None:
        super().__init__((), lambda row: Row(()), on_open)
        self.games: Sequence[ListedGame] = ()
        self.filled: Collection[SortColumn] = ()
        self.result_of: Callable[[ListedGame], BookResult | None] | None = None

    def widgets(
        self, area: Box, wanted: GameFilter, sort_by: Callable[[SortColumn], object]
    ) -> Iterator[Widget]:
        head = cut_top(area, _HEAD_HEIGHT, 0)
        self.within(area, least=160)
        yield Panel(head.union(self.box), theme.LACQUER)
        if rows := self.rows_in_view():
            row = Box(rows[0][1].x, head.y + 3, rows[0][1].w, head.h - 6)
            for column, cell in self._cells(row).items():
                action: Action = partial(sort_by, column)
                is_chapter = self.result_of and column is SortColumn.EVENT
                yield ColumnButton(
                    cell,
                    Phrase("Chapter") if is_chapter else _HEADINGS[column].label,
                    action,
                    chosen=column is wanted.order,
                    is_descending=wanted.is_descending,
                    stands_for=column,
                )
        yield self

    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        self.draw_highlight(canvas, row, box, state)
        if row == self.cursor:
            canvas.panel(box, theme.CHOSEN, theme.GOLD, 7, 1.5)
        game, cells = self.games[row], self._cells(box.copy())
        if SortColumn.RED in cells and not (game.red or game.black):
            cells[SortColumn.TITLE] = cells.pop(SortColumn.RED).union(cells.pop(SortColumn.BLACK))
        texts = self._texts(game)
        for column, cell in cells.items():
            is_name = column in (SortColumn.TITLE, SortColumn.RED, SortColumn.BLACK)
            has_won = column is _WINNERS.get(game.result)
            colour = theme.GOLD if has_won else theme.TEXT if is_name else theme.MUTED
            cell = inset(cell, 6, 0)
            text = str(texts[column])
            if _HEADINGS[column].stretches:
                text = canvas.shortened(text, cell.w, _TEXT_SIZE)
            canvas.text(text, cell, _TEXT_SIZE, colour)
        if self.result_of and (result := self.result_of(game)):
            cell, (words, seal, colour) = (
                cut_right(box, _PROBLEM_RESULT_WIDTH),
                PROBLEM_RESULTS[result],
            )
            draw_seal(canvas, seal, cut_left(cell, 26, 8).center, 26)
            canvas.text(str(words), inset(cell, 2, 0), _TEXT_SIZE, colour)

    def _texts(self, game: ListedGame) -> dict[SortColumn, Words]:
        moves = "?" if game.plies == UNREADABLE else ((game.plies or 0) + 1) // 2 or ""
        return {
            SortColumn.NUMBER: str(game.number),
            SortColumn.TITLE: title_of(game, bool(self.result_of)),
            SortColumn.RED: game.red,
            SortColumn.BLACK: game.black,
            SortColumn.RESULT: shown_result(game.result),
            SortColumn.DATE: game.date,
            SortColumn.OPENING: opening_caption(game),
            SortColumn.EVENT: shown_event(game.event),
            SortColumn.PLIES: str(moves),
            SortColumn.MATE_IN: str(game.mate_in or ""),
        }

    def _cells(self, row: Box) -> dict[SortColumn, Box]:
        """The columns that have anything in them, each with its part of `row`."""
        shown = {*self.filled, SortColumn.NUMBER, SortColumn.TITLE}
        shown -= set() if self.result_of else {SortColumn.MATE_IN}
        if self.result_of:
            shown &= {SortColumn.NUMBER, SortColumn.TITLE, SortColumn.EVENT, SortColumn.MATE_IN}
            row.w -= _PROBLEM_RESULT_WIDTH
        elif shown & {SortColumn.RED, SortColumn.BLACK}:
            shown = (shown | {SortColumn.RED, SortColumn.BLACK}) - {SortColumn.TITLE}
            shown -= {SortColumn.EVENT} if row.w < _ROOM_FOR_EVENTS else set()
        headings = {column: each for column, each in _HEADINGS.items() if column in shown}
        fixed = sum(each.width for each in headings.values() if not each.stretches)
        scale = (row.w - fixed) / sum(each.width for each in headings.values() if each.stretches)
        return {
            column: cut_left(row, each.width * (scale if each.stretches else 1), 0)
            for column, each in headings.items()
        }
