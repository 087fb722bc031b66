from dataclasses import replace
from random import Random

from game.coach.exercises.problem import PuzzleResult
from game.coach.exercises.puzzle_set import puzzles
from game.coach.ideas.tactic_names import TacticKind
from game.modes.puzzles.puzzle_rating import (
    START_RATING,
    WARM_UP,
    RatedPuzzles,
    new_rating,
    theme_scores,
    weak_themes,
)
from game.modes.puzzles.record import PUZZLES_RECORD, Attempt, PuzzlesRecord
from game.profile import revisits
from tests.modes.samples import ladder
from tests.modes.solving import solve, wrong_move


def work_through(rated, results):
    """The puzzles that were served."""
    served = []
    for solved in results:
        served.append(rated.run.puzzle)
        solve(rated.run) if solved else rated.run.attempt(wrong_move(rated.run))
        rated.serve()
    return served


def rate(progress, rating):
    progress.section(PUZZLES_RECORD).become(PuzzlesRecord(rating))


def test_the_rating_moves_further_for_a_surprise_and_rises_further_for_a_newcomer():
    easy, hard = (replace(puzzles()[0], rating=rating) for rating in (400, 1200))
    assert new_rating(800, hard, True, 50, 0) > new_rating(800, easy, True, 50, 0) > 800
    assert new_rating(800, easy, False, 50, 0) < new_rating(800, hard, False, 50, 0) < 800
    assert new_rating(800, hard, True, 3, 0) > new_rating(800, hard, True, 3, 3) > 850
    assert new_rating(800, easy, False, 0, 0) == new_rating(800, easy, False, 50, 0)
    assert new_rating(100, easy, False, 0, 0) == 100


def test_a_newcomer_gets_the_easiest_puzzles_of_one_move_and_loses_nothing(progress):
    rated = RatedPuzzles(progress, Random(1))
    served = work_through(rated, [False] * 5)
    assert rated.rating == START_RATING
    served += work_through(rated, [True] * WARM_UP)
    tasks = [str(puzzle.task).split(" for ")[0] for puzzle in served]
    assert tasks == (["Mate in 1"] * 4 + ["Win material"]) * 2
    assert len(set(served)) == 10 and all(puzzle.rating <= 370 for puzzle in served)
    before = rated.rating
    work_through(rated, [False] * 5)
    assert 0 < before - rated.rating <= 100


def test_a_strong_player_climbs_quickly(progress):
    work_through(rated := RatedPuzzles(progress, Random(1)), [True] * 15)
    assert rated.rating > 1200


def test_an_earlier_rating_is_kept_and_needs_no_warm_up(progress):
    rate(progress, 1250)
    rated = RatedPuzzles(progress, Random(1))
    assert rated.rating == 1250 and abs(rated.run.puzzle.rating - 1250) < 100


def test_each_puzzle_is_rated_once_and_kept_with_its_result_and_day(progress, calendar):
    rate(progress, 900)
    rated = RatedPuzzles(progress, Random(1))
    (first,) = work_through(rated, [True])
    raised, second = rated.rating, rated.run.puzzle
    assert rated.change is None
    rated.run.attempt(wrong_move(rated.run))
    solve(rated.run)
    assert 900 < raised > rated.rating == raised + rated.change
    assert progress.section(PUZZLES_RECORD).value.attempts == {
        first.id: [Attempt(PuzzleResult.SOLVED, calendar.day)],
        second.id: [Attempt(PuzzleResult.MISSED, calendar.day)],
    }
    assert revisits.waiting(progress.value, calendar.day) == {second.id: 1}


def test_a_skipped_puzzle_counts_for_nothing_and_gives_way_to_another(progress):
    rated = RatedPuzzles(progress, Random(1))
    skipped = rated.run.puzzle
    rated.serve()
    assert rated.run.puzzle != skipped
    assert progress.section(PUZZLES_RECORD).value == PuzzlesRecord(
        served=[skipped.id, rated.run.puzzle.id]
    )


def test_a_small_theme_comes_round_again_unrated(progress, ship):
    fork, _ = ship(ladder(0, themes=["fork"]), ladder(1))
    rated = RatedPuzzles(progress, Random(1), theme=TacticKind.FORK)
    work_through(rated, [True])
    raised = rated.rating
    assert work_through(rated, [True, False]) == [fork, fork] and rated.rating == raised


def test_a_theme_is_weak_after_several_misses_and_until_they_are_made_good(progress, ship):
    themes = ["fork"] * 3 + ["pin"] * 4 + ["skewer"] * 2
    ship(*(ladder(number, themes=[name]) for number, name in enumerate(themes)))

    def practise(theme, results):
        work_through(RatedPuzzles(progress, Random(1), theme=theme), results)
        return [score.theme for score in weak_themes(theme_scores(progress))]

    assert practise(TacticKind.SKEWER, [False, False]) == []
    assert practise(TacticKind.FORK, [False, True, False]) == [TacticKind.FORK]
    assert practise(TacticKind.PIN, [False] * 4) == [TacticKind.PIN, TacticKind.FORK]
    assert practise(TacticKind.PIN, [True] * 4) == [TacticKind.FORK]
