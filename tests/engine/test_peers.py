"""The habits of ElephantEye and Pikafish, through stand-ins."""

import pytest

from game.bot import Engine, Limits
from game.engine.dialect import Dialect
from game.rules import START_FEN, Game, Move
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


@pytest.mark.parametrize(("sent", "heard"), [("119 60", "100 60"), ("999999 999999", "100 9999")])
def test_pikafish_is_sent_no_count_that_it_would_exit_on(tmp_path, sent, heard):
    game = Game(f"{START_FEN.removesuffix('0 1')}{sent}")
    assert Dialect().commands(game, Limits())[0].endswith(heard)
    (tmp_path / "pikafish.nnue").touch()
    with Engine.external(stand_in(tmp_path, "pikafish")) as engine:
        engine.ask(game)
        assert engine.wait().move in game.legal_moves()
