import pytest

from game.profile import activity, revisits
from game.profile.activity import Deed
from game.profile.games.setup import TimeControl
from game.profile.opponents import RIVAL, SECOND_PLAYER, opponent_at
from game.profile.rating_scale import JIEQI_SCALE
from game.profile.settings import Aids
from game.rules import JIEQI, JIEQI_FEN, Side
from game.scenes.menu.opponents import Medallion
from game.scenes.places import To
from game.ui.widgets.buttons import Button
from game.ui.widgets.pool_tray import PoolTray
from tests.scenes.helpers import position, see, slide, under_more
from tools.scripted_player import ScriptedPlayer
from tools.tour.jieqi import play_jieqi
from tools.tour.play import await_the_review
from tools.tour.record import add_games
from tools.tour.samples import JIEQI_DEAL


@pytest.fixture
def pilot(launch):
    pilot = launch()
    pilot.opponent = ScriptedPlayer()
    pilot.press("Jieqi")
    return pilot


def screens(pilot):
    return [type(scene).__name__.removesuffix("Screen") for scene in pilot.stack.scenes]


def finish(pilot, side, level):
    play_jieqi(pilot, side, level=level)
    pilot.until(lambda: screens(pilot)[-1] == "Result")
    pilot.opponent = ScriptedPlayer()


def test_its_one_red_button_starts_a_game_which_returns_to_it(pilot):
    assert [str(it.label) for it in pilot.every(Button) if it.primary] == ["Play"]
    pilot.key("return")
    setup = pilot.scene.match.setup
    assert (setup.rules, setup.fen, setup.opponent) == (JIEQI, JIEQI_FEN, opponent_at(1))
    pilot.press("Jieqi")
    assert screens(pilot) == ["Menu", "Jieqi"]


@pytest.mark.parametrize(
    ("name", "opponent"),
    [("Marshal", opponent_at(8)), ("Rival", RIVAL), ("Two players", SECOND_PLAYER)],
)
def test_any_opponent_and_side_can_be_played_and_xiangqis_opponent_stays(pilot, name, opponent):
    pilot.press(name)
    pilot.press("red")
    pilot.press("Play")
    setup, settings = pilot.scene.match.setup, pilot.app.settings
    assert (setup.opponent, setup.side) == (opponent, Side.BLACK)
    assert (settings.jieqi_opponent, settings.opponent) == (opponent, opponent_at(1))


def test_an_outside_engine_is_not_offered(pilot):
    pilot.set(engine_path="/opt/fish")
    pilot.key("9")
    assert not any(each.opponent.needs_own_engine for each in pilot.every(Medallion))
    assert pilot.app.settings.jieqi_opponent == opponent_at(1)


def test_a_preset_or_a_custom_clock_is_played_and_kept(pilot, launch):
    pilot.press("No clock")
    slide(pilot, "Clock", 2)
    pilot.press("Done")
    pilot.press("5 + 3")
    pilot.press("Custom…")
    pilot.key("7", "return", "escape")
    pilot = launch()
    pilot.press("Jieqi")
    pilot.press("Play")
    assert pilot.scene.match.setup.time_control == TimeControl(420, 3)


def test_the_rival_and_the_ratings_page_go_by_the_jieqi_rating(pilot):
    progress = pilot.app.store.progress
    progress.update(lambda it: add_games(it.jieqi, "1w 2w 3w rl"))
    rating = progress.value.jieqi.rating
    pilot.key("0")
    assert f"Plays at your rating: {rating}" in pilot.words()
    pilot.press("Your rating")
    assert "Rated games 4" in pilot.words() and f"now {rating}" in pilot.words()
    assert "Named mates" not in pilot.words()
    pilot.press("Play the Rival")
    setup = pilot.scene.match.setup
    assert (setup.rules, setup.opponent.elo) == (JIEQI, JIEQI_SCALE.elo_for(rating))
    pilot.go(To.MENU)
    assert f"Rating {rating} · 6 of 24 stars" in pilot.words()


def test_continue_names_jieqi_on_both_screens_and_only_the_menu_offers_xiangqi(pilot):
    play_jieqi(pilot, Side.RED, plies=2)
    for _ in range(2):
        pilot.key("escape")
        see(pilot, "Jieqi · Commander · move 2")
    pilot.press("Continue")
    assert (
        screens(pilot) == ["Menu", "Jieqi", "Play"] and pilot.scene.match.saved.deal == JIEQI_DEAL
    )
    pilot.go(To.MENU)
    pilot.opponent = ScriptedPlayer()
    pilot.press("Play")
    pilot.app.timeline.skip()
    pilot.move("h2e2")
    pilot.go(To.MENU)
    pilot.press("Jieqi")
    pilot.run(0.1)
    pilot.finish_disk_work()
    assert "Continue" not in pilot.words()


def test_a_win_earns_jieqis_stars_and_the_days_goals_and_leads_to_a_new_deal(pilot):
    finish(pilot, Side.RED, level=3)
    progress = pilot.app.store.progress
    assert "Jieqi · Checkmate" in pilot.words() and "Jieqi rating, so far" in pilot.words()
    assert progress.value.jieqi.against(opponent_at(3)).stars == 2
    assert not (progress.value.win_loss or progress.value.rating or progress.value.mates)
    assert activity.read(progress).count(Deed.GAME, revisits.today()) == 1
    pilot.press("Next level")
    saved = pilot.scene.match.saved
    assert (saved.setup.opponent, saved.game.fen()) == (opponent_at(4), JIEQI_FEN)
    assert saved.deal != JIEQI_DEAL and pilot.app.settings.opponent == opponent_at(1)


def test_the_result_turns_everything_up_at_the_last_move_alone(pilot):
    def face_down():
        return sum(piece.is_face_down for _, piece in position(pilot).pieces())

    finish(pilot, Side.RED, level=3)
    assert face_down() == 0
    pilot.key("home")
    pilot.run(2)
    assert face_down() == 30
    pilot.key("end")
    pilot.run(2)
    assert face_down() == 0


@pytest.mark.parametrize(
    ("buttons", "screen"),
    [
        (["Rematch"], "Play"),
        (["Lessons"], "Lesson"),
        (["Jieqi rating, so far"], "Rating"),
        (["Review"], "Study"),
        (["Turning point"], "Study"),
        (["More", "Save or copy", "Save PGN"], "SaveGame"),
        (["More", "Save or copy", "Diagram"], "Diagram"),
        (["Jieqi"], "Jieqi"),
    ],
)
def test_each_button_after_a_defeat_leads_somewhere(pilot, buttons, screen):
    pilot.set(aids=Aids.NEVER)
    finish(pilot, Side.BLACK, level=1)
    for label in buttons:
        pilot.press(label)
    assert screens(pilot)[-1] == screen


def test_mistakes_can_be_tried_again_and_none_is_kept_for_another_day(pilot):
    finish(pilot, Side.BLACK, level=7)
    await_the_review(pilot)
    under_more(pilot, "Retry mistakes")
    assert screens(pilot)[-1] == "Retry" and position(pilot).rules == JIEQI
    assert pilot.the(PoolTray).position == position(pilot)
    assert not pilot.app.store.progress.value.revisits


def test_the_rules_open_from_the_screen_and_from_a_game(pilot):
    pilot.press("Rules")
    assert pilot.button("Jieqi").chosen and "shuffled face down" in pilot.words()
    pilot.key("escape", "return")
    pilot.app.timeline.skip()
    pilot.press("More")
    pilot.press("Reference")
    assert pilot.button("Jieqi").chosen
    pilot.key("escape", "f1")
    assert pilot.button("Jieqi").chosen
