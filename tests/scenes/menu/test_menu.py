from datetime import timedelta

import pygame
import pytest

from game.modes.campaign.map_screen import MapScreen
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import stages
from game.modes.daily.record import DAILY_RECORD, DailyRecord
from game.modes.puzzles.puzzles import puzzles
from game.modes.stats.rating_screen import RatingScreen
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import RIVAL, opponent_at
from game.profile.progress import Revisit
from game.rules import Side
from game.scenes.places import To
from game.ui.draw.tween import STEP
from tests.scenes.helpers import (
    at_bottom,
    await_plies,
    last_saved,
    listed,
    plate,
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
    assert pilot.app.settings.opponent == opponent_at(2)


def test_key_9_chooses_the_players_engine_or_says_how_to_get_one(pilot):
    pilot.key("9")
    assert "Choose it in Settings" in toasts(pilot)
    pilot.set(engine_path="pikafish")
    pilot.key("9")
    assert pilot.button("9 · pikafish").chosen


def test_continue_restores_the_level_the_side_the_moves_and_the_clocks(launch):
    pilot, clock = launch(), TimeControl(300, 3)
    start(pilot, 3, Side.BLACK, clock=clock, replies="h2e2")
    await_plies(pilot, 1)
    pilot.run(7.5 - 2 * STEP)  # the wait and the run each end with a frame
    before = listed(pilot), [plate(pilot, side) for side in Side]
    assert "4:53" in plate(pilot, Side.BLACK).texts
    pilot = launch()
    pilot.press("Continue")
    assert (listed(pilot), [plate(pilot, side) for side in Side]) == before
    assert at_bottom(pilot) is Side.BLACK
    resumed = pilot.app.timeline.now
    pilot.until(lambda: "4:52" in pilot.words())  # the half second is kept too
    assert pilot.app.timeline.now - resumed == pytest.approx(0.5, abs=0.1)
    pilot.press("Menu")
    assert last_saved(pilot).setup == MatchSetup(opponent_at(3), Side.BLACK, time_control=clock)


def test_a_game_that_has_gone_is_no_longer_offered(launch):
    pilot = launch()
    start(pilot)
    pilot.move("h2e2")
    pilot = launch()
    pilot.app.store.game_to_continue().unlink()
    pilot.press("Continue")
    assert "no longer" in toasts(pilot) and not pilot.button("Continue").action
    assert "Choose your opponent" in pilot.words()


def test_the_rival_is_chosen_like_any_level_and_plays_at_the_rating_on_its_card(pilot):
    elo = pilot.app.store.progress.value.rival.elo
    pilot.press("Rival")
    assert f"Rival {elo}" in pilot.words() and "plays at your rating" in pilot.words()
    pilot.key("return")
    setup = pilot.scene.match.saved.setup
    assert (setup.opponent, setup.opponent.elo) == (RIVAL, elo)


def test_a_card_is_painted_again_when_its_record_changes(pilot):
    def card():
        pilot.app.redraw()
        pilot.frame()
        rect = pilot.app.canvas.pixels(pilot.button("Guard").box)
        return pygame.image.tobytes(pilot.picture().subsurface(rect), "RGB")

    def win():
        guard = opponent_at(2)
        pilot.app.store.progress.update(lambda it: it.add_result(guard, Side.RED, Side.RED, True))

    win()
    before = card()
    win()
    assert card() != before and "Guard 2 W · 0 D · 0 L" in pilot.words()


def test_the_next_button_names_and_starts_the_next_stage_until_every_star_is_won(pilot):
    campaign = Campaign(pilot.app.store.progress)
    pilot.go(To.SETTINGS)
    campaign.record_try(stages()[0], [0, 1])
    pilot.key("escape")
    assert f"2 / {campaign.stars_possible}" in pilot.words()
    assert f"Next: {stages()[1].title}" in pilot.words()
    pilot.press("Next: {stage}")
    assert pilot.scene.stage is stages()[1]
    pilot.go(To.MENU)
    for stage in stages():
        campaign.record_try(stage, [0, 1, 2])
    pilot.run(2.1)
    assert "Every star is yours." in pilot.words() and "Next:" not in pilot.words()
    pilot.press("Map")
    assert isinstance(pilot.scene, MapScreen)
    pilot.key("escape")
    pilot.press("Your rating")
    assert isinstance(pilot.scene, RatingScreen)


def test_today_shows_the_streak_and_counts_the_daily_puzzle_and_what_is_due(pilot, calendar):
    def fill(progress):
        missed = {puzzles()[0].id: 1, puzzles()[1].id: 0, "no longer in the set": 1}
        progress.revisits = {key: Revisit(calendar.day - timedelta(n)) for key, n in missed.items()}

    solved = [calendar.day - timedelta(ago) for ago in (2, 1)]
    pilot.app.store.progress.section(DAILY_RECORD).become(DailyRecord(solved))
    pilot.app.store.progress.update(fill)
    pilot.run(2.1)
    assert "2 Today Waiting for you: 2" in pilot.words()
