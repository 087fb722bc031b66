"""How pieces travel, worked out from the difference between two positions."""

from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from game.rules import Kind, Piece
from game.rules.geometry import leg_of, offset
from game.rules.points import POINTS, Point
from game.rules.position import Board
from game.ui.board.grid import Grid
from game.ui.draw.tween import ease, hump

MOVE_SECONDS = 0.2
ARC_SECONDS = 0.28
_CORNER = 0.42  # the straight step's share of a horse's path


@dataclass(frozen=True)
class Glide:
    piece: Piece
    origin: Point
    target: Point
    victim: Piece | None = None

    @property
    def arcs(self) -> bool:
        return self.piece.kind is Kind.CANNON and self.victim is not None

    def place(self, grid: Grid, progress: float) -> Vector2:
        start, end, t = grid.centre(self.origin), grid.centre(self.target), ease(progress)
        files, ranks = map(abs, offset(self.origin, self.target))
        if self.piece.kind is Kind.HORSE and {files, ranks} == {1, 2}:
            corner = grid.centre(leg_of(self.origin, self.target))
            if t < _CORNER:
                return start.lerp(corner, t / _CORNER)
            return end.lerp(corner, (1 - t) / (1 - _CORNER))
        if self.arcs:
            swing = Vector2(0, -0.8) if files else Vector2(0.55, -0.2)
            return start.lerp(end, t) + swing * grid.cell * hump(t)
        return start.lerp(end, t)

    def height(self, progress: float) -> float:
        """How far above the board, where 1 is a piece held in the hand."""
        return hump(progress) * (2.4 if self.arcs else 1)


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
