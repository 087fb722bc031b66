from random import Random

from game.training.rush import Rush
from tests.training.solving import solve, wrong_move


def test_a_rush_gets_harder_without_repeats(progress):
    rush, served = Rush(progress, Random(3)), []
    for _ in range(25):
        served.append(rush.run.puzzle)
        solve(rush.run)
        rush.serve()
    assert rush.score == len(set(served)) == progress.value.best_rush == 25 and not rush.over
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
