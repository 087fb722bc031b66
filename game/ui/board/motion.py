"""How pieces travel, worked out from the difference between two positions."""

from dataclasses import dataclass
from itertools import product
from operator import eq
from typing import NamedTuple

from pygame import Vector2

from game.rules import Kind, Piece
from game.rules.movement import leg_of
from game.rules.points import POINTS, Point, offset
from game.rules.position import Board
from game.ui.board.grid import Grid
from game.ui.draw.tween import ease, rise_and_fall

_LEG_SHARE = 0.42  # the straight step's share of a horse's path


class MotionStyle(NamedTuple):
    """The pace and the arc of a piece's move."""

    seconds: float
    height: float  # at its highest, where 1 is a piece held in the hand
    wind_up: float = 0  # how far it draws back first, in cells


_QUIET_MOVE = MotionStyle(0.2, 1)
_QUICK_TURN = MotionStyle(0.3, 2)
_CAPTURES = {
    Kind.CHARIOT: MotionStyle(0.3, 0, wind_up=0.3),
    Kind.CANNON: MotionStyle(0.28, 2.4),
    Kind.HORSE: MotionStyle(0.28, 2),
    Kind.ELEPHANT: MotionStyle(0.34, 3),
    Kind.ADVISOR: MotionStyle(0.13, 0.4),
    Kind.SOLDIER: MotionStyle(0.24, 0, wind_up=0.22),
    Kind.GENERAL: MotionStyle(0.26, 1.6),
}
_SLOW_MOTION = MotionStyle(0.95, 3.4)
_WIND_UP = 0.55  # the wind-up's share of the time


@dataclass(frozen=True)
class PieceMotion:
    """One piece's animated move, from `origin` to `target`."""

    piece: Piece
    origin: Point
    target: Point
    victim: Piece | None = None
    slow: bool = False
    carried: bool = False  # the player's hand has already brought it to the target
    becomes: Piece | None = None  # in Jieqi, its other side, if it is turned over on the way

    @property
    def style(self) -> MotionStyle:
        """A quiet move is quick and plain. In a capture, each kind of piece has its own manner."""
        if self.slow:
            return _SLOW_MOTION
        if self.carried:
            return MotionStyle(0, 0)
        if self.becomes:
            return _QUICK_TURN
        return _CAPTURES[self.piece.kind] if self.victim else _QUIET_MOVE

    def place(self, grid: Grid, progress: float) -> Vector2:
        """Where the piece is on screen, as `progress` goes from 0 to 1.

        The path shows the rule: a horse goes by way of its leg, and a cannon arcs over its screen.
        """
        start, end, t = grid.centre(self.origin), grid.centre(self.target), ease(progress)
        if self.carried:
            return end
        if self.style.wind_up:
            back = start.move_towards(end, -self.style.wind_up * grid.cell)
            if progress < _WIND_UP:
                return start.lerp(back, ease(progress / _WIND_UP))
            return end.lerp(back, 1 - min(1, (progress - _WIND_UP) / (1 - _WIND_UP)) ** 2)
        files, ranks = map(abs, offset(self.origin, self.target))
        if self.piece.kind is Kind.HORSE and {files, ranks} == {1, 2}:
            corner = grid.centre(leg_of(self.origin, self.target))
            if t < _LEG_SHARE:
                return start.lerp(corner, t / _LEG_SHARE)
            return end.lerp(corner, (1 - t) / (1 - _LEG_SHARE))
        if self.piece.kind is Kind.CANNON and self.victim:
            swing = Vector2(0, -0.8) if files else Vector2(0.55, -0.2)
            return start.lerp(end, t) + swing * grid.cell * rise_and_fall(t)
        return start.lerp(end, t)

    def height(self, progress: float) -> float:
        """How high the piece is lifted, where 1 is a piece held in the hand."""
        # A slow move hangs over its point, and then slams down.
        return rise_and_fall(progress**2.5 if self.slow else progress) * self.style.height

    def turn(self, progress: float) -> float:
        """How far it has been turned over, from 0 to 1."""
        return ease(progress) if self.becomes else 0


class Difference(NamedTuple):
    """What changed between two boards: pieces that moved, that appeared and that vanished."""

    motions: list[PieceMotion]
    appeared: set[Point]
    vanished: dict[Point, Piece]


def difference(old: Board, new: Board) -> Difference:
    """Work out what to animate, by pairing each piece that arrived with the nearest that left.

    Comparing boards, and not being told of moves, lets one animation serve for a move, an undo and
    a jump through a game.
    """
    changed = [point for point in POINTS if old[point] != new[point]]
    vanished = {point: piece for point in changed if (piece := old[point])}
    origins: dict[Point, Point] = {}
    for could_be, target in product((eq, _is_other_side), changed):
        sources = [point for point, piece in vanished.items() if could_be(piece, new[target])]
        if sources and target not in origins:
            origins[target] = min(sources, key=lambda p: Vector2(offset(p, target)).length())
            del vanished[origins[target]]
    # Only a lone move is a capture: in a jump across several, pieces simply come and go.
    motions = [
        PieceMotion(
            piece,
            origin,
            target,
            vanished.pop(target, None) if len(changed) == 2 else None,
            becomes=None if piece == new[target] else new[target],
        )
        for target, origin in origins.items()
        if (piece := old[origin])
    ]
    return Difference(motions, {p for p in changed if new[p] and p not in origins}, vanished)


def _is_other_side(old: Piece, new: Piece | None) -> bool:
    """Whether `new` may be `old` turned over, either way."""
    return new is not None and old.side is new.side and old.is_face_down != new.is_face_down
