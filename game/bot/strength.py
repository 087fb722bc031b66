"""Strength as one dial, on an Elo scale of our own.

It is set in nodes, not time, so that it plays alike on every machine.
docs/developers/figures.md has the matches behind it.
"""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple, Self

WARY_FROM = 601  # the Elo from which the bot avoids opening traps: anything above level 1
TABLES_FROM = 2400  # from which it knows the exact endings
NETWORK_FROM = 2871  # and from which it judges by the network, and not by the named terms
# With the network it plays as well on this share of the nodes. Over the dial's last stretch the
# share rises to all of them, so that the top is as strong as it can be.
NETWORK_SHARE, LAST_STRETCH = 0.4, 100


class Strength(NamedTuple):
    """The settings that make the bot play at one Elo."""

    elo: int
    nodes: int  # positions searched for a move
    noise: int  # the greatest random bonus for a move, in hundredths of a soldier
    haste: float  # the share of moves played hastily, without looking at the replies
    book_plies: int  # how long it follows the opening book

    @property
    def network_nodes(self) -> int:
        """The nodes for a move when it judges by the network, which changed pieces rule out."""
        short_of_top = min((HIGHEST_ELO - self.elo) / LAST_STRETCH, 1)
        return round(self.nodes * math.pow(NETWORK_SHARE, short_of_top))

    def in_jieqi(self) -> Self:
        """The settings for this point of the dial in Jieqi, where luck makes each step smaller."""
        return type(self)(*strength_at(self.elo, JIEQI_ANCHORS))

    @property
    def cutoff_ms(self) -> int:
        """The time after which a slow machine must stop short of the node budget."""
        return 900 if self.nodes <= 2_000 else 2600


ANCHORS = (
    Strength(100, 50, 1_400, 1, 0),
    Strength(250, 50, 600, 1, 0),
    Strength(600, 50, 80, 0.85, 2),
    Strength(860, 100, 75, 0.44, 4),
    Strength(1130, 150, 70, 0.21, 4),
    Strength(1450, 300, 60, 0.095, 6),
    Strength(1770, 600, 55, 0.025, 8),
    Strength(2100, 1_100, 45, 0, 12),
    Strength(2870, 10_000, 15, 0, 20),
    Strength(NETWORK_FROM, 6_000, 15, 0, 20),  # Stratagems is calibrated on this stretch
    Strength(3400, 100_000, 0, 0, 20),
)
# Jieqi has no book, and every level judges by its network. The anchors from the second on are
# where the characters play, with the costs of their styles.
JIEQI_ANCHORS = (
    Strength(100, 50, 5_000, 1, 0),
    Strength(600, 50, 1_300, 1, 0),
    Strength(920, 50, 340, 0.87, 0),
    Strength(1280, 70, 175, 0.4, 0),
    Strength(1530, 140, 125, 0.15, 0),
    Strength(1860, 560, 68, 0, 0),
    Strength(2150, 1_600, 38, 0, 0),
    Strength(2850, 9_000, 10, 0, 0),
    Strength(3400, 80_000, 0, 0, 0),
)
FULL_STRENGTH = ANCHORS[-1]
LOWEST_ELO, HIGHEST_ELO = ANCHORS[0].elo, FULL_STRENGTH.elo


def strength_at(elo: int, anchors: Sequence[Strength] = ANCHORS) -> Strength:
    """The settings between the two nearest anchors. Raises ValueError beyond the dial's ends."""
    for low, high in pairwise(anchors):
        if low.elo <= elo <= high.elo:
            return _between(low, high, elo)
    raise ValueError(f"the Elo is from {LOWEST_ELO} to {HIGHEST_ELO}, not {elo}")


def _between(low: Strength, high: Strength, elo: int) -> Strength:
    share = (elo - low.elo) / (high.elo - low.elo)

    def mix(start: float, end: float) -> float:
        return start * (1 - share) + end * share

    return Strength(
        elo,
        # Each doubling of the nodes gains about as much as the last.
        round(low.nodes * (high.nodes / low.nodes) ** share),
        round(mix(low.noise, high.noise)),
        mix(low.haste, high.haste),
        round(mix(low.book_plies, high.book_plies)),
    )
