"""The last position of the game under a list's cursor, which is read beside the frames."""

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import NamedTuple

from game.coach.exercises.book_problem import BookProblem
from game.language import Phrase
from game.modes.library.widgets.game_list import GameRow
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
from game.ui.widgets.lists import ListView
from game.ui.widgets.widget import Action, Label, Painted, Panel, Widget, Words

_WORDS_HEIGHT, _DETAIL_HEIGHT = 112, 64


class Previewed(NamedTuple):
    """A game that can be previewed. Two with the same `key` are the same game."""

    key: Hashable
    read: Callable[[], Record | None]  # it may use the disk, and raise RecordError
    bottom: Side = Side.RED
    opening: Words = ""  # if its list names one already
    is_problem: bool = False  # then its start is shown, and its task


class _Picture(NamedTuple):
    """How a game stands at its last move, or a problem at its first."""

    position: Position
    last_move: Move | None
    about: Words
    bottom: Side


class GamePreview(Part):
    """Moves a list's cursor with the pointer, and shows the game at the cursor."""

    def __init__(
        self, screen: Screen, games: ListView, game_at: Callable[[int], Previewed | None]
    ) -> None:
        super().__init__(screen)
        self._games, self._game_at = games, game_at
        self._reading = ScriptPlayer(screen)
        self._pointer: Spot | None = self.app.pointer
        self._read_for: Previewed | None = None
        self._picture: _Picture | None = None  # of that game, unless it cannot be read

    def update(self, seconds: float) -> None:
        """One game is read at a time, so the rows that the cursor only passes cost nothing."""
        if not self._reading.playing and (wanted := self._wanted) and not self._is_current:
            self._reading.play(self._read(wanted))

    def catch_up(self) -> None:
        """It waits for the pointer to rest, which may cross other rows on its way to the button."""
        pointer, games = self.app.pointer, self._games
        if pointer != self._pointer and self.app.pointer_rests:
            self._pointer = pointer
            if pointer and self.scene.is_on_top and (row := games.row_under(pointer)) is not None:
                games.cursor = row

    def widgets(
        self, area: Box, row: GameRow, label: Words, action: Action, with_detail: bool = False
    ) -> Iterator[Widget]:
        """The board, the words of its `row` and the screen's red button, from the top of `area`."""
        canvas, room = self.app.canvas, area.w - 28
        detail = canvas.shortened(str(row.detail), room * 2.3, 14) if with_detail else ""
        height = _WORDS_HEIGHT + _DETAIL_HEIGHT * with_detail
        area.h = min(area.h, area.w / ASPECT + height + 80)
        button, words = cut_bottom(area, 58, 12), cut_bottom(area, height)
        yield Painted(centred(area, area.h * ASPECT, area.h), self._draw_board)
        yield Panel(words)
        inner, title = inset(words, 14, 8), canvas.shortened(str(row.title), room * 1.25, 20)
        yield Label(cut_top(inner, 30, 0), title, 20, bold=True, align="centre")
        yield Label(cut_top(inner, 24, 0), row.result, 16, row.colour, align="centre")
        if with_detail:
            box = cut_bottom(inner, _DETAIL_HEIGHT - 4, 4)
            yield Label(box, detail, 14, theme.MUTED, align="centre", wrapped=True)
        if self._is_current:
            about = self._picture.about if self._picture else Phrase("This game cannot be read.")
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
        self._picture = yield from self.app.disk_task(partial(_picture_of, game))
        self._read_for = game
        self.app.redraw()

    def _draw_board(self, canvas: Canvas, box: Box) -> None:
        """The last game stays until the next is read, or the board would blink at every row."""
        flipped = bool(self._picture and self._picture.bottom is Side.BLACK)
        draw = partial(_draw_position, canvas, Grid(box, flipped), self._picture)
        canvas.layer("preview", box, (self._picture, flipped), draw)


def _picture_of(previewed: Previewed) -> _Picture | None:
    try:
        record = previewed.read()
    except RecordError:  # opening the game will say why
        return None
    if not record:
        return None
    if previewed.is_problem:
        problem = BookProblem.from_record(record)
        return _Picture(problem.start, problem.lead, problem.task, problem.side)
    game = record.game
    about = Phrase("Jieqi") if game.rules.is_jieqi else previewed.opening or opening_name(game)
    last_move = game.moves[-1] if game.moves else None
    return _Picture(game.position, last_move, about or "", previewed.bottom)


def _draw_position(canvas: Canvas, grid: Grid, picture: _Picture | None) -> None:
    draw_board(canvas, grid.box, canvas.board_theme)
    if not picture:
        return
    if move := picture.last_move:
        canvas.circle(grid.centre(move.origin), grid.cell * 0.2, theme.LAST_MOVE)
        canvas.circle(grid.centre(move.target), grid.cell * 0.58, theme.LAST_MOVE)
    for point, piece in picture.position.pieces():
        canvas.piece(piece, grid.centre(point), grid.cell * PIECE_SIZE)
