from unittest.mock import patch

from game.bot import Engine
from game.modes.stats.widgets.rating_graph import RatingGraph
from game.profile.opponents import RIVAL
from game.scenes.places import To
from tests.scenes.helpers import click_row, last_saved, play
from tools.tour.record import add_games


def open_after(pilot, games):
    pilot.app.store.progress.update(lambda progress: add_games(progress, games))
    pilot.go(To.RATING)
    return pilot.app.store.progress.value.rating_history


def test_a_newcomer_is_told_how_to_get_a_rating(pilot):
    pilot.go(To.RATING)
    assert "No rating yet" in pilot.words() and pilot.words().count("No record yet") == 9


def test_the_page_shows_the_rating_the_last_game_and_each_record(pilot):
    history = open_after(pilot, "1w 1w 1l rd 3l")
    words = pilot.words()
    assert f"{history.rating} {history.games[-1].change:+}" in words
    assert "Lost to Warden (1200)" in words and "Game 5 " in words
    assert "Recruit 2 W · 0 D · 1 L" in words and "0 W · 1 D · 0 L" in words


def test_the_keys_and_the_pointer_read_the_games(pilot):
    open_after(pilot, "1w 2d 3l")
    box = pilot.the(RatingGraph).box
    pilot.hover((box.x + 110, box.centery))
    assert "Won against Recruit" in pilot.words()
    pilot.key("right")
    assert "Drew with Guard" in pilot.words()
    pilot.key("end", "right")
    assert "Lost to Warden" in pilot.words() and pilot.focused() is not pilot.the(RatingGraph)


def test_the_rival_plays_at_the_rating_and_keeps_it_when_resumed(pilot):
    rating = open_after(pilot, "3w").rating
    with patch.object(Engine, "at_elo", wraps=Engine.at_elo) as at_elo:
        pilot.key("return")
        play(pilot, "h2e2")
        pilot.until(lambda: len(last_saved(pilot).game.moves) == 2)
        pilot.go(To.MENU)
        assert open_after(pilot, "5w").rating > rating
        pilot.go(To.MENU)
        pilot.go(To.LIBRARY)
        pilot.finish_disk_work()
        pilot.until(lambda: f"Rival · {rating}" in pilot.words())
        click_row(pilot, 0)
    assert [call.args[0] for call in at_elo.call_args_list] == [rating, rating]
    assert last_saved(pilot).setup.opponent == RIVAL


def test_a_characters_card_starts_a_game_against_it(pilot):
    pilot.go(To.RATING)
    pilot.press("Guard")
    play(pilot, "h2e2")
    assert last_saved(pilot).setup.opponent.level == 2 and last_saved(pilot).setup.earns_stars


def test_more_ways_offers_the_rival(pilot):
    rating = open_after(pilot, "3w").rating
    pilot.go(To.MENU)
    pilot.go(To.NEW_GAME)
    pilot.press(f"Rival · {rating}")
    pilot.press("Play")
    play(pilot, "h2e2")
    assert last_saved(pilot).setup.opponent.elo == rating
