"""An engine's best lines: for each, a score and as many moves as fit. Any of them can be picked."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from game import language
from game.engine.request import Reply
from game.language import tr
from game.records.notation.moves import Notation, Plain, ShownNotation
from game.rules import Game, Move, Side
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, cut_left, grid, inset
from game.ui.widgets.keys import ARROWS, CONFIRM
from game.ui.widgets.moves.move_list import move_text
from game.ui.widgets.widget import State, StatefulWidget, Words

_SCORE_WIDTH = 64
_ROW_HEIGHT = 21
_PLIES_IN_TOOLTIP = 16
_TIGHTEST = 0.94  # of a move's width
_PADDING = 4  # on each side of a move


class _Cell(NamedTuple):
    """A score or a move that can be picked, and where it is drawn."""

    line: Reply
    plies: int  # of the line, up to this move. 0 for the score
    text: str
    box: Box


class EngineLines(StatefulWidget):
    """An engine's best lines, one under another, each with its score from Red's view."""

    def __init__(self, canvas: Canvas, on_pick: Callable[[Game, Reply, int], object]) -> None:
        """`on_pick` gets the game, the line, and its plies up to the move, or 0 for its score."""
        super().__init__()
        self.lines: Sequence[Reply] = ()
        self._canvas, self._on_pick = canvas, on_pick
        self._game = Game()
        self._line_count = 1
        self._verdicts: Mapping[Move, Words] = {}
        self._notation: ShownNotation = Notation.WXF
        self._laid_out: tuple[object, list[list[_Cell]]] = (None, [])
        self._cursor = (0, 1)  # a line, and a cell of it
        self._pointer: Spot | None = None
        self._pressed: tuple[Game, _Cell] | None = None

    def showing(
        self,
        game: Game,
        lines: Sequence[Reply],
        line_count: int,
        notation: ShownNotation,
        verdicts: Mapping[Move, Words],
    ) -> "EngineLines":
        """The height is shared out among `line_count`, however many lines have come so far.

        Any `verdicts`, by a line's first move, are shown in place of the scores.
        """
        self._verdicts = verdicts
        if game is not self._game:
            self._cursor = (0, 1)
        self._game, self.lines, self._line_count, self._notation = game, lines, line_count, notation
        return self

    def hover(self, spot: Spot) -> None:
        self._pointer = spot

    def press(self, spot: Spot) -> None:
        """Remember the move under the pointer, which the engine may change before the release."""
        self._pressed = (self._game, cell) if (cell := self._cell_at(spot)) else None

    def release(self, spot: Spot) -> None:
        if self._pressed and self._pressed[1].box.inflate(8, 8).collidepoint(spot):
            game, cell = self._pressed
            self._on_pick(game, cell.line, cell.plies)

    def key(self, name: str) -> bool:
        if not (cell := self._cell_at_cursor()):
            return name in CONFIRM
        if name in CONFIRM:
            self._on_pick(self._game, cell.line, cell.plies)
        elif name in ARROWS:
            across, down = ARROWS[name]
            rank = self.lines.index(cell.line) + down
            if not 0 <= rank < len(self.lines):
                return False
            self._cursor = (rank, max(0, cell.plies + across))
        return name in CONFIRM or name in ARROWS

    def focus_spot(self) -> Spot:
        return (self._cell_at_cursor() or self).box.center

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        """Over a score, show more of its line than fits beside it."""
        if not (cell := self._cell_at(spot)) or cell.plies:
            return ()
        moves = list(self._numbered(cell.line.line[:_PLIES_IN_TOOLTIP]))
        reply = [moves.pop(0)] if self._game.position.turn is Side.BLACK else []
        rows = [*reply, *("   ".join(moves[n : n + 2]) for n in range(0, len(moves), 2))]
        return [(row, "") for row in (tr("Add the whole line"), *rows)]

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        for band in self._bands()[1:]:
            canvas.fill(Box(band.x + _PADDING, band.y, band.w - 2 * _PADDING, 1.4), theme.BRASS)
        hovered = self._pointer and State.HOVERED in state and self._cell_at(self._pointer)
        if lit := self._cell_at_cursor() if State.FOCUSED in state else hovered:
            canvas.panel(lit.box, theme.SELECTED, None, 5)
        for score, *moves in self._cells():
            colour = theme.TEXT if score is lit else theme.GOLD
            canvas.text(score.text, inset(score.box, 2, 0), theme.SMALL, colour, True, "centre")
            for move in moves:
                colour = theme.TEXT if move.plies == 1 or move is lit else theme.MUTED
                canvas.text(move.text, inset(move.box, _PADDING - 1, 0), theme.SMALL, colour)

    def _cell_at(self, spot: Spot) -> _Cell | None:
        return next((c for line in self._cells() for c in line if c.box.collidepoint(spot)), None)

    def _cell_at_cursor(self) -> _Cell | None:
        if not (lines := self._cells()):
            return None
        cells = lines[min(self._cursor[0], len(lines) - 1)]
        return cells[min(self._cursor[1], len(cells) - 1)]

    def _bands(self) -> list[Box]:
        return grid(inset(self.box, 4), 1, self._line_count, 0)

    def _cells(self) -> list[list[_Cell]]:
        canvas = self._canvas
        look = (tuple(self.box), canvas.scale, canvas.text_scale, language.current().code)
        inputs = (look, self._game, self.lines, self._line_count, self._notation)
        if inputs != self._laid_out[0]:
            placed = zip(self.lines, self._bands(), strict=False)
            self._laid_out = inputs, [list(self._lay_out(line, band)) for line, band in placed]
        return self._laid_out[1]

    def _lay_out(self, line: Reply, band: Box) -> Iterator[_Cell]:
        """The score, and then the moves, which wrap like words and run on beneath the score."""
        rows = grid(band, 1, max(1, int(band.h / _ROW_HEIGHT)), 0)
        score_text = self._verdicts.get(line.move) or _score_for_red(line, self._game.position.turn)
        yield _Cell(line, 0, str(score_text), cut_left(rows[0], self._score_width(), 0))
        for plies, text in enumerate(self._numbered(line.line), 1):
            width = min(self._canvas.text_width(text, theme.SMALL) + 2 * _PADDING, band.w)
            if plies == 1 and len(rows) == 1:  # the best move shows, even if it must shrink
                width = min(width, rows[0].w)
            # A move that nearly fits is set a little smaller, which saves the rest of its row.
            if width * _TIGHTEST > rows[0].w:
                del rows[0]
            if not rows:
                return
            yield _Cell(line, plies, text, cut_left(rows[0], min(width, rows[0].w), 0))

    def _score_width(self) -> float:
        words = map(str, self._verdicts.values())
        widths = (self._canvas.text_width(each, theme.SMALL, True) + 3 * _PADDING for each in words)
        return max([_SCORE_WIDTH, *widths])

    def _numbered(self, moves: Sequence[Move]) -> Iterator[str]:
        position, first = self._game.position, len(self._game.moves)
        for ply, move in enumerate(moves, first):
            text = move_text(position, move, self._notation)
            if position.turn is Side.RED:
                text = f"{self._game.move_number(ply)}. {text}"
            elif ply == first:
                text = f"{self._game.move_number(ply)}… {text}"
            # Moves in words have spaces of their own, so a space alone would not part them.
            is_parted = self._notation is Plain.WORDS and ply < first + len(moves) - 1
            yield tr("{move},", move=text) if is_parted else text
            position = position.after(move)


def _score_for_red(line: Reply, mover: Side) -> str:
    sign = 1 if mover is Side.RED else -1
    if not line.scored:
        return "?"
    if line.mate:
        count = abs(line.mate)
        red_mates = sign * line.mate > 0
        return tr("+M{count}", count=count) if red_mates else tr("-M{count}", count=count)
    return f"{sign * line.score / 100:+.2f}" if line.score else "0.00"
