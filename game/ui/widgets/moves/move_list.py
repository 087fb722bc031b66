"""The score sheet: a row for each move number, with Red's move and Black's."""

from collections.abc import Callable
from functools import lru_cache, partial

from game import language
from game.records.notation.moves import Notation, Plain, ShownNotation, write_listed_move
from game.rules import Game, Move, Position, Side
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, columns, cut_right, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.lists import ScrollingList
from game.ui.widgets.widget import State, StatefulWidget

_ROW_HEIGHT = 30.0
_WORDS_ROW_HEIGHT = 40.0  # for two lines
_SINGLE_ROW_HEIGHT = 36.0  # for one move in words, which only seldom needs two lines
_SIZE = 16


def move_text(position: Position, move: Move, notation: ShownNotation) -> str:
    """A move as a list shows it. It is cached, since the same moves are drawn again and again."""
    return _move_text(position, move.iccs(), notation, language.current().code)


@lru_cache(768)
def _move_text(position: Position, iccs: str, notation: ShownNotation, code: str) -> str:
    """`code` is the current language's, which plain words depend on.

    The move comes as text, since two moves of Jieqi are equal whatever they revealed.
    """
    move = Move.from_iccs(iccs)
    return write_listed_move(position, move, notation, language.load(code).traditional)


class MoveList(ScrollingList):
    """The moves of a game without variations, in two columns. A click picks one."""

    def __init__(self, game: Game, on_pick: Callable[[int], object]) -> None:
        """`on_pick` is given the number of plies up to the move that was clicked."""
        super().__init__()
        self.game = game
        self._notation: ShownNotation = Notation.WXF
        self._on_pick = on_pick
        self._shown = -1
        self._per_row = 2

    def showing(self, plies: int, notation: ShownNotation, is_narrow: bool = False) -> "MoveList":
        """Highlight the move that led to the position after `plies`.

        Where the list `is_narrow`, each move in plain words has a row to itself.
        """
        per_row = 1 if is_narrow and notation is Plain.WORDS else 2
        if (notation, per_row) != (self._notation, self._per_row):
            self._shown = -1  # rows of another height may push the move out of view
        self._notation, self._per_row = notation, per_row
        self.row_height = row_height_for(notation) if per_row == 2 else _SINGLE_ROW_HEIGHT
        self.row_count = self._row_of(len(self.game.moves) - 1) + 1 if self.game.moves else 0
        if plies != self._shown:
            self._shown = plies
            self.reveal(self._row_of(plies - 1))
        return self

    def at(self, box: Box) -> StatefulWidget:
        if box.h != self.box.h:  # a card beside it has grown, which must not hide the move shown
            self.reveal(self._row_of(self._shown - 1))
        return super().at(box)

    @property
    def _skipped(self) -> int:
        """The empty cells before the first move: one, if that is Black's and has a column."""
        return int(self._per_row == 2 and self.game.positions[0].turn is Side.BLACK)

    def _row_of(self, ply: int) -> int:
        return (ply + self._skipped) // self._per_row

    def draw(self, canvas: Canvas, state: State) -> None:
        """Draw through a cached layer, since a page of moves is slow to draw and seldom changes."""
        rows = tuple(row for row, _ in self.rows_in_view())
        written = (self.game.start_fen, tuple(self.game.moves), self._notation)
        inputs = (written, rows, self._shown)
        draw = partial(super().draw, canvas, State.PLAIN)
        canvas.layer("move list", self.box, inputs, draw, lags=True)

    def click(self, row: int, box: Box, spot: Spot) -> None:
        for ply, cell in self._cells(row, box):
            if cell.collidepoint(spot):
                self._on_pick(ply + 1)

    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        cells = self._cells(row, box)
        first = cells[0][0]
        if not first or self.game.positions[first].turn is Side.RED:
            number = str(self.game.move_number(first))
            canvas.text(number, Box(box.x + 8, box.y, 32, box.h), theme.SMALL, theme.MUTED)
        for ply, cell in cells:
            if ply + 1 == self._shown:
                canvas.panel(inset(cell, 0, 2), theme.SELECTED, None, 6)
            position, move = self.game.positions[ply], self.game.moves[ply]
            draw_move(canvas, position, move, self._notation, inset(cell, 8, 0))

    def _cells(self, row: int, box: Box) -> list[tuple[int, Box]]:
        cells = columns(Box(box.x + 40, box.y, box.w - 42, box.h), self._per_row, 2)
        plies = enumerate(cells, start=self._per_row * row - self._skipped)
        return [(ply, cell) for ply, cell in plies if 0 <= ply < len(self.game.moves)]


def row_height_for(notation: ShownNotation) -> float:
    """The height of a score sheet's row. Moves in plain words need room for two lines."""
    return _WORDS_ROW_HEIGHT if notation is Plain.WORDS else _ROW_HEIGHT


def draw_move(
    canvas: Canvas,
    position: Position,
    move: Move,
    notation: ShownNotation,
    box: Box,
    ink: Colour = theme.TEXT,
    badge: tuple[str, Colour] = ("", theme.TEXT),
) -> None:
    """Draw a move in `notation`, followed by `badge`: a sign such as "?!", and its colour."""
    (sign, colour), box = badge, box.copy()
    # Long signs shrink too, and leave the move at least half of the room.
    sign_width = min(canvas.text_width(sign, _SIZE, bold=True), box.w / 2 - 4)
    beside = cut_right(box, sign_width, 4 * bool(sign))
    text = move_text(position, move, notation)
    beside.x = box.x + _draw_words(canvas, text, box, ink) + 4
    canvas.text(sign, beside, _SIZE, colour, bold=True)


def _draw_words(canvas: Canvas, text: str, box: Box, ink: Colour) -> float:
    """Draw a move's text and return its width. If too long for one line, it takes two."""
    words = text.split()
    if len(words) < 3 or canvas.text_width(text, _SIZE / canvas.text_scale) <= box.w:
        return canvas.text(text, box, _SIZE, ink)
    half, size = max(2, len(words) // 2), theme.SMALL / canvas.text_scale
    lines = ((words[:half], -size * 0.58), (words[half:], size * 0.58))
    return max(
        canvas.text(" ".join(line), box.move(0, drop * canvas.text_scale), size, ink)
        for line, drop in lines
    )
