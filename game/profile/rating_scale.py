"""What the bot's strength is worth as a rating, in Xiangqi and in Jieqi.

Luck brings Jieqi's levels closer together, so the same points of the dial span fewer of rating.
"""

from bisect import bisect
from collections.abc import Sequence
from typing import NamedTuple

from game.bot.strength import HIGHEST_ELO, LOWEST_ELO
from game.rules import Rules


class RatingScale(NamedTuple):
    """Points of the bot's dial, and their ratings. Both rise, in straight lines between them."""

    elos: tuple[int, ...]
    ratings: tuple[int, ...]

    def rating_at(self, elo: int) -> int:
        """The rating of the bot when its dial is at `elo`."""
        return _interpolate(elo, self.elos, self.ratings)

    def elo_for(self, rating: int) -> int:
        """The point of the dial that plays nearest to `rating`."""
        return min(max(_interpolate(rating, self.ratings, self.elos), LOWEST_ELO), HIGHEST_ELO)


XIANGQI_SCALE = RatingScale((LOWEST_ELO, HIGHEST_ELO), (LOWEST_ELO, HIGHEST_ELO))
JIEQI_SCALE = RatingScale(
    elos=(600, 900, 1200, 1500, 1800, 2100, 2400, 3400),  # the eight levels
    ratings=(600, 820, 990, 1150, 1360, 1600, 1730, 2000),  # by the steps of `tools.tuning.ladder`
)


def scale_of(rules: Rules) -> RatingScale:
    return JIEQI_SCALE if rules.is_jieqi else XIANGQI_SCALE


def _interpolate(value: int, known: Sequence[int], wanted: Sequence[int]) -> int:
    """Beyond either end, the nearest line goes on."""
    above = min(max(bisect(known, value), 1), len(known) - 1)
    share = (value - known[above - 1]) / (known[above] - known[above - 1])
    return round(wanted[above - 1] + share * (wanted[above] - wanted[above - 1]))
