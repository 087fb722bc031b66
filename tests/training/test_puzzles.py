from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from game.coach.tactics import trade
from game.rules import Game, Reason
from game.rules.moves import has_legal_move, legal_moves
from game.training.puzzles import (
    START_RATING,
    Prize,
    PuzzleRun,
    Rush,
    new_rating,
    next_puzzle,
    puzzles,
)


def lines_of(puzzle):
    return [puzzle.moves, *puzzle.alternatives]


def mates(length):
    return [p for p in puzzles() if p.goal is Prize.MATE and len(p.moves) == 2 * length - 1]


def test_the_set_is_large_and_varied():
    everything = puzzles()
    assert len({puzzle.id for puzzle in everything}) == len(everything) >= 300
    assert all(len(mates(length)) >= 15 for length in (1, 2, 3, 4))
    assert sum(puzzle.stalemate for puzzle in everything) >= 15
    assert sum(puzzle.goal is Prize.MATERIAL for puzzle in everything) >= 60
    workers = Counter(Game(p.fen).position.board[p.moves[0].origin].kind for p in everything)
    assert len(workers) == 7 and max(workers.values()) < len(everything) / 2


def test_every_line_of_every_puzzle_reaches_its_goal_by_the_rules():
    for puzzle in puzzles():
        for line in lines_of(puzzle):
            run = PuzzleRun(puzzle)
            for move in line[::2]:
                assert not run.solved and not run.game.outcome(), puzzle
                assert run.attempt(move).accepted, puzzle
            assert run.solved and tuple(run.game.moves) == line, puzzle
            assert len(line) == len(puzzle.moves), puzzle
            if puzzle.goal is Prize.MATERIAL:
                assert trade(run.game.positions[0], line).gain >= 3, puzzle
                continue
            winner, reason = run.game.outcome()
            assert winner is run.side and reason in (Reason.CHECKMATE, Reason.STALEMATE), puzzle
            if line == puzzle.moves:
                assert (reason is Reason.STALEMATE) == puzzle.stalemate, puzzle


def test_every_move_that_mates_at_once_is_a_stored_last_move():
    for puzzle in (puzzle for puzzle in puzzles() if puzzle.goal is Prize.MATE):
        lines = lines_of(puzzle)
        for played in {line[:ply] for line in lines for ply in range(0, len(line), 2)}:
            position = Game(puzzle.fen, played).position
            mating = {m for m in legal_moves(position) if not has_legal_move(position.after(m))}
            assert mating == {line[-1] for line in lines if line[:-1] == played}, puzzle


def test_a_wrong_move_changes_nothing():
    puzzle = mates(2)[0]
    run = PuzzleRun(puzzle)
    right = {line[0] for line in lines_of(puzzle)}
    assert run.attempt(next(move for move in run.game.legal_moves() if move not in right)) == (
        False,
        None,
    )
    assert not run.game.moves and run.solution() == list(puzzle.moves)


def test_the_defence_hint_and_solution_follow_an_alternative():
    puzzle, line = next(
        (p, line) for p in mates(2) for line in p.alternatives if line[0] != p.moves[0]
    )
    run = PuzzleRun(puzzle)
    assert run.hint() == puzzle.moves[0]
    assert run.attempt(line[0]) == (True, line[1]) and run.game.moves == list(line[:2])
    assert run.solution() == [run.hint()]
    assert run.attempt(run.hint()) == (True, None) and run.game.outcome().winner is run.side
    assert run.solved and run.solution() == []


def test_the_task_says_what_to_do():
    puzzle = replace(mates(2)[0], stalemate=False)
    assert str(puzzle.task) == "Mate in 2"
    assert str(replace(puzzle, stalemate=True).task) == "Win in 2 by leaving no legal move"
    assert str(replace(puzzle, goal=Prize.MATERIAL).task) == "Win material"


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


def test_the_rating_moves_further_for_a_surprise_and_for_a_newcomer():
    easy, hard = (replace(puzzles()[0], rating=rating) for rating in (400, 1200))
    assert new_rating(800, hard, True, 50) > new_rating(800, easy, True, 50) > 800
    assert new_rating(800, easy, False, 50) < new_rating(800, hard, False, 50) < 800
    assert new_rating(800, hard, True, 0) > new_rating(800, hard, True, 50)
    assert new_rating(100, easy, False, 0) == 100


def test_a_rush_gets_harder_without_repeats():
    rush, served = Rush(Random(3)), []
    for _ in range(25):
        served.append(rush.puzzle)
        rush.record(solved=True)
    assert rush.score == len(set(served)) == 25 and not rush.over
    assert served[0].rating + 300 < served[12].rating < served[24].rating - 300


def test_a_rush_ends_with_the_third_miss():
    rush = Rush(Random(4))
    for solved in (False, True, False, False, True):
        rush.record(solved)
    rush.update(10)
    assert rush.over and (rush.lives, rush.score, rush.seconds_left) == (0, 1, 180)


def test_a_rush_ends_after_three_minutes():
    rush = Rush(Random(5))
    rush.update(179.5)
    assert not rush.over
    rush.update(1)
    rush.record(solved=True)
    assert rush.over and (rush.seconds_left, rush.score) == (0, 0)
