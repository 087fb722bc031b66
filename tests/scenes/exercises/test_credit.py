import pytest

from game.modes.puzzles.puzzles import PuzzleRun
from game.profile import activity
from game.profile.activity import Deed
from game.scenes.places import To, ToRetry
from tests.modes.samples import ladder

pytestmark = pytest.mark.usefixtures("calendar", "coach")


def seals(pilot):
    return {name: mate.count for name, mate in pilot.app.store.progress.value.mates.items()}


def test_a_mate_counts_once_for_each_puzzle_and_only_a_new_seal_is_announced(
    launch, ship, calendar
):
    first, second = ship(ladder(0), ladder(1))
    for puzzle, count, is_new in ((first, 1, True), (first, 1, False), (second, 2, False)):
        (pilot := launch()).go(ToRetry([PuzzleRun(puzzle)]))
        pilot.move("b2b9")
        assert seals(pilot) == {"double chariots": count}
        assert ("Double chariots New seal!" in pilot.words()) == is_new
        assert activity.read(pilot.app.store.progress).count(Deed.PUZZLE, calendar.day) == count
    pilot.go(To.NAMED_MATES)
    assert "Your latest" in pilot.words()


@pytest.mark.parametrize("presses", [["Solution"], ["Hint", "Which move?"]])
def test_an_answer_that_was_shown_earns_no_seal_until_another_day(pilot, ship, calendar, presses):
    (puzzle,) = ship(ladder())
    pilot.go(ToRetry([PuzzleRun(puzzle)]))
    for label in presses:
        pilot.press(label)
    pilot.run(3)
    for expected in ({}, {"double chariots": 1}):
        pilot.go(ToRetry([PuzzleRun(puzzle)]))
        pilot.move("b2b9")
        assert "Solved!" in pilot.words() and seals(pilot) == expected
        calendar.turn(1)


def test_the_daily_puzzle_earns_a_seal_even_after_a_first_hint(pilot, ship):
    ship(*(ladder(number, 500 + number) for number in range(10)))
    pilot.go(To.TODAY)
    pilot.press("Hint")
    pilot.move("b2b9")
    assert seals(pilot) == {"double chariots": 1} and "New seal!" in pilot.words()
