"""The eight opponents. Strength is set in nodes, not time, so they play alike on every machine."""

from typing import NamedTuple

from game.language import Phrase


class Level(NamedTuple):
    number: int
    name: Phrase
    blurb: Phrase
    nodes: int  # positions searched for a move
    noise: int  # the most by which a whim favours a move, in hundredths of a soldier
    haste: float  # the share of moves played at a glance, without looking at the replies
    book_plies: int  # how long it follows the opening book

    @property
    def cutoff_ms(self) -> int:
        """When a slow machine must stop short of the node budget."""
        return 900 if self.number <= 6 else 2600


LEVELS = (
    Level(1, Phrase("Recruit"), Phrase("Often misses your threats"), 50, 80, 0.7, 2),
    Level(2, Phrase("Guard"), Phrase("Grabs whatever is offered"), 100, 70, 0.3, 4),
    Level(3, Phrase("Warden"), Phrase("Careful, with odd lapses"), 300, 60, 0.1, 4),
    Level(4, Phrase("Rider"), Phrase("Punishes loose pieces"), 800, 50, 0, 6),
    Level(5, Phrase("Gunner"), Phrase("Spots short combinations"), 2_500, 30, 0, 8),
    Level(6, Phrase("Charioteer"), Phrase("Plans three moves ahead"), 9_000, 15, 0, 12),
    Level(7, Phrase("Commander"), Phrase("Knows openings, sees far"), 32_000, 6, 0, 20),
    Level(8, Phrase("Marshal"), Phrase("Full strength, no mercy"), 100_000, 0, 0, 20),
)
