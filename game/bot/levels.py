"""The eight strengths. They are set in nodes, not time, so they play alike on every machine."""

from typing import NamedTuple


class Level(NamedTuple):
    number: int
    nodes: int  # positions searched for a move
    noise: int  # the most by which a whim favours a move, in hundredths of a soldier
    haste: float  # the share of moves played at a glance, without looking at the replies
    book_plies: int  # how long it follows the opening book

    @property
    def cutoff_ms(self) -> int:
        """When a slow machine must stop short of the node budget."""
        return 900 if self.number <= 6 else 2600


LEVELS = (
    Level(1, 50, 80, 0.85, 2),
    Level(2, 100, 75, 0.44, 4),
    Level(3, 150, 70, 0.21, 4),
    Level(4, 300, 60, 0.095, 6),
    Level(5, 600, 55, 0.025, 8),
    Level(6, 1_100, 45, 0, 12),
    Level(7, 10_000, 15, 0, 20),
    Level(8, 100_000, 0, 0, 20),
)
