from random import Random

import pytest

from game.coach.ideas.themes import BasicTheme
from game.modes.worksheets.sources import Difficulty, theme_offer
from game.modes.worksheets.ticks import read_ticks, write_ticks
from game.rules import Game
from tests.modes.samples import ladder


@pytest.mark.parametrize(
    ("count", "difficulty", "places"),
    [
        (21, Difficulty.EASY, range(7)),
        (21, Difficulty.MEDIUM, range(7, 14)),
        (21, Difficulty.HARD, range(14, 21)),
        (8, Difficulty.HARD, range(2, 8)),
        (3, Difficulty.HARD, range(3)),
        (3, Difficulty.MIXED, range(3)),
        (13, Difficulty.MIXED, [0, 2, 4, 6, 8, 10, 1, 3, 5, 7, 9, 11, 12]),
    ],
)
def test_a_difficulty_is_a_third_of_a_theme_or_sheets_that_rise(ship, count, difficulty, places):
    graded = ship(*(ladder(n, rating=2000 - n) for n in range(count)))[::-1]
    offer = theme_offer(BasicTheme.MATE_IN_1, difficulty)
    assert [read().position for read in offer.problems] == [
        Game(graded[place].fen).position for place in places
    ]
    assert offer.ticked == set(range(1, min(count, 6) + 1))


@pytest.mark.parametrize("text", ["1-3, 7", " 3 – 1;7,", "１～３，７", "1至3、7", "1 2 3 7 7"])
def test_numbers_are_read_as_people_type_them(text):
    assert set().union(*read_ticks(text, 7)) == {1, 2, 3, 7}


@pytest.mark.parametrize("text", ["x", "1-", "-1", "1-2-3", "9" * 5000, "٣"])
def test_other_text_is_answered_with_an_example(text):
    assert str(read_ticks(text, 7)) == "Write numbers like this: 1-6, 12"


@pytest.mark.parametrize("text", ["0", "8", "1-999999999"])
def test_a_number_beyond_the_problems_is_refused(text):
    assert str(read_ticks(text, 7)) == "The numbers run from 1 to 7."


def test_written_ticks_read_back():
    assert write_ticks({12, 1, 2, 3}) == "1-3, 12"
    for size in range(30):
        ticks = set(Random(size).sample(range(1, 31), size))
        assert set().union(*read_ticks(write_ticks(ticks), 30)) == ticks
