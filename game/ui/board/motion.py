"""How pieces travel, worked out from the difference between two positions."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from game.rules import Kind, Piece
from game.rules.movement import leg_of
from game.rules.points import POINTS, Point, offset
from game.rules.position import Board
from game.ui.board.grid import Grid
from game.ui.draw.tween import ease, hump

_CORNER = 0.42  # the straight step's share of a horse's path


class Gait(NamedTuple):
    seconds: float
    height: float  # at its highest, where 1 is a piece held in the hand
    wind_up: float = 0  # how far it draws back first, in cells


_STROLL = Gait(0.2, 1)
_ATTACKS = {
    Kind.CHARIOT: Gait(0.3, 0, wind_up=0.3),
    Kind.CANNON: Gait(0.28, 2.4),
    Kind.HORSE: Gait(0.28, 2),
    Kind.ELEPHANT: Gait(0.34, 3),
    Kind.ADVISOR: Gait(0.13, 0.4),
    Kind.SOLDIER: Gait(0.24, 0, wind_up=0.22),
    Kind.GENERAL: Gait(0.26, 1.6),
}
_DEATH_BLOW = Gait(0.95, 3.4)
_WINDING = 0.55  # the wind-up's share of the time


@dataclass(frozen=True)
class Glide:
    piece: Piece
    origin: Point
    target: Point
    victim: Piece | None = None
    slow: bool = False
    carried: bool = False  # the player's hand has already brought it to the target

    @property
    def gait(self) -> Gait:
        if self.slow:
            return _DEATH_BLOW
        if self.carried:
            return Gait(0, 0)
        return _ATTACKS[self.piece.kind] if self.victim else _STROLL

    def place(self, grid: Grid, progress: float) -> Vector2:
        start, end, t = grid.centre(self.origin), grid.centre(self.target), ease(progress)
        if self.carried:
            return end
        if self.gait.wind_up:
            back = start.move_towards(end, -self.gait.wind_up * grid.cell)
            if progress < _WINDING:
                return start.lerp(back, ease(progress / _WINDING))
            return end.lerp(back, 1 - min(1, (progress - _WINDING) / (1 - _WINDING)) ** 2)
        files, ranks = map(abs, offset(self.origin, self.target))
        if self.piece.kind is Kind.HORSE and {files, ranks} == {1, 2}:
            corner = grid.centre(leg_of(self.origin, self.target))
            if t < _CORNER:
                return start.lerp(corner, t / _CORNER)
            return end.lerp(corner, (1 - t) / (1 - _CORNER))
        if self.piece.kind is Kind.CANNON and self.victim:
            swing = Vector2(0, -0.8) if files else Vector2(0.55, -0.2)
            return start.lerp(end, t) + swing * grid.cell * hump(t)
        return start.lerp(end, t)

    def height(self, progress: float) -> float:
        # A slow move hangs over its point, and then slams down.
        return hump(progress**2.5 if self.slow else progress) * self.gait.height


class Difference(NamedTuple):
    glides: list[Glide]
    appeared: set[Point]
    vanished: dict[Point, Piece]


def difference(old: Board, new: Board) -> Difference:
    """Pair each piece that arrived with the nearest like piece that left."""
    changed = [point for point in POINTS if old[point] != new[point]]
    vanished = {point: piece for point in changed if (piece := old[point])}
    origins: dict[Point, Point] = {}
    for target in changed:
        sources = [point for point, piece in vanished.items() if piece == new[target]]
        if sources:
            origins[target] = min(sources, key=lambda p: Vector2(offset(p, target)).length())
            del vanished[origins[target]]
    # Only a lone move is a capture: in a jump across several, pieces simply come and go.
    glides = [
        Glide(piece, origin, target, vanished.pop(target, None) if len(changed) == 2 else None)
        for target, origin in origins.items()
        if (piece := new[target])
    ]
    return Difference(glides, {p for p in changed if new[p] and p not in origins}, vanished)
