"""The former home of these names. Import them from `points` and `movement`."""

from game.rules.movement import leg_of
from game.rules.points import between, offset

__all__ = ["between", "leg_of", "offset"]
