import pytest

from game.bot.characters import character_at
from game.rules import Side
from game.storage.terms import Terms, TimeControl
from game.ui.draw.tween import STEP
from tests.scenes.helpers import (
    at_bottom,
    await_plies,
    last_saved,
    listed,
    plate,
    see,
    start,
    toasts,
)


def test_black_sits_at_the_bottom_and_the_bot_opens(pilot):
    pilot.press("black")
    pilot.press("Play")
    await_plies(pilot, 1)
    assert len(listed(pilot)) == 1 and "Your move" in plate(pilot, Side.BLACK).texts
    assert at_bottom(pilot) is Side.BLACK


def test_an_opponent_is_chosen_by_keyboard_alone(pilot):
    pilot.key("tab", "right", "return")
    assert pilot.app.settings.opponent == character_at(2)


def test_key_9_chooses_the_players_engine_or_says_how_to_get_one(pilot):
    pilot.key("9")
    assert "Choose it in Settings" in toasts(pilot)
    pilot.set(engine_path="pikafish")
    pilot.key("9")
    assert pilot.button("9 · pikafish").chosen


def test_continue_restores_the_level_the_side_the_moves_and_the_clocks(launch):
    pilot, clock = launch(), TimeControl(300, 3)
    start(pilot, 3, Side.BLACK, clock=clock)
    await_plies(pilot, 1)
    pilot.run(7.5 - 2 * STEP)  # the wait and the run each end with a frame
    before = listed(pilot), [plate(pilot, side) for side in Side]
    assert "4:53" in plate(pilot, Side.BLACK).texts
    pilot = launch()
    pilot.press("Continue")
    assert (listed(pilot), [plate(pilot, side) for side in Side]) == before
    assert at_bottom(pilot) is Side.BLACK
    resumed = pilot.app.timeline.now
    see(pilot, "4:52")  # the half second is kept too
    assert pilot.app.timeline.now - resumed == pytest.approx(0.5, abs=0.1)
    pilot.press("Menu")
    assert last_saved(pilot).terms == Terms(character_at(3), Side.BLACK, time_control=clock)


def test_a_game_that_has_gone_is_no_longer_offered(launch):
    pilot = launch()
    start(pilot)
    pilot.move("h2e2")
    pilot = launch()
    pilot.app.store.game_to_continue().unlink()
    pilot.press("Continue")
    assert "no longer" in toasts(pilot) and not pilot.button("Continue").action
    assert "Choose your opponent" in pilot.words()
