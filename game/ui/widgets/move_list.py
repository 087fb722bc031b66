"""The score sheet: a row for each move number, with Red's move and Black's."""

from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import TypeAlias

from game import language
from game.records.notation.moves import Notation, write_listed_move
from game.rules import Game, Side
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, columns, cut_left, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.basic import State, draw_focus
from game.ui.widgets.lists import Scroller

Badges: TypeAlias = Mapping[int, tuple[str, Colour]]  # by ply

_written = lru_cache(512)(write_listed_move)


class MoveList(Scroller):
    row_height = 30.0

    def __init__(self, game: Game, on_pick: Callable[[int], object]) -> None:
        """`on_pick` is given the number of plies up to the move that was clicked."""
        super().__init__()
        self.game = game
        self._notation = Notation.WXF
        self._badges: Badges = {}
        self._on_pick = on_pick
        self._shown = -1
        self._skipped = int(game.positions[0].turn is Side.BLACK)

    def showing(self, plies: int, notation: Notation, badges: Badges) -> "MoveList":
        """Highlight the move that led to the position after `plies`."""
        self._notation, self._badges = notation, badges
        self.row_count = (len(self.game.moves) + self._skipped + 1) // 2 if self.game.moves else 0
        if plies != self._shown:
            self._shown = plies
            self.reveal((plies - 1 + self._skipped) // 2)
        return self

    def draw(self, canvas: Canvas, state: State) -> None:
        """A page of moves is slow to draw, and seldom changes."""
        rows = tuple(row for row, _ in self.rows_in_view())
        written = (self.game.start_fen, tuple(self.game.moves), self._notation)
        inputs = (written, rows, self._shown, tuple(self._badges.items()))
        canvas.layer("move list", self.box, inputs, partial(super().draw, canvas, State.PLAIN))
        if State.FOCUSED in state:
            draw_focus(canvas, self.box)

    def click(self, row: int, box: Box, spot: Spot) -> None:
        for ply, cell in self._cells(row, box):
            if cell.collidepoint(spot):
                self._on_pick(ply + 1)

    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        number = str(self.game.move_number(0) + row)
        canvas.text(number, Box(box.x + 10, box.y, 40, box.h), theme.SMALL, theme.MUTED)
        for ply, cell in self._cells(row, box):
            position, move = self.game.positions[ply], self.game.moves[ply]
            text = _written(position, move, self._notation, language.current().traditional)
            badge, colour = self._badges.get(ply, ("", theme.TEXT))
            if ply + 1 == self._shown:
                canvas.panel(inset(cell, 0, 2), theme.SELECTED, None, 6)
                colour = theme.TEXT
            inner = inset(cell, 10, 0)
            cut_left(inner, canvas.text(text, inner, 16), 6)
            canvas.text(badge, inner, 16, colour, bold=True)

    def _cells(self, row: int, box: Box) -> list[tuple[int, Box]]:
        cells = columns(Box(box.x + 50, box.y, box.w - 54, box.h), 2)
        plies = enumerate(cells, start=2 * row - self._skipped)
        return [(ply, cell) for ply, cell in plies if 0 <= ply < len(self.game.moves)]
