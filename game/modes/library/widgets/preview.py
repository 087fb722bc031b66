"""The last position of the game under a list's cursor, which is read beside the frames."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from game.language import Phrase
from game.modes.library.widgets.game_list import GameList, GameRow
from game.openings.names import opening_name
from game.records import Record, RecordError
from game.rules import Move, Position, Side
from game.scenes.screen import Screen
from game.ui.board.art import draw_board
from game.ui.board.grid import ASPECT, PIECE_SIZE, Grid
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred, cut_bottom, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, Label, Painted, Panel, Widget, Words

_WORDS_HEIGHT = 112


class Previewed(NamedTuple):
    """A game that can be previewed. Two with the same `key` are the same game."""

    key: Hashable
    read: Callable[[], Record | None]  # it may use the disk, and raise RecordError
    bottom: Side = Side.RED


class _Ending(NamedTuple):
    """How a game stands at its last move."""

    position: Position
    last_move: Move | None
    opening: Words


class GamePreview(Part):
    """Moves a list's cursor with the pointer, and shows the game at the cursor."""

    def __init__(
        self, screen: Screen, games: GameList, game_at: Callable[[int], Previewed | None]
    ) -> None:
        super().__init__(screen)
        self._games, self._game_at = games, game_at
        self._reading = ScriptPlayer(screen)
        self._pointer: Spot | None = self.app.pointer
        self._read_for: Previewed | None = None
        self._ending: _Ending | None = None  # of that game, unless it cannot be read

    def update(self, seconds: float) -> None:
        """One game is read at a time, so the rows that the cursor only passes cost nothing."""
        if not self._reading.playing and (wanted := self._wanted) and not self._is_current:
            self._reading.play(self._read(wanted))

    def catch_up(self) -> None:
        pointer, games = self.app.pointer, self._games
        if pointer != self._pointer:
            self._pointer = pointer
            if pointer and self.scene.is_on_top and (row := games.row_under(pointer)) is not None:
                games.cursor = row

    def widgets(self, area: Box, row: GameRow, label: Words, action: Action) -> Iterator[Widget]:
        """The board, the words of its `row` and the screen's red button, from the top of `area`."""
        area.h = min(area.h, area.w / ASPECT + _WORDS_HEIGHT + 80)
        button, words = cut_bottom(area, 58, 12), cut_bottom(area, _WORDS_HEIGHT)
        yield Painted(centred(area, area.h * ASPECT, area.h), self._draw_board)
        yield Panel(words)
        inner, fit = inset(words, 14, 8), self.app.canvas.shortened
        title = fit(str(row.title), inner.w, 20)
        yield Label(cut_top(inner, 30, 0), title, 20, bold=True, align="centre")
        yield Label(cut_top(inner, 24, 0), row.result, 16, row.colour, align="centre")
        if self._is_current:
            about = self._ending.opening if self._ending else Phrase("This game cannot be read.")
            yield Label(inner, about, theme.SMALL, theme.MUTED, align="centre", wrapped=True)
        yield Button(button, label, action, primary=True, size=22)

    @property
    def _wanted(self) -> Previewed | None:
        return self._game_at(self._games.cursor) if self._games.row_count else None

    @property
    def _is_current(self) -> bool:
        wanted, read_for = self._wanted, self._read_for
        return wanted is not None and read_for is not None and wanted.key == read_for.key

    def _read(self, game: Previewed) -> Script:
        self._ending = yield from self.app.disk_task(partial(_ending_of, game))
        self._read_for = game
        self.app.redraw()

    def _draw_board(self, canvas: Canvas, box: Box) -> None:
        """The last game stays until the next is read, or the board would blink at every row."""
        flipped = bool(self._read_for and self._read_for.bottom is Side.BLACK)
        draw = partial(_draw_position, canvas, Grid(box, flipped), self._ending)
        canvas.layer("preview", box, (self._ending, flipped), draw)


def _ending_of(previewed: Previewed) -> _Ending | None:
    try:
        record = previewed.read()
    except RecordError:  # opening the game will say why
        return None
    if not record:
        return None
    game = record.game
    about = Phrase("Jieqi") if game.rules.is_jieqi else opening_name(game) or ""
    return _Ending(game.position, game.moves[-1] if game.moves else None, about)


def _draw_position(canvas: Canvas, grid: Grid, ending: _Ending | None) -> None:
    draw_board(canvas, grid.box, canvas.board_theme)
    if not ending:
        return
    if move := ending.last_move:
        canvas.circle(grid.centre(move.origin), grid.cell * 0.2, theme.LAST_MOVE)
        canvas.circle(grid.centre(move.target), grid.cell * 0.58, theme.LAST_MOVE)
    for point, piece in ending.position.pieces():
        canvas.piece(piece, grid.centre(point), grid.cell * PIECE_SIZE)
