from dataclasses import replace
from datetime import date
from random import Random

from game.storage.progress import PuzzleResult
from game.training.puzzles import puzzles
from game.training.rating import START_RATING, RatedPuzzles, new_rating
from tests.training.solving import solve, wrong_move


def test_the_rating_moves_further_for_a_surprise_and_for_a_newcomer():
    easy, hard = (replace(puzzles()[0], rating=rating) for rating in (400, 1200))
    assert new_rating(800, hard, True, 50) > new_rating(800, easy, True, 50) > 800
    assert new_rating(800, easy, False, 50) < new_rating(800, hard, False, 50) < 800
    assert new_rating(800, hard, True, 0) > new_rating(800, hard, True, 50)
    assert new_rating(100, easy, False, 0) == 100


def test_each_puzzle_is_rated_once_and_kept_with_its_result_and_day(progress):
    rated, began = RatedPuzzles(progress, Random(1)), date.today()
    first = rated.run.puzzle
    solve(rated.run)
    raised = rated.rating
    rated.serve()
    assert rated.change is None
    rated.run.attempt(wrong_move(rated.run))
    solve(rated.run)
    assert START_RATING < raised > rated.rating == raised + rated.change
    (won,), (lost,) = (progress.value.puzzle_attempts[p.id] for p in (first, rated.run.puzzle))
    assert (won.result, lost.result) == (PuzzleResult.SOLVED, PuzzleResult.MISSED)
    assert began <= won.day <= lost.day <= date.today()


def test_a_skipped_puzzle_leaves_no_trace(progress):
    RatedPuzzles(progress, Random(1)).serve()
    assert (progress.value.puzzle_rating, progress.value.puzzle_attempts) == (None, {})
