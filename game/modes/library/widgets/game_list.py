"""A list of games, each with a face, two lines of words and a seal for its result."""

from collections.abc import Callable
from typing import NamedTuple

from game.bot.characters import Mood
from game.language import tr
from game.rules import Kind, Piece, Side
from game.rules.pieces import FaceDownPiece
from game.ui.board.seal import Seal, draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, Spot, cut_left, cut_right, grid, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.widget import State, Words

_FACE_SIZE, _SEAL_SIZE = 48, 36
_DETAIL_SIZE = 14
_BACK = FaceDownPiece(Side.RED, Kind.SOLDIER)


class GameRow(NamedTuple):
    """What is said of a game, in its row and under its preview."""

    title: Words
    result: Words = ""
    detail: Words = ""
    date: str = ""
    seal: Seal | None = None
    colour: Colour = theme.MUTED  # of the result
    face: str | None = None  # without one, the row shows both generals
    mood: Mood = Mood.CALM
    is_jieqi: bool = False


class GameList(ListView):
    """Its cursor is always lit, since that row is the one that is previewed."""

    row_height = 60.0

    def __init__(
        self,
        game_at: Callable[[int], GameRow | None],
        on_open: Callable[[int], object],
        on_delete: Callable[[int], object] | None = None,
    ) -> None:
        """`game_at` gives None for a row that has not been read yet."""
        super().__init__((), lambda row: Row(()), on_open)
        self._game_at, self._on_delete = game_at, on_delete

    def click(self, row: int, box: Box, spot: Spot) -> None:
        if self._on_delete and spot[0] > box.right - self.row_height:  # on the bin
            self.cursor = row
            self._on_delete(row)
        else:
            super().click(row, box, spot)

    def key(self, name: str) -> bool:
        if name == "delete" and self._on_delete and self.row_count:
            self._on_delete(self.cursor)
            return True
        return super().key(name)

    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        self.draw_highlight(canvas, row, box, state)
        if row == self.cursor:
            canvas.panel(box, theme.CHOSEN, theme.GOLD, 7, 1.5)
        if not (game := self._game_at(row)):
            return
        inner = inset(box, 10, 0)
        _draw_players(canvas, game, cut_left(inner, _FACE_SIZE, 12))
        if self._on_delete:
            bin_spot = cut_right(inner, self.row_height - 20).center
            canvas.icon("trash", bin_spot, 19, theme.TEXT if row == self.cursor else theme.DISABLED)
        seal_spot = cut_right(inner, _SEAL_SIZE).center
        if game.seal:
            draw_seal(canvas, game.seal, seal_spot, _SEAL_SIZE)
        upper, lower = grid(inset(inner, 0, (inner.h - 46) / 2), 1, 2, 0)
        date = canvas.shortened(game.date, upper.w / 2, 14)
        cut_right(upper, canvas.text(date, upper, 14, theme.MUTED, align="right"))
        title = canvas.shortened(str(game.title), upper.w, theme.BODY, bold=True)
        canvas.text(title, upper, bold=True)
        if game.is_jieqi:
            cut_left(lower, canvas.text(tr("Jieqi"), lower, theme.SMALL, theme.GOLD, bold=True), 10)
        if game.result:
            cut_left(lower, canvas.text(str(game.result), lower, theme.SMALL, game.colour), 12)
        if lower.w > 40:
            detail = canvas.shortened(str(game.detail), lower.w, _DETAIL_SIZE)
            canvas.text(detail, lower, _DETAIL_SIZE, theme.MUTED)


def _draw_players(canvas: Canvas, game: GameRow, box: Box) -> None:
    if game.face:
        draw_medallion(canvas, game.face, game.mood, box.center, _FACE_SIZE)
        if game.is_jieqi:
            canvas.piece(_BACK, (box.right - 6, box.centery + 15), 23)
        return
    for side, shift in ((Side.BLACK, 8), (Side.RED, -8)):
        piece = FaceDownPiece(side, Kind.SOLDIER) if game.is_jieqi else Piece(side, Kind.GENERAL)
        canvas.piece(piece, (box.centerx + shift, box.centery - shift), 33)
