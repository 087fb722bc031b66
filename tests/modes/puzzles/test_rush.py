from random import Random

from game.modes.puzzles.record import PUZZLES_RECORD
from game.modes.puzzles.rush import Rush
from game.profile import revisits
from tests.modes.solving import solve, wrong_move


def test_a_rush_gets_harder_without_repeats(progress):
    rush, served = Rush(progress, Random(3)), []
    for _ in range(25):
        served.append(rush.run.puzzle)
        solve(rush.run)
        rush.serve()
    best = progress.section(PUZZLES_RECORD).value.best_rush
    assert rush.score == len(set(served)) == best == 25 and not rush.over
    assert served[0].rating + 300 < served[12].rating < served[24].rating - 300


def test_a_miss_has_no_second_try_and_the_third_ends_the_rush(progress):
    rush = Rush(progress, Random(4))
    for solved in (False, True, False, False):
        rush.serve()
        if not solved:
            rush.run.attempt(wrong_move(rush.run))
        solve(rush.run)
    rush.update(10)
    assert rush.over and (rush.lives, rush.score, rush.seconds_left) == (0, 1, 180)
    assert rush.is_record and Rush(progress, Random(4)).best == 1


def test_a_rush_ends_after_three_minutes(progress):
    rush = Rush(progress, Random(5))
    rush.update(179.5)
    assert not rush.over
    rush.update(1)
    solve(rush.run)
    assert rush.over and (rush.seconds_left, rush.score) == (0, 0)


def test_each_three_in_a_row_earn_more_time_and_a_miss_starts_the_combo_again(progress):
    rush, earned = Rush(progress, Random(6)), []
    for solved in [True] * 14 + [False] + [True] * 3:
        solve(rush.run) if solved else rush.run.attempt(wrong_move(rush.run))
        earned.append(rush.earned)
        rush.serve()
    assert earned == [0, 0, 5, 0, 0, 10, 0, 0, 15, 0, 0, 15, 0, 0, 0, 0, 0, 5]
    assert (rush.combo, rush.seconds_left) == (3, 180 + sum(earned))


def test_a_miss_is_listed_and_comes_back_but_is_not_rated(progress, calendar):
    rush = Rush(progress, Random(7))
    assert not rush.run.attempt(wrong_move(rush.run)).accepted  # at once, with no engine
    assert rush.misses == [rush.run.puzzle]
    assert progress.section(PUZZLES_RECORD).value.rating is None
    assert revisits.waiting(progress.value, calendar.day) == {rush.run.puzzle.id: 1}
