"""Near-twins: two problems so alike that whoever has solved one learns nothing from the other."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from game.coach.ideas.material import piece_on
from game.rules import Kind, Move, Position, Side
from game.rules.points import Point, half_turned, mirrored

# Shares of the two boards' pieces that stand on the same points.
SAME_POSITION = 0.6
SAME_SETTING = 0.25  # enough, if the solutions end alike

Spot: TypeAlias = tuple[Point, bool, Kind]  # a piece, and whether it is the solver's


class ProblemPattern(NamedTuple):
    """A problem from the solver's seat, whichever side that is."""

    pieces: frozenset[Spot]
    arrivals: tuple[Spot, ...]  # each of the solver's moves as the piece that it lands, last first

    @classmethod
    def of(cls, start: Position, line: Sequence[Move]) -> "ProblemPattern":
        pieces = frozenset(
            (point, piece.side is start.turn, piece.kind) for point, piece in start.pieces()
        )
        position, arrivals = start, []
        for move in line:
            if position.turn is start.turn:
                arrivals.append((move.target, True, piece_on(position, move.origin).kind))
            position = position.after(move)
        outline = cls(pieces, tuple(reversed(arrivals)))
        return outline._moved(half_turned) if start.turn is Side.BLACK else outline

    def mirrored(self) -> "ProblemPattern":
        return self._moved(mirrored)

    def is_twin_of(self, other: "ProblemPattern") -> bool:
        """Whether, mirrored or not, the positions are nearly one or the solutions are.

        A solution that is the end of the other's counts as the same.
        """
        return self._is_like(other) or self.mirrored()._is_like(other)

    def _is_like(self, other: "ProblemPattern") -> bool:
        shared = len(self.pieces & other.pieces) / len(self.pieces | other.pieces)
        ends_alike = all(a == b for a, b in zip(self.arrivals, other.arrivals, strict=False))
        return shared > (SAME_SETTING if ends_alike else SAME_POSITION)

    def _moved(self, to: Callable[[Point], Point]) -> "ProblemPattern":
        pieces, arrivals = ([(to(at), own, kind) for at, own, kind in spots] for spots in self)
        return ProblemPattern(frozenset(pieces), tuple(arrivals))
