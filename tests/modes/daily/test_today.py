import json
from datetime import date, timedelta
from itertools import combinations

import pytest

from game.coach.adviser import Adviser
from game.coach.exercises.puzzle_set import puzzles
from game.coach.exercises.second_try import SecondTry
from game.modes.daily.queue import DailyQueue, daily_puzzle
from game.modes.daily.streak import streak_on
from game.modes.daily.today import Today
from game.modes.puzzles.record import PUZZLES_RECORD
from game.profile import revisits
from game.profile.progress import Revisit
from game.profile.store import Store
from game.rules import Game
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import moves
from tests.modes.samples import ladder
from tests.modes.solving import solve, wrong_move

CHARIOTS = Game("3k5/9/9/9/8r/9/9/R8/9/4K4 w")


@pytest.fixture
def few(ship, calendar):
    """The first is too easy to be a daily puzzle."""
    return ship(*(ladder(number, 500 + number) for number in range(10)))


def queue(progress, script=None):
    return DailyQueue(progress, Adviser(ScriptedEngine(script)))


def after_the_daily(progress, script=None):
    today = queue(progress, script)
    if today.is_daily:
        today.advance()
    return today


def wait(progress, key="key"):
    return revisits.waiting(progress.value, revisits.today()).get(key)


def test_the_daily_puzzle_is_moderate_and_does_not_repeat_for_a_long_time():
    first = date(2026, 1, 1)
    served = [daily_puzzle(first + timedelta(day)) for day in range(0, 150, 5)]
    ratings = sorted(puzzle.rating for puzzle in puzzles())
    assert len(set(served)) == len(served)
    assert all(
        ratings[len(ratings) // 4] <= p.rating <= ratings[-len(ratings) // 4] for p in served
    )


def test_the_daily_puzzle_does_not_depend_on_progress(progress, few, calendar):
    for puzzle in few:
        revisits.reschedule(progress, puzzle.id, solved=False)
    calendar.turn(1)
    assert queue(progress).problem.puzzle == daily_puzzle(calendar.day)


@pytest.mark.parametrize(
    ("solved", "today", "streak"),
    [
        ([], 0, 0),
        ([1, 2, 3], 3, 3),
        ([1, 2, 3], 5, 3),  # a date was skipped
        ([1, 2, 3], 6, 0),
        ([1, 2, 3, 7, 8], 8, 2),
        ([1, 2, 3], 2, 3),  # a flight west
        ([1, 2, 4, 3], 3, 4),
        ([1, 2, 3], -400, 3),  # the clock has been reset
        ([1, 2, -400, -399, -398], 6, 5),  # and put right after three days
        ([1, 2, 900, 901, 902, 6], 6, 6),
        ([1, 2, 900, 20], 20, 1),
    ],
)
def test_a_streak_outlives_a_wrong_date_but_not_two_days_off(solved, today, streak):
    def day(number):
        return date(2026, 1, 1) + timedelta(number)

    assert streak_on([*map(day, solved)], day(today)) == streak


def test_a_miss_comes_back_after_1_3_7_and_21_days(progress, calendar):
    revisits.reschedule(progress, "key", solved=False)
    waits = []
    while (days_left := wait(progress)) is not None:
        waits.append(days_left)
        calendar.turn(days_left - 1)
        revisits.reschedule(progress, "key", solved=True)  # too early to count
        calendar.turn(1)
        revisits.reschedule(progress, "key", solved=True)
        revisits.reschedule(progress, "key", solved=True)  # as from a second window
    assert waits == [1, 3, 7, 21]
    revisits.reschedule(progress, "key", solved=False)
    assert wait(progress) == 1


def test_a_wrong_date_strands_nothing_and_earns_nothing(progress, calendar):
    calendar.turn(4000)
    revisits.reschedule(progress, "key", solved=False)
    calendar.turn(-1)
    assert wait(progress) == 2
    calendar.turn(-3999)
    assert wait(progress) == 0
    revisits.reschedule(progress, "key", solved=True)
    assert wait(progress) == 1


def test_a_day_counts_once_whatever_the_date_does(progress, few, calendar):
    first, second = queue(progress), queue(progress)
    solve(first.problem)
    solve(second.problem)
    assert len(progress.section(PUZZLES_RECORD).value.attempts[first.problem.puzzle.id]) == 1
    for turn in (1, -1, 1):
        calendar.turn(turn)
        if (today := queue(progress)).problem:
            solve(today.problem)
        assert Today(progress).streak == Today(progress).best_streak == 2


def test_a_daily_puzzle_finished_after_midnight_counts_for_its_own_day(progress, few, calendar):
    today, served_on = queue(progress), calendar.day
    calendar.turn(1)
    solve(today.problem)
    today.advance()
    assert today.solved_days == [served_on]
    assert today.is_daily and today.problem.puzzle == daily_puzzle(calendar.day)


def test_a_missed_daily_puzzle_keeps_the_streak_and_comes_back(progress, few, calendar):
    today = queue(progress)
    puzzle = today.problem.puzzle
    today.problem.give_up()
    today.advance()
    assert Today(progress).streak == 0 and today.problem.puzzle == puzzle
    solve(today.problem)
    assert Today(progress).streak == 1
    calendar.turn(1)
    assert after_the_daily(progress).problem.puzzle == puzzle


def test_a_hint_at_the_daily_puzzle_brings_it_back_as_a_miss_does(progress, few, calendar):
    (problem := queue(progress).problem).hint()
    solve(problem)
    assert wait(progress, problem.puzzle.id) == 1


def test_what_is_skipped_stays_due_and_what_is_missed_starts_again(progress, few, calendar):
    revisits.reschedule(progress, key := few[0].id, solved=False)
    calendar.turn(1)
    (today := after_the_daily(progress)).advance()
    assert today.problem is None and today.has_skipped
    solve(after_the_daily(progress).problem)
    calendar.turn(3)
    run = after_the_daily(progress).problem
    run.attempt(wrong_move(run))
    assert wait(progress, key) == 1


@pytest.mark.parametrize(("move", "days_left"), [("a2a1", 3), ("a2a5", 1)])
def test_a_blunder_is_kept_once_and_any_good_move_answers_it(
    progress, few, calendar, move, days_left
):
    revisits.remember_blunder(progress, CHARIOTS.position, *moves("a2a5 a2a0"))
    calendar.turn(1)
    revisits.remember_blunder(progress, CHARIOTS.position, *moves("a2a5 a2a0"))
    today = after_the_daily(progress, {"a2a5": says("i5a5", 900)})
    assert isinstance(today.problem, SecondTry) and not today.due
    feedback = finish(today.problem.attempt(*moves(move)))
    assert feedback.accepted == (days_left == 3) and wait(progress, CHARIOTS.fen()) == days_left


def opened(folder, fields):
    (folder / "progress.json").write_text(json.dumps({"version": 3, **fields}))
    store = Store(folder)
    store.close()
    return store.progress


def test_a_miss_from_version_3_is_due(tmp_path, few):
    attempts = {
        puzzle.id: [{"result": result, "day": "2026-01-01"}]
        for puzzle, result in zip(few, ("solved", "missed"), strict=False)
    }
    today = after_the_daily(opened(tmp_path, {"puzzle_attempts": {**attempts, few[2].id: []}}))
    assert today.problem.puzzle == few[1] and not today.due


def test_a_damaged_item_is_passed_over_and_nothing_else_is_lost(tmp_path, few):
    sound = {"played": "a2a5", "better": "a2a0"}
    blunders = {
        "no position": sound,
        Game().fen(): sound,
        few[0].fen: {"played": "b2b3", "better": "??"},
        few[1].fen: {"played": 7},
        CHARIOTS.fen(): sound,
    }
    revisits = {CHARIOTS.fen(): {"day": "never"}, "gone": {"day": "2026-01-01"}, "x": None}
    stored = {"blunders": blunders, "revisits": revisits, "daily_solved": [3, "2026-03-10"]}
    today = queue(progress := opened(tmp_path, {**stored, "best_rush": 12}))
    assert today.problem.start == CHARIOTS.position and not today.due
    assert (Today(progress).streak, progress.section(PUZZLES_RECORD).value.best_rush) == (1, 12)


def test_two_misses_that_are_near_twins_do_not_come_back_in_a_row(progress, calendar):
    one, twin = next(pair for pair in combinations(puzzles(), 2) if pair[0].is_twin_of(pair[1]))
    other = next(it for it in puzzles() if not it.is_twin_of(one))
    due = {puzzle.id: Revisit(date.min) for puzzle in (one, twin, other)}
    progress.update(lambda value: value.revisits.update(due))
    queue, served = DailyQueue(progress, None, with_daily=False), []
    while queue.problem:
        served.append(queue.problem.id)
        queue.advance()
    assert served == [one.id, other.id, twin.id]
