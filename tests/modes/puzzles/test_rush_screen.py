import pytest

from game.rules import Game
from game.rules.points import point_name
from game.scenes.places import To
from game.ui.core.audio import Sound
from tests.modes.samples import ladder
from tests.scenes.helpers import (
    held,
    listen,
    miss_puzzle,
    position,
    puzzle_shown,
    see,
    solve_puzzle,
)


def test_a_rush_ends_on_lives_or_time_and_keeps_the_best_score(pilot):
    pilot.go(To.RUSH)
    pilot.run(3.1)
    for attempt in (solve_puzzle, miss_puzzle, solve_puzzle, miss_puzzle, miss_puzzle):
        attempt(pilot)
    assert "A new best" in pilot.words()
    pilot.click(pilot.spot(point_name(puzzle_shown(pilot).moves[0].origin)))
    assert held(pilot) is None
    pilot.press("Try again")
    pilot.run(184)
    assert "Time is up" in pilot.words() and "Your best: 2" in pilot.words()


@pytest.mark.parametrize("speed", [60, 170])
def test_the_next_puzzle_comes_as_soon_at_any_speed_and_no_click_hurries_it(pilot, speed):
    pilot.set(animation_speed=speed)
    pilot.go(To.RUSH)
    pilot.run(3.1)
    puzzle = puzzle_shown(pilot)
    for move in puzzle.moves[::2]:
        pilot.move(move)
    pilot.click(pilot.spot("e5"))
    pilot.run(0.5)
    assert position(pilot) == Game(puzzle.fen, puzzle.moves).position
    pilot.run(0.15)
    assert puzzle_shown(pilot) != puzzle


def test_the_countdown_hides_the_puzzle_and_costs_no_time(pilot):
    pilot.go(To.RUSH)
    for number in "321":
        assert f"{number} Rush 3:00" in pilot.words() and position(pilot) == Game().position
        pilot.move("h2e2")
        pilot.run(0.95)
    pilot.run(0.2)
    assert str(puzzle_shown(pilot).task) in pilot.words()


def test_a_combo_is_seen_and_heard_and_a_miss_can_be_replayed(pilot, ship, coach):
    ship(*map(ladder, range(8)))
    pilot.go(To.RUSH)
    pilot.run(3.1)
    heard, seen = listen(pilot), []
    for move in ["b2b9"] * 3 + ["b2e2"] * 3:
        seen.append(position(pilot))
        pilot.move(move)
        if len(seen) == 3:
            assert "+5 s Combo: 3" in pilot.words() and "3:04" in pilot.words()
        pilot.run(0.7)
    assert heard.count(Sound.COMBO) == 1 and coach.asked == []
    pilot.press("2. Mate in 1 for Red")
    assert position(pilot) == seen[4]
    pilot.move("b2e2")
    see(pilot, "not mate")
    pilot.key("escape")
    assert "Replay what you missed" in pilot.words()
