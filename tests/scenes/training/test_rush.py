import pytest

from game.rules import Game
from game.rules.points import point_name
from game.scenes.places import To
from tests.scenes.helpers import held, miss_puzzle, position, puzzle_shown, solve_puzzle


def test_a_rush_ends_on_lives_or_time_and_keeps_the_best_score(pilot):
    pilot.go(To.RUSH)
    for attempt in (solve_puzzle, miss_puzzle, solve_puzzle, miss_puzzle, miss_puzzle):
        attempt(pilot)
    assert "A new best" in pilot.words()
    pilot.click(pilot.spot(point_name(puzzle_shown(pilot).moves[0].origin)))
    assert held(pilot) is None
    pilot.press("Try again")
    pilot.run(181)
    assert "Time is up" in pilot.words() and "Your best: 2" in pilot.words()


@pytest.mark.parametrize("speed", [60, 170])
def test_the_next_puzzle_comes_as_soon_at_any_speed_and_no_click_hurries_it(pilot, speed):
    pilot.set(animation_speed=speed)
    pilot.go(To.RUSH)
    puzzle = puzzle_shown(pilot)
    for move in puzzle.moves[::2]:
        pilot.move(move)
    pilot.click(pilot.spot("e5"))
    pilot.run(0.5)
    assert position(pilot) == Game(puzzle.fen, puzzle.moves).position
    pilot.run(0.15)
    assert puzzle_shown(pilot) != puzzle
