from dataclasses import replace
from random import Random

import pytest

from game.coach.exercises.problem import PuzzleResult
from game.coach.exercises.puzzle_set import PuzzleGoal, puzzles
from game.modes.puzzles.puzzle_rating import START_RATING
from game.modes.puzzles.puzzles import PuzzleRun
from game.modes.puzzles.serving import next_puzzle
from game.rules import Game
from game.rules.moves import has_legal_move
from tests.modes.solving import solve, wrong_move


def mates(length):
    return [p for p in puzzles() if p.goal is PuzzleGoal.MATE and len(p.moves) == 2 * length - 1]


def test_a_wrong_move_changes_nothing():
    run = PuzzleRun(mates(2)[0])
    assert not run.attempt(wrong_move(run)).accepted
    assert run.position == run.start and run.hint() == run.puzzle.moves[0]


def test_the_defence_and_the_hint_follow_an_alternative():
    puzzle, line = next(
        (p, line) for p in mates(2) for line in p.alternatives if line[0] != p.moves[0]
    )
    run = PuzzleRun(puzzle)
    assert run.hint() == puzzle.moves[0]
    assert run.attempt(line[0]).reply == line[1]
    assert run.position == Game(puzzle.fen, line[:2]).position
    assert run.attempt(run.hint()).reward and not has_legal_move(run.position)
    assert run.solved and run.hint() is None


def test_the_task_says_what_to_do():
    puzzle = replace(mates(2)[0], stalemate=False)
    assert str(puzzle.task) == f"Mate in 2 for {Game(puzzle.fen).position.turn.title()}"
    assert str(replace(puzzle, stalemate=True).task) == "Win in 2 by leaving no legal move"
    assert str(replace(puzzle, goal=PuzzleGoal.MATERIAL).task) == "Win material"


def test_an_id_depends_on_the_position_alone():
    puzzle = puzzles()[0]
    renumbered = puzzle.fen.replace(" 0 1", " 4 30")
    assert renumbered != puzzle.fen
    assert replace(puzzle, rating=1, fen=renumbered).id == puzzle.id


@pytest.mark.parametrize("rating", [500, START_RATING, 1300])
def test_the_next_puzzle_is_near_the_rating(rating):
    assert abs(next_puzzle(rating, set(), Random(1)).rating - rating) <= 100


def test_no_puzzle_returns_until_all_have_been_seen():
    seen, rng = set(), Random(2)
    for _ in puzzles():
        seen.add(next_puzzle(START_RATING, seen, rng).id)
    assert len(seen) == len(puzzles())
    assert next_puzzle(START_RATING, seen, rng).id in seen


@pytest.mark.parametrize(
    ("first_try", "result"),
    [
        (lambda run: None, PuzzleResult.SOLVED),
        (lambda run: run.attempt(wrong_move(run)), PuzzleResult.MISSED),
        (PuzzleRun.hint, PuzzleResult.HINTED),
        (PuzzleRun.give_up, PuzzleResult.GIVEN_UP),
    ],
)
def test_only_the_first_try_has_a_result(first_try, result):
    results = []
    first_try(run := PuzzleRun(mates(2)[0], results.append))
    solve(run)
    run.give_up()
    assert results == [result]
