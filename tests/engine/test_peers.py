"""The habits of ElephantEye and Pikafish, through stand-ins."""

import pytest

from game.bot import Engine, Limits
from game.coach.review import winning_chances
from game.engine.dialect import Dialect
from game.engine.request import MATE_BOUND
from game.rules import Game, Move
from tests.diagrams import moves
from tests.engine.stand_ins import stand_in, until

CENTRAL_CANNON = Move.from_iccs("h2e2")


@pytest.fixture
def elephanteye(tmp_path):
    with Engine.external(stand_in(tmp_path, "elephanteye")) as engine:
        yield engine


def answer(engine, played="", **limits):
    engine.ask(Game(moves=moves(played)), Limits(**limits))
    return engine.wait()


def test_a_book_weight_is_no_score(elephanteye):
    reply = answer(elephanteye)
    assert (reply.move, reply.score, reply.mate, reply.scored) == (CENTRAL_CANNON, 0, None, False)


def test_the_book_is_off_for_just_the_requests_that_ask(elephanteye):
    replies = [answer(elephanteye, book=book) for book in (False, False, True, False)]
    assert [reply.scored for reply in replies] == [True, True, False, True]


def test_our_own_book_can_be_left_out_too():
    def first_moves(engine, book):
        with engine:
            return [answer(engine, played, depth=1, book=book).move for played in ("", "h2e2")]

    bookless = first_moves(Engine.built_in(seed=1, book=False), book=True)
    assert first_moves(Engine.built_in(seed=1), book=False) == bookless
    assert first_moves(Engine.built_in(seed=1), book=True) != bookless


@pytest.mark.parametrize("depth", [99, 98], ids=["too late", "before any move is found"])
def test_a_stop_does_not_spoil_the_next_search(elephanteye, tmp_path, depth):
    elephanteye.ask(Game(moves=moves("a3a4")), Limits(depth=depth))
    until((tmp_path / "thinking").exists)
    pid = elephanteye.pid
    for played in ("a3a4 a6a5", "i3i4", "i3i4 i6i5"):
        assert answer(elephanteye, played).move in Game(moves=moves(played)).legal_moves()
    assert elephanteye.pid == pid


def test_an_engine_that_calls_the_game_over_is_asked_about_the_position_alone(elephanteye):
    played = "a3a4 a6a5 " + "a0a1 a9a8 a1a0 a8a9 " * 3
    reply = answer(elephanteye, played)
    assert reply.scored and reply.move in Game(moves=moves(played)).legal_moves()


@pytest.mark.parametrize(
    ("score", "chances"),
    [
        ("cp 100 wdl 500 498 2", 0.749),
        ("cp -100 upperbound wdl 2 498 500", 0.251),
        ("cp 900 wdl 1000 0 0", 1),
        ("cp -900 wdl 0 0 1000", 0),
        ("cp 0 wdl 0 0 0", 0.5),
    ],
)
def test_wins_draws_and_losses_set_the_scale(score, chances):
    reply = Dialect().reply(Game(), CENTRAL_CANNON, [f"info depth 9 score {score} pv h2e2"])
    assert winning_chances(reply.score) == pytest.approx(chances, abs=0.001)
    assert abs(reply.score) < MATE_BOUND


def test_a_mate_outranks_wins_draws_and_losses():
    info = "info depth 9 score mate 3 wdl 1000 0 0 pv h2e2"
    assert Dialect().reply(Game(), CENTRAL_CANNON, [info]).mate == 3
