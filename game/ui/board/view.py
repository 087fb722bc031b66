"""The board on screen. It knows no rules: it shows what it is given and reports attempted moves."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from pygame import Vector2

from game.records import Notation
from game.rules import Move, Piece, Position, Side
from game.rules.points import Point, point_at
from game.ui.board.art import draw_board
from game.ui.board.effects import Capture, Effect
from game.ui.board.grid import PIECE_SIZE, Grid
from game.ui.board.marks import BENEATH, Mark, Shape, draw_brackets, draw_mark
from game.ui.board.motion import ARC_SECONDS, MOVE_SECONDS, Difference, difference
from game.ui.board.piece_names import PIECE_NAMES
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Spot
from game.ui.draw.tween import Timeline, Tween, ease_out
from game.ui.widgets.basic import Fixture, State
from game.ui.widgets.keys import ARROWS, CONFIRM

_DRAG_THRESHOLD = 0.2  # cells; less than this is a click by an unsteady hand
_CAPTURE_SECONDS = 0.55
_LIFT_SECONDS = 0.09


class _Figure(NamedTuple):
    point: Point | None  # its place in the position, if it has one
    piece: Piece
    centre: Vector2
    height: float = 0
    opacity: float = 1


class BoardView(Fixture):
    """Input always acts on the present position. Animation only trails it, so none is lost."""

    def __init__(self, timeline: Timeline, position: Position) -> None:
        super().__init__()
        # Set by the scene
        self.flipped = False
        self.movable: set[Side] = set()
        self.legal: Sequence[Move] = ()
        self.marks: Sequence[Mark] = ()
        self.effects: list[Effect] = []
        self.plates: dict[Side, Spot] = {}  # where each side's captures fly
        self.notation = Notation.WXF  # decides how the edges are labelled
        self.on_move: Callable[[Move], object] = lambda move: None
        self.on_touch: Callable[[Point], object] = lambda point: None

        self.position = position
        self.selected: Point | None = None
        self.cursor = point_at(4, 3)
        self._timeline = timeline
        self._change = Difference([], set(), {})
        self._travel = self._lift = Tween(timeline)
        self._pressed_at: Spot | None = None
        self._was_selected = False
        self._dragged_to: Spot | None = None
        self._dropped: Move | None = None

    @property
    def grid(self) -> Grid:
        return Grid(self.box, self.flipped)

    @property
    def bottom(self) -> Side:
        return Side.BLACK if self.flipped else Side.RED

    @property
    def held(self) -> Piece | None:
        return None if self.selected is None else self.position.board[self.selected]

    def show(self, position: Position) -> float:
        """Animate to `position`, and return the seconds until the pieces land."""
        if position.board == self.position.board:
            self.position = position
            return 0.0
        if self.selected is not None and (
            position.board[self.selected] != self.position.board[self.selected]
        ):
            self.deselect()
        self._change = difference(self.position.board, position.board)
        self.position, glides = position, self._change.glides
        seconds = ARC_SECONDS if any(glide.arcs for glide in glides) else MOVE_SECONDS
        if [Move(glide.origin, glide.target) for glide in glides] == [self._dropped]:
            seconds = 0  # the hand has already carried it there
        self._travel, self._dropped = self._timeline.tween(seconds), None
        for glide in glides:
            if glide.victim:
                tween = self._timeline.tween(_CAPTURE_SECONDS, delay=seconds)
                plate = self.plates.get(glide.piece.side)
                self.effects.append(Capture(tween, glide.target, glide.victim, plate))
        return self._travel.seconds

    def select(self, point: Point) -> None:
        if point != self.selected:
            self.selected, self._lift = point, self._timeline.tween(_LIFT_SECONDS)

    def deselect(self) -> None:
        self.selected = None
        self.abandon_press()

    # A click and a drag are one gesture: a press picks up, and either a release elsewhere or a
    # second press puts down.

    def press(self, spot: Spot) -> None:
        point = self.grid.point_under(spot)
        if point is None:
            self.deselect()
            return
        self._was_selected = point == self.selected
        self._touch(point)
        if point == self.selected:
            self._pressed_at = spot

    def drag(self, spot: Spot) -> None:
        if self._pressed_at and (
            self._dragged_to
            or Vector2(spot).distance_to(self._pressed_at) > self.grid.cell * _DRAG_THRESHOLD
        ):
            self._dragged_to = spot

    def release(self, spot: Spot) -> None:
        self.drag(spot)
        point, held, dragged = self.grid.point_under(spot), self._pressed_at, self._dragged_to
        self.abandon_press()
        if not held or self.selected is None or point is None:
            return
        if point != self.selected and dragged:
            self._dropped = Move(self.selected, point)
            self.on_move(self._dropped)
            self._dropped = None
        elif self._was_selected and not dragged:
            self.deselect()

    def abandon_press(self) -> None:
        self._pressed_at = self._dragged_to = None

    def key(self, name: str) -> bool:
        if name in ARROWS:
            stepped = self.grid.stepped(self.cursor, *ARROWS[name])
            self.cursor = self.cursor if stepped is None else stepped
        elif name in CONFIRM and self.cursor == self.selected:
            self.deselect()
        elif name in CONFIRM:
            self._touch(self.cursor)
        else:
            return False
        return True

    def _touch(self, point: Point) -> None:
        piece = self.position.board[point]
        held = self.held
        if self.selected is not None and held and not (piece and piece.side is held.side):
            self.on_move(Move(self.selected, point))
            return
        if piece and piece.side in self.movable:
            self.select(point)
        self.on_touch(point)

    def focus_spot(self) -> Spot:
        x, y = self.grid.centre(self.cursor)
        return x + self.grid.cell * 0.2, y + self.grid.cell * 0.2

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        point = self.grid.point_under(spot)
        piece = None if point is None else self.position.board[point]
        return [(str(PIECE_NAMES[piece]), "")] if piece else ()

    # Drawing

    def draw(self, canvas: Canvas, state: State) -> None:
        grid, marks = self.grid, [*self.marks, *self._destinations()]
        beneath = tuple(mark for mark in marks if mark.shape in BENEATH)
        moving = sorted(self._moving(grid), key=lambda figure: figure.height)
        busy = {figure.point for figure in moving}
        still = tuple((at, piece) for at, piece in self.position.pieces() if at not in busy)

        def draw_what_is_still() -> None:
            draw_board(canvas, grid, self.notation)
            for mark in beneath:
                draw_mark(canvas, grid, mark)
            for point, piece in still:
                _draw_piece(canvas, piece, grid.centre(point), grid.cell)

        inputs = (self.flipped, self.notation, beneath, still)
        canvas.layer("board and pieces", self.box, inputs, draw_what_is_still)
        for _, piece, centre, height, opacity in moving:
            _draw_piece(canvas, piece, centre, grid.cell, height, opacity)
        for mark in marks:
            if mark.shape not in BENEATH:
                draw_mark(canvas, grid, mark)
        if State.FOCUSED in state:
            draw_brackets(canvas, grid.centre(self.cursor), grid.cell * 1.22, theme.BLACK, 8)
            draw_brackets(canvas, grid.centre(self.cursor), grid.cell * 1.22 - 4, theme.WHITE, 4)

    def draw_above(self, canvas: Canvas) -> None:
        self.effects = [effect for effect in self.effects if not effect.tween.done]
        for effect in self.effects:
            if effect.tween.progress > 0:
                effect.draw(canvas, self.grid)
        if self._dragged_to and (held := self.held):
            _draw_piece(canvas, held, Vector2(self._dragged_to), self.grid.cell, 1.4)

    def _destinations(self) -> Iterator[Mark]:
        if self.selected is None:
            return
        yield Mark(Shape.RING, self.selected, theme.LEGAL)
        for origin, target in self.legal:
            if origin == self.selected:
                shape = Shape.BRACKETS if self.position.board[target] else Shape.DOT
                yield Mark(shape, target, theme.LEGAL)

    def _moving(self, grid: Grid) -> Iterator[_Figure]:
        """The pieces that are travelling, fading or held."""
        t = self._travel.progress
        glides, appeared, vanished = self._change if t < 1 else Difference([], set(), {})
        for point, piece in vanished.items():
            yield _Figure(None, piece, grid.centre(point), opacity=1 - t)
        for glide in glides:
            if glide.victim:
                yield _Figure(None, glide.victim, grid.centre(glide.target))
            yield _Figure(glide.target, glide.piece, glide.place(grid, t), glide.height(t))
        arriving = {glide.target for glide in glides}
        for point, piece in self.position.pieces():
            if point in appeared:
                yield _Figure(point, piece, grid.centre(point), opacity=t)
            elif point == self.selected and self._dragged_to:
                yield _Figure(point, piece, grid.centre(point), opacity=0.35)
            elif point == self.selected and point not in arriving:
                yield _Figure(point, piece, grid.centre(point), 0.6 * ease_out(self._lift.progress))


def _draw_piece(
    canvas: Canvas,
    piece: Piece,
    centre: Vector2,
    cell: float,
    height: float = 0,
    opacity: float = 1,
) -> None:
    height = round(height * 5) / 5  # a few sizes, each scaled once
    size = cell * PIECE_SIZE * (1 + 0.11 * height)
    shadow = centre + Vector2(0.02 + 0.04 * height, 0.07 + 0.07 * height) * cell
    canvas.sprite("shadow.png", shadow, size * 1.16, opacity=0.6 * opacity)
    canvas.piece(piece, centre - Vector2(0, 0.05 * height * cell), size, opacity)
