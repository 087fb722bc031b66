import pytest

from game.coach.adviser import Adviser
from game.modes.guess.comparison import compare_guess
from game.modes.guess.guess_run import GuessPlan, GuessRun, Transition
from game.modes.guess.score import GuessResult
from game.records import Record
from game.records.record import record_from_tree
from game.records.trees.marks import BLUNDER, DUBIOUS, GOOD, INTERESTING, MISTAKE
from game.records.trees.node import Node, moves_of
from game.rules import START_FEN, Game, Move, Side
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import moves

REPERTOIRE = (
    "h2e2 h9g7 h0g2 i9h9 i0h0",
    "h2e2 h9g7 h0g2 g6g5 c3c4 b9c7",
    "h2e2 h7e7 b0c2",
    "h2e2 c6c5",
)


def record(*lines, fen=START_FEN, **marks):
    root = Node()
    for line in lines:
        node = root
        for move in moves(line):
            node = node.child_by(move) or node.add(move)
            node.marks = (marks[move.iccs()],) if move.iccs() in marks else ()
    return record_from_tree({}, Game(fen, moves_of(root.continuation())), root)


def run_of(*lines, side=Side.RED, after="", **options):
    return GuessRun(GuessPlan(record(*lines, **options), side, moves(after)))


def play_through(run, **instead):
    """What was asked for, and each way back. `instead` holds guesses that are made once."""
    seen = []
    while not run.over:
        assert run.game.moves == moves_of(run.place.path())
        if run.asks:
            seen.append(answer := run.answer.iccs())
            run.guess(Move.from_iccs(instead.pop(answer, answer)))
        elif (transition := run.advance()) not in (None, Transition.REPLY):
            seen.append(transition)
    return seen


def test_a_game_is_scored_move_by_move_and_its_misses_do_not_come_back():
    run = run_of("h2e2 h9g7 h0g2 i9h9 i0h0 c6c5 h0h6")
    assert play_through(run, i0h0="a3a4") == ["h2e2", "h0g2", "i0h0", "h0h6"]
    score = run.score
    assert (score.points, score.possible, score.streak, score.best_streak) == (6, 8, 1, 2)
    assert score.stars == [True, True, False]


def test_every_reply_is_visited_and_no_shared_move_is_asked_twice():
    run, other = run_of(*REPERTOIRE), Transition.OTHER_REPLY
    assert run.questions_left == 5
    assert play_through(run) == ["h2e2", "h0g2", "i0h0", other, "c3c4", other, "b0c2", other]
    assert (run.score.points, run.questions_left, run.lines) == (10, 0, 4)


def test_a_repertoires_misses_come_back_once_and_change_no_score():
    run = run_of(*REPERTOIRE)
    seen = play_through(run, h2e2="a3a4", c3c4="a3a4")
    assert seen[-4:] == [Transition.MISS, "h2e2", Transition.MISS, "c3c4"]
    assert (run.score.points, run.score.possible) == (6, 10)
    retry = GuessRun(run.plan, run.score.misses)
    assert retry.questions_left == 2
    assert play_through(retry, c3c4="i3i4") == ["h2e2", Transition.MISS, "c3c4"]
    assert (retry.score.points, retry.score.misses) == (2, run.score.misses[1:])


@pytest.mark.parametrize("mark", [GOOD, INTERESTING])
def test_an_own_alternative_is_followed_and_then_the_main_line_goes_on(mark):
    run = run_of("h2e2 h9g7 h0g2", "c3c4 g6g5 b0c2", "g0e2 a6a5 a3a4", c3c4=mark)
    assert play_through(run, h2e2="c3c4") == ["h2e2", "b0c2", Transition.MAIN_LINE, "h0g2"]
    assert run.score.results == [GuessResult.RIGHT] * 3


@pytest.mark.parametrize("mark", [MISTAKE, BLUNDER, DUBIOUS])
def test_an_alternative_that_is_marked_bad_is_a_miss(mark):
    run = run_of("h2e2 h9g7", "h2h9 i9h9", h2h9=mark)
    assert run.guess(*moves("h2h9")).result is GuessResult.MARKED_BAD
    assert (run.game.moves, run.score.points) == (moves("h2e2"), 0)


def test_a_games_own_bad_move_earns_half_where_a_better_is_given():
    run = run_of("h2h9 i9h9", "h2e2", h2h9=BLUNDER)
    assert run.answer.iccs() == "h2e2"
    graded = run.guess(*moves("h2h9"))
    assert (graded.result.points, graded.better.move.iccs()) == (1, "h2e2")
    assert run_of("h2h9", h2h9=BLUNDER).guess(*moves("h2h9")).result is GuessResult.RIGHT


def test_help_costs_points_for_that_move_only():
    run = run_of("h2e2 h9g7 h0g2 i9h9 i0h0 c6c5 h0h6")
    run.guess(run.hint())
    for guess in [
        (Move.from_iccs("h0g2"),),
        (Move.from_iccs("a3a4"), GuessResult.AS_GOOD),
        (None,),
    ]:
        run.advance()
        run.guess(*guess)
    assert run.score.results == [
        GuessResult.HINTED,
        GuessResult.RIGHT,
        GuessResult.AS_GOOD,
        GuessResult.SHOWN,
    ]
    assert (run.score.points, len(run.score.misses)) == (4, 3)


def test_either_side_from_any_place_and_with_black_first():
    assert play_through(run_of(*REPERTOIRE, side=Side.BLACK)) == ["h9g7", "i9h9"]
    assert play_through(run_of(*REPERTOIRE, after="h2e2 h7e7")) == ["b0c2"]
    assert play_through(run_of("h2e2 h9g7", after="h2e2 h9g7")) == ["h2e2"]
    black_first = START_FEN.replace(" w ", " b ")
    assert play_through(run_of("h7e7 h0g2 h9g7", fen=black_first)) == ["h0g2"]
    assert play_through(GuessRun(GuessPlan(Record(), Side.RED))) == []


def test_a_line_deeper_than_python_can_recurse():
    run = run_of("h0g2 h9g7 g2h0 g7h9 " * 300)
    assert run.questions_left == 600
    while not run.over:
        if run.asks:
            run.guess(run.answer)
        run.advance()
    assert run.score.best_streak == 600


@pytest.mark.parametrize(
    ("reply_score", "result"),
    [(-90, GuessResult.AS_GOOD), (-15, GuessResult.AS_GOOD), (0, GuessResult.MISSED)],
)
def test_the_engine_compares_a_guess_with_the_answer(reply_score, result):
    engine = ScriptedEngine({"c3c4": says("g6g5", reply_score), "h2e2": says("h9g7", -30)})
    assert finish(compare_guess(Adviser(engine), Game(), *moves("c3c4 h2e2"))) is result


@pytest.mark.parametrize(("mate", "result"), [(-2, GuessResult.WINS), (-3, GuessResult.AS_GOOD)])
def test_a_mate_that_is_as_quick_as_the_records_earns_full_marks(mate, result):
    engine = ScriptedEngine({"c3c4": says("g6g5", mate=mate), "h2e2": says("h9g7", mate=-2)})
    assert finish(compare_guess(Adviser(engine), Game(), *moves("c3c4 h2e2"))) is result
