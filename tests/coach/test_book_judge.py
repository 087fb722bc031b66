"""The proofs and the judging of moves that are not a book's."""

from random import Random

import pytest

from game.bot.search.mates import MateProver, OutOfPositionsError
from game.coach.adviser import Adviser
from game.coach.exercises.book_problem import BookProblem
from game.coach.exercises.book_run import BookRun
from game.coach.exercises.problem import PuzzleResult
from game.coach.exercises.puzzle_set import PuzzleGoal, puzzles
from game.engine.request import EngineError
from game.language import Phrase
from game.records import Record
from game.rules import START_FEN, Game
from game.rules.moves import legal_moves
from game.system.tasks import Task, run_through
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import fen_of, moves

LONG = fen_of("""
    . . . a . k . . .
    . . . . a . . . .
    . . . . . . R . .
    . . . . p . . . .
    p . . . N . . . .
    . . B . . . . . .
    . . n . . . P . .
    B . . A . . . . .
    . . . . A . . . .
    . . . K . . . . .
""")
LONG_LINE = "g7g9 f9f8 e5g6 f8f7 g9g7 f7f8 g7g8 f8f9 g8g9"
SHORT_DEFENCE = "3akaR2/9/2r2R3/9/4p4/1p4B2/8p/1C3A3/9/3N1KB2 w"
QUIET_MATE = "h2e2 h7e7 e2e6 e7e3 b2b4 e3f3 b4e4"
LADDER = "4k4/9/9/9/9/9/9/1R7/R8/3K5 w"


def run_of(fen, line, script=None):
    problem = BookProblem.from_record(Record({}, Game(fen, moves(line))))
    return BookRun(problem, Adviser(ScriptedEngine(script)))


def attempt(run, text):
    for move in moves(text):
        feedback = run.attempt(move)
        feedback = finish(feedback) if isinstance(feedback, Task) else feedback
    return feedback


def shortest(position, most, checks_only=False, budget=100_000):
    prover = MateProver(checks_only)
    prover.budget = budget
    return run_through(prover.shortest(position, most))


@pytest.mark.parametrize("by_stalemate", [False, True])
def test_the_prover_finds_just_the_first_moves_that_the_puzzles_list(by_stalemate):
    mates = [it for it in puzzles() if it.goal is PuzzleGoal.MATE and len(it.moves) <= 5]
    for puzzle in Random(1).sample([it for it in mates if it.stalemate == by_stalemate], 6):
        start, left = Game(puzzle.fen).position, len(puzzle.moves) // 2
        found = {it for it in legal_moves(start) if shortest(start.after(it), left) is not None}
        assert found == {line[0] for line in (puzzle.moves, *puzzle.alternatives)}


def test_a_proof_stops_when_its_budget_is_spent():
    after = Game(LONG, moves("g7g9")).position
    assert shortest(after, 4, checks_only=True) == 4
    assert shortest(after, 3, checks_only=True) is None
    with pytest.raises(OutOfPositionsError):
        shortest(after, 4, checks_only=True, budget=2)


def test_a_long_mate_takes_another_check_late_in_the_line():
    run = run_of(LONG, LONG_LINE)
    assert str(run.task) == "Mate in 5 by continuous check"
    assert attempt(run, "g7g9 e5g6 g9g7 g7i7").reply == moves("f8f9")[0]
    assert attempt(run, "i7i9").reward and run.result is PuzzleResult.SOLVED


def test_the_authors_move_is_right_though_it_is_slow_and_so_is_a_faster_one():
    slow = "a1a7 e9f9 a7a8 f9e9 b2b9"
    for played in ("a1a7 a7a8 b2b9", "b2b8 a1a9"):
        run = run_of(LADDER, slow)
        assert attempt(run, played).reward and run.result is PuzzleResult.SOLVED


def test_a_slower_mate_is_a_miss():
    run = run_of(LADDER, "a1a8 e9f9 b2b9")
    feedback = attempt(run, "b2b7")
    assert "more slowly" in str(feedback.message) and run.result is PuzzleResult.MISSED


def test_a_mate_as_quick_as_the_authors_is_right_where_his_defence_is_not_the_longest():
    assert shortest(Game(SHORT_DEFENCE, moves("b2e2")).position, 2) == 2
    run = run_of(SHORT_DEFENCE, "b2e2 d9e8 f7f9")
    assert attempt(run, "f7f9").accepted and run.moves_needed == 3
    while not run.solved:
        run.attempt(run.hint())
    assert run.moves_made == 3 and not legal_moves(run.position)


def test_a_slower_mate_is_no_miss_where_the_books_own_count_is_wrong():
    run = run_of(SHORT_DEFENCE, "b2e2 d9e8 f7f9", {"f7c7": says("e9e8", -900)})
    assert not attempt(run, "f7c7").accepted and run.result is None


@pytest.mark.parametrize(
    ("score", "mate", "result"), [(-900, None, None), (0, -9, None), (0, None, PuzzleResult.MISSED)]
)
def test_leaving_the_checks_is_a_miss_unless_a_quiet_mate_may_be_as_quick(score, mate, result):
    run = run_of(LONG, LONG_LINE, {"d0e0": says("a5a4", score, mate)})
    assert not attempt(run, "d0e0").accepted and run.result is result


def test_a_proof_refutes_a_move_though_the_engine_fails():
    run = run_of(LONG, LONG_LINE, {"g7f7": EngineError(Phrase("gone"))})
    feedback = attempt(run, "g7f7")
    assert feedback.reply == moves("e8f7")[0] and run.result is PuzzleResult.MISSED


@pytest.mark.parametrize(
    ("answer", "accepted", "result"),
    [
        (says("a6a5", 20), False, None),
        (says("a6a5", mate=3), False, PuzzleResult.MISSED),
        (says("a6a5 " + QUIET_MATE, mate=-4), True, None),
    ],
    ids=["undecided", "is mated", "mates"],
)
def test_a_long_mate_with_quiet_moves_is_left_to_the_engine(answer, accepted, result):
    run = run_of(START_FEN, "i0i1 a6a5 " + QUIET_MATE, {"a0a1": answer})
    feedback = attempt(run, "a0a1")
    assert (feedback.accepted, run.result) == (accepted, result)
    assert bool(feedback.reply) == bool(accepted or result)
