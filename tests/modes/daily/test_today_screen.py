import pytest

from game import language
from game.coach.exercises.puzzle_set import Puzzle
from game.profile.revisits import remember_blunder
from game.rules import Game
from game.scenes.places import To
from game.ui.draw import theme
from tests.diagrams import moves
from tests.modes.samples import ladder
from tests.scenes.helpers import arrows, position, see

CHARIOTS = Game("3k5/9/9/9/8r/9/9/R8/9/4K4 w").position


@pytest.fixture(autouse=True)
def _few_puzzles(ship, calendar, coach):
    ship(*(ladder(number, 500 + number) for number in range(10)))


def test_the_daily_puzzle_then_a_miss_then_a_blunder(launch, calendar, monkeypatch):
    monkeypatch.setattr(Puzzle, "is_twin_of", lambda *both: False)  # all the ladders are alike
    pilot = launch()
    pilot.go(To.PUZZLES)
    missed = position(pilot)
    pilot.press("Hint")
    remember_blunder(pilot.app.store.progress, CHARIOTS, *moves("a2a5 a2a0"))
    calendar.turn(1)
    pilot = launch()
    pilot.go(To.TODAY)
    assert "0 Day streak" in pilot.words() and "Daily puzzle · 1 of 3" in pilot.words()
    pilot.move("b2b9")
    assert "1 Day streak" in pilot.words()
    pilot.key("return")
    assert position(pilot) == missed
    pilot.move("b2b9")
    pilot.key("return")
    assert position(pilot) == CHARIOTS and arrows(pilot, theme.DANGER) == moves("a2a5")
    for code in (*language.codes(), language.ENGLISH):
        pilot.set(language=code, larger_text=True)
        pilot.frame()
        assert pilot.app.canvas.cut_short == [], code
    pilot.move("a2a1")
    see(pilot, "Yes, that is a good move")
    pilot.key("return")
    assert "Nothing more is due" in pilot.words() and "in 3 days" in pilot.words()
    pilot.key("escape")
    pilot.run(0.1)
    assert "1-day streak" in pilot.words()


def test_midnight_brings_a_new_puzzle_to_a_screen_that_was_done(pilot, calendar):
    pilot.go(To.TODAY)
    first = position(pilot)
    pilot.move("b2b9")
    pilot.press("Next")
    calendar.turn(1)
    pilot.run(0.1)
    assert position(pilot) != first
    pilot.move("b2b9")
    assert "2 Day streak" in pilot.words()


def test_skipping_is_not_being_done(pilot):
    pilot.go(To.TODAY)
    pilot.press("Skip")
    assert "still waiting" in pilot.words()
    pilot.press("Try again")
    assert "Daily puzzle" in pilot.words()
