import pytest

from game.rules import Game
from game.rules.points import point_name
from game.scenes.places import To
from game.ui.board.view import BoardView
from game.ui.core.audio import Sound
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Heading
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


def start(pilot):
    pilot.go(To.RUSH)
    pilot.key("return")


def big_number(pilot):
    return max(pilot.every(Heading), key=lambda each: each.size).text


def test_nothing_runs_until_the_player_starts(pilot):
    pilot.go(To.RUSH)
    pilot.run(200)
    assert "3:00" in pilot.words() and "3 lives" in pilot.words() and not pilot.find(BoardView)


def test_the_score_counts_up_and_then_a_record_is_celebrated_with_its_new_seals(pilot, ship):
    ship(*map(ladder, range(9)))
    start(pilot)
    pilot.run(3.1)
    for move in ["b2b9"] * 4 + ["b2e2"] * 3:
        pilot.move(move)
        pilot.run(0.7)
    assert pilot.find(BoardView), "the last move can still be seen"
    heard, shown = listen(pilot), []
    pilot.until(lambda: not pilot.find(BoardView))
    while "A new best" not in pilot.words():
        shown.append(big_number(pilot))
        pilot.run(0.05)
    assert list(dict.fromkeys(shown)) == ["0", "1", "2", "3", "4"]
    assert heard.count(Sound.WIN) == 1 and "New seal!" in pilot.words()
    assert [str(each.label) for each in pilot.every(Button) if each.primary] == ["Again"]


def test_a_rush_ends_on_lives_or_time_and_keeps_the_best_score(pilot):
    start(pilot)
    pilot.run(3.1)
    for attempt in (solve_puzzle, miss_puzzle, solve_puzzle, miss_puzzle, miss_puzzle):
        attempt(pilot)
    pilot.run(1.5)
    assert "Out of lives 2 A new best" in pilot.words()
    pilot.press("Again")
    pilot.run(183.3)
    pilot.click(pilot.spot(point_name(puzzle_shown(pilot).moves[0].origin)))
    assert held(pilot) is None
    pilot.run(2.5)
    assert "Out of time 0 Your best: 2" in pilot.words()


@pytest.mark.parametrize("speed", [60, 170])
def test_the_next_puzzle_comes_as_soon_at_any_speed_and_no_click_hurries_it(pilot, speed):
    pilot.set(animation_speed=speed)
    start(pilot)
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
    start(pilot)
    for number in "321":
        assert f"{number} Rush 3:00" in pilot.words() and position(pilot) == Game().position
        pilot.move("h2e2")
        pilot.run(0.95)
    pilot.run(0.2)
    assert str(puzzle_shown(pilot).task) in pilot.words()


def test_a_combo_is_seen_and_heard_and_a_miss_can_be_replayed(pilot, ship, coach):
    ship(*map(ladder, range(8)))
    start(pilot)
    pilot.run(3.1)
    heard, seen = listen(pilot), []
    for move in ["b2b9"] * 3 + ["b2e2"] * 3:
        seen.append(position(pilot))
        pilot.move(move)
        if len(seen) == 3:
            assert "+5 s Combo: 3" in pilot.words() and "3:04" in pilot.words()
        pilot.run(0.7)
    pilot.run(2)
    assert heard.count(Sound.COMBO) == 1 and coach.asked == []
    pilot.press("2. Mate in 1 for Red")
    assert position(pilot) == seen[4]
    pilot.move("b2e2")
    see(pilot, "not mate")
    pilot.key("escape")
    assert "Replay what you missed" in pilot.words()


def test_stray_keys_on_the_start_page_do_not_go_to_the_hidden_board(pilot):
    pilot.go(To.RUSH)
    pilot.key("h", "2", "return")
    assert "Get ready" not in pilot.words(), "that Enter only ended the typing"
    pilot.key("return")
    assert "Get ready" in pilot.words()
