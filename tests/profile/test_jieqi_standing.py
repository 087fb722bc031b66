import shutil
from datetime import date
from pathlib import Path

import pytest

from game.bot.strength import HIGHEST_ELO, LOWEST_ELO
from game.profile.games.saved_game import SavedGame
from game.profile.games.scoring import CountedGame, Unrated, why_unrated
from game.profile.games.setup import MatchSetup
from game.profile.opponents import OWN_ENGINE, SECOND_PLAYER, ladder, opponent_at, rival_at
from game.profile.progress import JieqiStanding, Progress
from game.profile.rating_history import GameResult
from game.profile.rating_scale import JIEQI_SCALE, XIANGQI_SCALE, RatingScale
from game.profile.settings import SETTINGS_FORMAT, Settings
from game.profile.store import Store
from game.rules import JIEQI, Side
from tools.tour.samples import JIEQI_DEAL, JIEQI_GAME

DAY = date(2026, 3, 1)
HERE = Path(__file__).parent


def won(opponent, given=0):
    setup = MatchSetup(opponent).under(JIEQI)
    saved = SavedGame.new(
        MatchSetup(opponent, Side.RED, setup.fen, JIEQI_GAME[:given], rules=JIEQI)
    )
    for move in JIEQI_GAME[given:]:
        saved.game.play(move)
    saved.outcome, saved.deal, saved.mate = saved.game.outcome(), JIEQI_DEAL, "double cannons"
    return saved


def test_a_scale_runs_straight_between_its_points_and_on_below_them():
    scale = RatingScale((600, 900, 3400), (600, 750, 1000))
    assert [scale.rating_at(elo) for elo in (100, 600, 750, 2150)] == [350, 600, 675, 875]
    assert [scale.elo_for(rating) for rating in (0, 500, 675, 9999)] == [100, 400, 750, 3400]


def test_jieqis_scale_has_a_rising_rating_for_each_level():
    assert JIEQI_SCALE.elos == tuple(each.elo for each in ladder())
    assert [each.rating for each in ladder(JIEQI_SCALE)] == sorted(set(JIEQI_SCALE.ratings))


@pytest.mark.parametrize("scale", [XIANGQI_SCALE, JIEQI_SCALE])
def test_the_rival_plays_at_every_rating_that_the_dial_reaches(scale):
    ratings = range(scale.rating_at(LOWEST_ELO), scale.rating_at(HIGHEST_ELO) + 1, 7)
    assert [rival_at(rating, scale).rating for rating in ratings] == list(ratings)


def test_a_saved_rival_keeps_its_jieqi_rating_and_strength():
    third = opponent_at(3).on_scale(JIEQI_SCALE)
    rival = SavedGame.from_record(won(rival_at(third.rating)).to_record()).setup.opponent
    assert (rival.elo, str(rival.status)) == (third.elo, f"Rating {third.rating}")


def test_a_game_of_jieqi_counts_for_jieqi_alone():
    progress, read_back = Progress(), SavedGame.from_record(won(opponent_at(3)).to_record())
    progress.count_game("a", CountedGame.of(read_back), DAY)
    (game,) = progress.jieqi.rating_history.games
    assert (game.elo, game.result) == (JIEQI_SCALE.ratings[2], GameResult.WIN)
    assert progress.jieqi.against(opponent_at(3)).stars == 2
    assert progress == Progress(jieqi=progress.jieqi, counted_games=["a"])


def test_jieqi_from_another_position_is_not_counted():
    progress, saved = Progress(), won(opponent_at(3), given=2)
    progress.count_game("a", CountedGame.of(saved), DAY)
    assert why_unrated(saved) is Unrated.POSITION and progress.jieqi == JieqiStanding()


def test_a_run_of_wins_climbs_jieqis_ladder_without_leaping_far_beyond_it():
    standing = JieqiStanding()
    for _ in range(6):
        standing.rating_history.add(DAY, standing.rival, GameResult.WIN)
    assert JIEQI_SCALE.ratings[3] < standing.rating < JIEQI_SCALE.ratings[-1] + 100


def test_an_outside_engine_is_never_the_jieqi_opponent():
    assert Settings().with_opponent(OWN_ENGINE, JIEQI) == Settings()
    with pytest.raises(ValueError):
        SETTINGS_FORMAT.read({"version": 9, "jieqi_opponent": OWN_ENGINE.id})


def test_version_8_opens_with_nothing_of_jieqi_and_version_9_with_all_of_it(tmp_path):
    old = Store(shutil.copytree(HERE / "version_8", tmp_path / "8"))
    new = Store(shutil.copytree(HERE / "version_9", tmp_path / "9"))
    assert old.progress.value.jieqi == JieqiStanding()
    assert (old.settings.value.jieqi_opponent, old.settings.value.jieqi_clock) == (ladder()[0], [])
    settings, jieqi = new.settings.value, new.progress.value.jieqi
    assert (settings.jieqi_opponent, settings.jieqi_clock) == (SECOND_PLAYER, [300, 3, 0])
    assert [(game.elo, game.after) for game in jieqi.rating_history.games] == [(900, jieqi.rating)]
    assert jieqi.against(opponent_at(3)).stars == 2
    assert new.progress.value.rating_history == old.progress.value.rating_history
    assert old.close() and new.close() and not old.notices and not new.notices
