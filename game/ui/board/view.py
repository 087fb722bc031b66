"""The board on screen. It knows no rules: it shows what it is given and reports attempted moves."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol

from pygame import Vector2

from game.language import tr
from game.records.notation.moves import Notation, ShownNotation
from game.records.trees.drawings import Drawing, Pen
from game.rules import Move, Piece, Position, Side
from game.rules.points import Point, point_at
from game.ui.board.animation import MovingPiece, PieceAnimation
from game.ui.board.effects.captures import Capture
from game.ui.board.effects.luck import VICTIM_EDGE_ON, VICTIM_SECONDS, TurnedVictim
from game.ui.board.grid import Grid
from game.ui.board.marks import (
    BENEATH,
    Mark,
    Shape,
    branch_under,
    draw_brackets,
    draw_mark,
    mark_for,
)
from game.ui.board.motion import PieceMotion
from game.ui.board.piece_art import draw_piece, draw_seals
from game.ui.board.piece_names import piece_tooltip
from game.ui.board.resting import RestingBoard
from game.ui.board.seal import Seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, inset
from game.ui.draw.tween import Timeline, Tween, ease_out
from game.ui.widgets.keys import ARROWS, CONFIRM
from game.ui.widgets.widget import State, StatefulWidget

_DRAG_THRESHOLD = 0.2  # cells; less than this is a click by an unsteady hand
_CAPTURE_SECONDS = 0.7
_LIFT_SECONDS = 0.09
_LAST_MOVE = (Shape.SQUARE, Shape.SMALL_SQUARE)


class Effect(Protocol):
    """An animation over the board, which the view draws for as long as its tween runs."""

    tween: Tween

    def draw(self, canvas: Canvas, grid: Grid) -> None: ...


@dataclass(frozen=True)
class BoardState:
    """Everything that the view shows, as one value. To change the picture, `show` a new one."""

    position: Position
    movable: Collection[Side] = ()  # whose pieces can be picked up
    legal: Sequence[Move] = ()  # the destinations to mark for a piece in the hand
    marks: Sequence[Mark] = ()
    seals: Mapping[Point, tuple[Seal, ...]] = field(default_factory=dict)  # on the pieces there
    flipped: bool = False
    notation: ShownNotation = Notation.WXF  # decides how the edges are labelled
    plates: Mapping[Side, Spot] = field(default_factory=dict)  # where each side's captures fly
    slow: bool = False  # the move that leads here is shown in slow motion
    is_preview: bool = False  # the moves on show are not being played


def _ignore(*_: object) -> None: ...


class BoardCallbacks(NamedTuple):
    """What the view reports of the player's input. It acts on none of it by itself."""

    reach: Callable[[], object] = _ignore  # the player is about to act: a last chance to catch up
    hold: Callable[[Point | None], object] = _ignore  # a piece was picked up, or put down
    touch: Callable[[Point], object] = _ignore  # a click that was no move
    move: Callable[[Move], object] = _ignore  # attempted, whether legal or not
    delete: Callable[[Point], object] = _ignore  # the key, at the keyboard's cursor
    draw: Callable[[Drawing], object] | None = None  # with the right button


class BoardView(StatefulWidget):
    """The board as a widget: it animates each new state, and turns input into attempted moves.

    Input always acts on the present position, while the animation follows behind. So a quick player
    never waits, and no click is lost.
    """

    def __init__(
        self, timeline: Timeline, state: BoardState, callbacks: BoardCallbacks | None
    ) -> None:
        """Without `callbacks` it is a diagram, which takes no input."""
        super().__init__()
        self.interactive = callbacks is not None
        self.state = state
        self._callbacks = callbacks or BoardCallbacks()
        self._timeline = timeline
        self._selected: Point | None = None
        self._cursor, self._cursor_was_used = point_at(4, 3), False
        self._effects: list[Effect] = []
        self._animation = PieceAnimation(timeline)
        self._lift_tween = Tween(timeline)
        self.revealing = Tween(timeline)  # ends once each piece that is being turned shows its face
        self._pressed_at: Spot | None = None
        self._was_selected = False
        self._dragged_to: Spot | None = None
        self._dropped: Move | None = None
        self._stroke: Drawing | None = None

    @property
    def grid(self) -> Grid:
        return Grid(self.box, self.state.flipped)

    @property
    def hides_face(self) -> bool:
        """Whether the position has a piece that is being turned, and has yet to show its face."""
        return not self._animation.suspense.done

    def show(self, state: BoardState, taken: Piece | None = None) -> Tween:
        """Animate to `state`. The tween ends as the pieces land.

        `taken` is what a face-down piece that is captured on the way is seen to be.
        """
        before, held, self.state = self.state.position.board, self._held, state
        if held and (held != self._held or held.side not in state.movable):
            self.put_down()
        if state.position.board == before:
            return Tween(self._timeline)
        motions = self._animation.play(before, state.position.board, state.slow, self._dropped)
        self._dropped, self.revealing = None, self._animation.suspense
        # A capture plays itself out, but a sign is true of one position only.
        self._effects = [each for each in self._effects if isinstance(each, Capture | TurnedVictim)]
        for motion in motions:
            if motion.victim:
                self._add_capture(motion, taken)
        return self._animation.landing

    def raise_piece(self, move: Move) -> Tween:
        """Begin the move of a face-down piece. It waits in the air for the next state."""
        piece = self.state.position.board[move.origin]
        assert piece
        return self._animation.raise_piece(piece, move, is_carried=move == self._dropped)

    def lower_piece(self) -> None:
        """Put back the piece that `raise_piece` left in the air."""
        self._animation.lower_piece()

    def _add_capture(self, motion: PieceMotion, taken: Piece | None) -> None:
        plate, delay = self.state.plates.get(motion.piece.side), motion.style.seconds
        tween = self._timeline.tween(_CAPTURE_SECONDS, delay)
        self.add_effect(Capture(tween, replace(motion, victim=None) if taken else motion, plate))
        if taken:
            showing = self._timeline.sign(VICTIM_SECONDS, delay)
            self.add_effect(TurnedVictim(showing, motion, taken, plate))
            self.revealing = self._timeline.tween(delay + VICTIM_SECONDS * VICTIM_EDGE_ON)
            showing.skippable = self.revealing.skippable = self._animation.landing.skippable

    def add_effect(self, effect: Effect) -> None:
        """Draw `effect` over the board until its tween ends."""
        self._effects.append(effect)

    def drop_move_effects(self) -> None:
        """End all effects, since they tell of moves that the next position may not have."""
        self._effects.clear()

    def put_down(self) -> None:
        """Let go of the piece in the hand, if there is one."""
        self.abandon_press()
        self._hold(None)

    @property
    def _held(self) -> Piece | None:
        return None if self._selected is None else self.state.position.board[self._selected]

    def _hold(self, point: Point | None) -> None:
        if point != self._selected:
            self._selected, self._lift_tween = point, self._timeline.tween(_LIFT_SECONDS)
            self._callbacks.hold(point)

    # A click and a drag are one gesture: a press picks up, and either a release elsewhere or a
    # second press puts down.

    def press(self, spot: Spot) -> None:
        self._callbacks.reach()
        point = self.grid.point_under(spot)
        if point is None:
            self.put_down()
            return
        is_free = not self._held and not self._can_pick_up(point)
        if is_free and (move := branch_under(self.state.marks, self.grid, spot)):
            self._callbacks.move(move)
            return
        self._was_selected = point == self._selected
        self._touch(point)
        if point == self._selected:
            self._pressed_at = spot

    def drag(self, spot: Spot) -> None:
        if self._stroke and (point := self.grid.point_under(spot)) is not None:
            self._stroke = self._stroke._replace(target=point)
        if self._pressed_at and (
            self._dragged_to
            or Vector2(spot).distance_to(self._pressed_at) > self.grid.cell * _DRAG_THRESHOLD
        ):
            self._dragged_to = spot

    def release(self, spot: Spot) -> None:
        self.drag(spot)
        point, held, dragged = self.grid.point_under(spot), self._pressed_at, self._dragged_to
        self.abandon_press()
        if not held or self._selected is None or point is None:
            return
        if point != self._selected and dragged:
            self._dropped = Move(self._selected, point)
            self._callbacks.move(self._dropped)
            self._dropped = None
        elif self._was_selected and not dragged:
            self.put_down()

    def abandon_press(self) -> None:
        self._pressed_at = self._dragged_to = self._stroke = None

    def begin_drawing(self, spot: Spot, pen: Pen) -> None:
        self._callbacks.reach()
        point, was_holding = self.grid.point_under(spot), self._held
        self.put_down()
        if self._callbacks.draw and point is not None and not was_holding:
            self._stroke = Drawing(point, point, pen)

    def end_drawing(self, spot: Spot) -> None:
        self.drag(spot)
        stroke, self._stroke = self._stroke, None
        if stroke and self._callbacks.draw and self.grid.point_under(spot) is not None:
            self._callbacks.draw(stroke)

    def put_cursor_on(self, points: Iterable[Point]) -> None:
        """Move the keyboard's cursor to the nearest of `points`."""
        here = self.grid.centre(self._cursor)
        self._cursor = min(sorted(points), key=lambda at: here.distance_to(self.grid.centre(at)))

    def key(self, name: str) -> bool:
        self._cursor_was_used = name in CONFIRM
        if name in ARROWS:
            stepped = self.grid.stepped(self._cursor, *ARROWS[name])
            self._cursor = self._cursor if stepped is None else stepped
        elif name in CONFIRM:
            self._callbacks.reach()
            if self._cursor == self._selected:
                self.put_down()
            else:
                self._touch(self._cursor)
        elif name == "delete":
            self._callbacks.delete(self._cursor)
        else:
            return False
        return True

    def _touch(self, point: Point) -> None:
        piece = self.state.position.board[point]
        held = self._held
        if self._selected is not None and held and not (piece and piece.side is held.side):
            self._callbacks.move(Move(self._selected, point))
            return
        if self._can_pick_up(point):
            self._hold(point)
        self._callbacks.touch(point)

    def _can_pick_up(self, point: Point) -> bool:
        piece = self.state.position.board[point]
        return bool(piece and piece.side in self.state.movable)

    def focus_spot(self) -> Spot:
        x, y = self.grid.centre(self._cursor)
        return x + self.grid.cell * 0.2, y + self.grid.cell * 0.2

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        point = self.grid.point_under(spot)
        piece = None if point is None else self.state.position.board[point]
        is_in_the_way = self._cursor_was_used and self._timeline.busy  # of the move's signs
        return piece_tooltip(piece) if piece and not (is_in_the_way or self.hides_face) else ()

    # Drawing

    def draw(self, canvas: Canvas, state: State) -> None:
        grid, marks = self.grid, [*self.state.marks, *self._destinations()]
        if self.hides_face:  # a check or a warning would tell what it is
            marks = [mark for mark in marks if mark.shape in _LAST_MOVE]
        if self._stroke:
            marks.append(mark_for(self._stroke))
        beneath = tuple(mark for mark in marks if mark.shape in BENEATH)
        moving = sorted(self._moving(grid), key=lambda each: each.height)
        busy = {each.point for each in moving}
        pieces, seals = self.state.position.pieces(), self.state.seals
        still = tuple((at, piece, seals.get(at, ())) for at, piece in pieces if at not in busy)
        RestingBoard(self.state.flipped, self.state.notation, beneath, still).draw(canvas, grid)
        for point, piece, centre, height, opacity, turn, becomes in moving:
            draw_piece(canvas, piece, centre, grid.cell, height, opacity, turn, becomes)
            if point is not None:
                draw_seals(canvas, seals.get(point, ()), centre, grid.cell, opacity)
        for mark in marks:
            if mark.shape not in BENEATH:
                draw_mark(canvas, grid, mark)
        if self.state.is_preview:
            _draw_preview_frame(canvas, grid)

    def draw_focus(self, canvas: Canvas) -> None:
        centre, size = self.grid.centre(self._cursor), self.grid.cell * 1.22
        draw_brackets(canvas, centre, size, theme.BLACK, 8)
        draw_brackets(canvas, centre, size - 4, theme.WHITE, 4)

    def draw_above(self, canvas: Canvas) -> None:
        self._effects = [effect for effect in self._effects if not effect.tween.done]
        for effect in self._effects:
            if effect.tween.progress > 0:
                effect.draw(canvas, self.grid)
        if self._dragged_to and (held := self._held):
            draw_piece(canvas, held, Vector2(self._dragged_to), self.grid.cell, 1.4)

    def _destinations(self) -> Iterator[Mark]:
        if self._selected is None:
            return
        yield Mark(Shape.RING, self._selected, theme.LEGAL)
        for origin, target in self.state.legal:
            if origin == self._selected:
                shape = Shape.BRACKETS if self.state.position.board[target] else Shape.DOT
                yield Mark(shape, target, theme.LEGAL)

    def _moving(self, grid: Grid) -> list[MovingPiece]:
        """The pieces that are travelling, fading or held."""
        moving, point = list(self._animation.pieces(grid)), self._selected
        if point is not None and (held := self._held):
            if self._dragged_to:
                moving.append(MovingPiece(point, held, grid.centre(point), opacity=0.35))
            elif all(each.point != point for each in moving):
                height = 0.6 * ease_out(self._lift_tween.progress)
                moving.append(MovingPiece(point, held, grid.centre(point), height))
        return moving


def _draw_preview_frame(canvas: Canvas, grid: Grid) -> None:
    """Frame the board, and name the frame in its top margin, clear of the palace."""
    canvas.panel(grid.box, None, theme.ADVICE, 12, grid.cell * 0.11)
    tag = Box(0, 0, grid.cell * 2.7, grid.cell * 0.5)
    tag.topleft = grid.box.left + grid.cell * 0.3, grid.box.top - grid.cell * 0.16
    canvas.panel(tag, theme.ADVICE, theme.WHITE, 8, 2)
    canvas.text(tr("Preview"), inset(tag, 8, 0), 20, theme.WHITE, bold=True, align="centre")
