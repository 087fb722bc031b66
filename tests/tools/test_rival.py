from functools import partial
from random import Random

import pytest

from game.profile.opponents import RIVAL
from game.profile.progress import Progress
from tools.tuning import rival


@pytest.mark.parametrize("strength", [400, 2400])
def test_after_ten_games_dice_score_about_half_against_the_rival(strength):
    chance, one_game = Random(1), partial(rival.simulate_one, str(strength))
    careers = [rival.career(one_game, 20, chance) for _ in range(20)]
    later = [game.result.score for each in careers for game in each.games[rival.FINDING :]]
    assert 0.35 < sum(later) / len(later) < 0.65


def test_a_real_game_is_rated_against_the_rival_at_the_players_strength():
    strength = (progress := Progress()).strength
    rival.play_one("random", progress, seed=1)
    (game,) = progress.rating_history.games
    assert (game.opponent, game.elo) == (RIVAL, strength)
