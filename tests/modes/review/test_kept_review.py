"""A review is kept with its game, names its engine, and can be run deeper."""

import pytest

from game.engine.request import EngineError
from game.language import Phrase
from game.records import Record
from game.rules import Game, Side
from game.scenes.places import To, ToReview
from game.scenes.seats import unnamed_seats
from game.ui.widgets.widget import ProgressBar
from tests.in_process_bot import InProcessBot
from tests.scenes.helpers import position, see, toasts
from tools.tour.play import play_short_game
from tools.tour.samples import SHORT_GAME

GAME = Game(moves=SHORT_GAME)


@pytest.fixture
def asked(monkeypatch):
    """The milliseconds of each question to the coach's engine."""
    times, ask = [], InProcessBot.ask

    def note(self, game, limits):
        times.append(limits.movetime_ms)
        ask(self, game, limits)

    monkeypatch.setattr(InProcessBot, "ask", note)
    return times


def review(pilot, game=GAME):
    pilot.go(ToReview(Record(game=game), unnamed_seats(), Side.BLACK))
    settle(pilot)


def settle(pilot):
    pilot.until(lambda: not pilot.find(ProgressBar) and "thinking" not in pilot.words(), stride=6)


def kept_effort(pilot):
    return pilot.app.store.reviews.read(GAME).effort


def test_a_game_that_was_played_opens_on_its_review_after_a_restart(launch, asked):
    pilot = launch()
    play_short_game(pilot, Side.BLACK)
    see(pilot, "Rematch")
    pilot.press("Review")
    settle(pilot)
    summary, blunders = pilot.words(), dict(pilot.app.store.progress.value.blunders)
    assert "The coach" in summary and "Depth " in summary and blunders
    pilot = launch()
    asked.clear()
    pilot.go(To.LIBRARY)
    see(pilot, "Replay")
    pilot.press("Replay")
    see(pilot, "Play on from here")
    pilot.press("Review")
    settle(pilot)
    assert pilot.words() == summary and not asked
    assert pilot.app.store.progress.value.blunders == blunders
    pilot.press("Retry mistakes")
    assert position(pilot).turn is Side.BLACK and position(pilot) in GAME.positions


def test_another_line_has_its_own_review(pilot, asked):
    review(pilot, GAME.copy(3))
    asked.clear()
    review(pilot, GAME.copy(2))
    assert asked
    asked.clear()
    review(pilot, GAME.copy(3))
    assert not asked


def test_a_deeper_review_replaces_the_kept_one_only_once_it_is_complete(pilot, asked):
    review(pilot)
    summary, longest = pilot.words(), max(asked)
    pilot.press("Look deeper")
    pilot.run(1)
    assert pilot.find(ProgressBar) and pilot.button("Retry mistakes").action
    pilot.press("Cancel")
    assert pilot.words() == summary and kept_effort(pilot) == 1
    pilot.press("Look deeper")
    settle(pilot)
    assert max(asked) == 4 * longest and kept_effort(pilot) == 4 and pilot.words() != summary


def test_an_engine_that_fails_in_a_deeper_review_loses_nothing(pilot, monkeypatch):
    def fail(self):
        raise EngineError(Phrase("It has gone."))

    review(pilot)
    monkeypatch.setattr(InProcessBot, "poll", fail)
    pilot.press("Look deeper")
    pilot.until(lambda: "It has gone." in toasts(pilot))
    assert pilot.button("Look deeper").action and kept_effort(pilot) == 1


def test_the_result_screen_takes_up_a_deeper_review(pilot):
    play_short_game(pilot, Side.BLACK)
    see(pilot, "Rematch")
    pilot.press("Review")
    settle(pilot)
    pilot.press("Look deeper")
    settle(pilot)
    pilot.key("escape")
    see(pilot, "Rematch")
    pilot.until(lambda: pilot.scene.review_runner.review.effort == 4)
