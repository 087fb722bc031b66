"""How likely the player is to have each strength, and what a result does to that.

One number with an error bar cannot say "most likely a beginner, but perhaps a master", which is
all that is known of a newcomer. So there is a chance for every strength, and Bayes' rule.
"""

import math
from itertools import accumulate
from typing import TypeAlias

from game.bot.characters import characters
from game.profile.rating_scale import RatingScale

RatingModel: TypeAlias = list[int]  # for each of STRENGTHS, its chance in billionths

STRENGTHS = range(0, 4001, 50)  # stored models depend on these
UPSET_SHARE = 0.04  # the share of games that are as good as a toss of a coin
DRIFT = 0.1  # the chance of being a step stronger by the next game, and that of a step weaker
LEAP = 0.0005  # and of being anywhere at all, as when a friend takes over
NEAR_FIRST_LEVEL = 250  # how far from it most newcomers are
ANYWHERE = 0.025  # a newcomer's chance of any far strength, beside that of the first level

_CERTAIN = 10**9


def expected_score(rating: float, opponent: float) -> float:
    """The score that `rating` expects against `opponent`, from 0 to 1, by Elo's curve."""
    return 1 / (1 + math.pow(10, min(opponent - rating, 2000) / 400))


def newcomer_model(scale: RatingScale) -> RatingModel:
    """The model before any game: most are near the first level, and a few may be anywhere."""
    first, highest = scale.rating_at(characters()[0].elo), scale.ratings[-1]
    return _scaled(
        [
            math.exp(-abs(strength - first) / NEAR_FIRST_LEVEL) + ANYWHERE * (strength <= highest)
            for strength in STRENGTHS
        ]
    )


def is_sound(model: RatingModel) -> bool:
    """Whether a stored model can be used."""
    return len(model) == len(STRENGTHS) and any(model)


def after_results(model: RatingModel, opponent: int, scored: float, conceded: float) -> RatingModel:
    """The model, with each strength weighed by how well it explains the points won and lost."""
    wins = (
        UPSET_SHARE / 2 + (1 - UPSET_SHARE) * expected_score(each, opponent) for each in STRENGTHS
    )
    fits = (win**scored * (1 - win) ** conceded for win in wins)
    return _scaled([chance * fit for chance, fit in zip(model, fits, strict=True)])


def after_drift(model: RatingModel) -> RatingModel:
    """The model a game later. Players change, so it spreads a little, and never grows certain."""
    below, above = [model[0], *model[:-1]], [*model[1:], model[-1]]
    anywhere = LEAP * sum(model) / len(model)
    return _scaled(
        [
            (1 - 2 * DRIFT) * here + DRIFT * (weaker + stronger) + anywhere
            for weaker, here, stronger in zip(below, model, above, strict=True)
        ]
    )


def quantile(model: RatingModel, share: float) -> int:
    """The strength that has this `share` of the model below it."""
    wanted = share * sum(model)
    index, so_far = next(each for each in enumerate(accumulate(model)) if each[1] >= wanted)
    overshoot = (so_far - wanted) / model[index]
    return max(0, round(STRENGTHS[index] + STRENGTHS.step * (0.5 - overshoot)))


def _scaled(weights: list[float]) -> RatingModel:
    total = sum(weights)
    return [round(_CERTAIN * weight / total) for weight in weights]
