"""Jieqi's big moment: a face-down piece travels, lifts, hangs, flips and drops."""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.ui.board.grid import Grid
from game.ui.board.motion import MotionStyle, PieceMotion
from game.ui.draw.tween import ease, ease_out

# When each stage ends, in seconds. A game has up to thirty of these, so none may linger.
ARRIVED, _HUNG, _FLIPPED, LANDED = 0.2, 0.42, 0.66, 0.76
EDGE_ON = (_HUNG + _FLIPPED) / 2  # until then, nothing can be seen of its face
_CARRYING_HEIGHT, _HANGING_HEIGHT = 1.4, 4.0
_TEASE = 0.09  # of a half turn: how far it rocks back as it hangs


@dataclass(frozen=True)
class TurningMotion(PieceMotion):
    """The part of a turning move between two of its moments.

    Up to `EDGE_ON` it needs no `becomes`, so it can be shown before anybody knows the piece.
    """

    begins: float = 0
    ends: float = LANDED

    @property
    def style(self) -> MotionStyle:
        return MotionStyle(self.ends - self.begins, _HANGING_HEIGHT)

    def place(self, grid: Grid, progress: float) -> Vector2:
        travel = PieceMotion(self.piece, self.origin, self.target)
        return travel.place(grid, self._share(progress, 0, ARRIVED))

    def height(self, progress: float) -> float:
        carried = _CARRYING_HEIGHT * ease_out(self._share(progress, 0, ARRIVED))
        lifted = (_HANGING_HEIGHT - carried) * ease_out(self._share(progress, ARRIVED, _HUNG))
        return (carried + lifted) * (1 - self._share(progress, _FLIPPED, LANDED) ** 2)

    def turn(self, progress: float) -> float:
        rocking = math.sin(math.pi * self._share(progress, ARRIVED, _HUNG))
        return ease(self._share(progress, _HUNG, _FLIPPED)) - _TEASE * rocking

    def _share(self, progress: float, start: float, end: float) -> float:
        """How much of the stage between those two moments has passed."""
        now = self.begins + progress * (self.ends - self.begins)
        return max(0, min(1, (now - start) / (end - start)))
