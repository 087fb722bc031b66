from game.rules.points import point_name
from game.scenes.places import To
from tests.scenes.helpers import held, miss_puzzle, puzzle_shown, solve_puzzle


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
