"""The coach, advised by engines with habits of their own."""

import os
import signal

import pytest

from game.bot import Engine, EngineError, Limits, Reply
from game.coach.adviser import Adviser
from game.coach.exercises.past_mistake import PastMistake, RetryJudge
from game.coach.hints import find_hint
from game.coach.review.analysis import Review
from game.coach.safety_check import find_danger
from game.engine import connection
from game.rules import Game, Side
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import game_of, moves
from tests.engine.stand_ins import stand_in
from tests.engine.test_scores import FORCED_AND_MATED

CHARIOTS = "3k5/9/9/9/8r/9/9/R8/9/4K4 w"


@pytest.fixture
def review(tmp_path):
    def review(manner, game):
        with Engine.external(stand_in(tmp_path, manner)) as engine:
            finish(job := Review(Adviser(engine), game), pause=0.002)
        return job

    return review


def unscored(move):
    return Reply(*moves(move), scored=False)


def test_a_review_switches_the_book_off(review):
    done = review("elephanteye", Game(moves=moves("h2e2")))
    assert all(0.2 < chance < 0.8 for chance in done.chances)


def test_book_moves_are_neither_plotted_nor_graded(review):
    done = review("book-bound", Game(moves=moves("h2e2 b9c7 h0g2")))
    assert [chance is None for chance in done.chances] == [True, True, False, False]
    assert [move is None for move in done.moves] == [True, True, False]
    assert done.progress == 1 and done.accuracy(Side.BLACK) is None


def test_a_review_without_any_score_says_so(review):
    with pytest.raises(EngineError, match="ElephantEye gave no score"):
        review("book-bound", Game(moves=moves("h2e2")))


@pytest.mark.parametrize(
    "game",
    [
        Game(CHARIOTS, moves("a2a1 i5i6 a1a2 i6i5 " * 3 + "a2a1 i5i6")),
        Game("3k5/9/9/9/9/9/9/9/4p4/4K4 w", moves("e0e1 d9d8 e1e0")),
    ],
    ids=["a fourth repetition", "no attackers"],
)
def test_a_review_goes_on_past(review, game):
    done = review("elephanteye", game)
    assert None not in done.chances and None not in done.moves


def test_a_chariot_given_away_in_a_lost_game_is_a_fault(review, tmp_path):
    (tmp_path / "pikafish.nnue").touch()  # its `wdl` says that the game is lost either way
    done = review("pikafish", Game("3k5/9/1c5c1/9/8r/9/9/R8/9/4K4 w", moves("a2a5")))
    assert (done.moves[0].best.score, done.moves[0].played.score) == (-800, -1700)
    assert done.moves[0].grade.is_fault


def test_a_side_that_is_mated_after_a_forced_move_has_no_chances(review):
    done = review("elephanteye", game_of(FORCED_AND_MATED))
    assert done.chances == pytest.approx([0])


def test_a_retry_is_not_judged_without_a_score():
    engine = ScriptedEngine({"": says("a2a0"), "a2a5": says("i5a5", 900), "a2a1": unscored("i5i4")})
    finish(done := Review(Adviser(engine), Game(CHARIOTS, moves("a2a5"))))
    retry = RetryJudge(done.adviser, PastMistake.from_review(done, 0))
    with pytest.raises(EngineError, match="gave no score"):
        finish(retry.refute(*moves("a2a1")))


def test_a_warning_needs_the_best_moves_score():
    engine = ScriptedEngine({"a2a5": says("i5a5", 1800), "": unscored("a2a0")})
    assert finish(find_danger(Adviser(engine), Game(CHARIOTS), *moves("a2a5"))) is None


def test_a_hint_needs_no_score():
    assert (
        finish(find_hint(Adviser(ScriptedEngine({"": unscored("h2e2")})), Game())).move.iccs()
        == "h2e2"
    )


@pytest.mark.skipif(os.name != "posix", reason="uses signals")
@pytest.mark.parametrize(
    "start", [find_hint, Review, lambda adviser, game: find_danger(adviser, game, *moves("h2e2"))]
)
def test_a_stalled_engine_ends_the_job(monkeypatch, start):
    with Engine.built_in(book=False) as engine:
        engine.ask(Game(), Limits(depth=1))
        engine.wait()
        os.kill(engine.pid, signal.SIGSTOP)
        monkeypatch.setattr(connection, "STOP_WAIT", 0.2)
        with pytest.raises(EngineError, match="did not answer in time"):
            finish(start(Adviser(engine), Game()), pause=0.002)
