"""The stream of lines."""

import os
import time

import pytest

from game.bot import Engine, EngineError, Limits
from game.engine import connection, process
from game.rules import Game
from tests.diagrams import moves
from tests.engine.stand_ins import is_running, script, stand_in, until
from tests.engine.test_client import FAIRY, answer, posix


@pytest.fixture
def analyst(tmp_path):
    return lambda manner: Engine.external(stand_in(tmp_path, f"analyst-{manner}"))


def await_lines(engine, count=1, depth=0):
    until(lambda: len(lines := engine.lines()) >= count and lines[0].depth >= depth)
    return engine.lines()


def shown(lines):
    return [(" ".join(move.iccs() for move in each.line), each.score) for each in lines]


def test_the_bots_lines_deepen_until_cancelled_and_a_question_may_follow():
    with Engine.built_in(1) as engine:
        engine.analyse(Game(), 3)
        # The lines of one depth arrive one by one, so at depth 4 all have reached 3.
        lines = await_lines(engine, 3, depth=4)
        assert len({line.move for line in lines}) == 3 and engine.poll() is None
        assert all(len(Game(moves=line.line).moves) >= 3 for line in lines)
        with pytest.raises(RuntimeError):
            engine.wait()
        os.kill(engine.pid, 9)
        await_lines(engine, 3, depth=lines[0].depth + 1)
        engine.cancel()
        assert engine.lines() == ()
        assert answer(engine, depth=2, book=False).depth == 2
        with pytest.raises(ValueError, match="at least 1"):
            engine.analyse(Game(), 0)


def test_what_is_said_of_one_position_is_never_shown_for_the_next(analyst):
    with analyst("plain") as engine:
        for _ in range(3):
            engine.analyse(Game(), 2)
            assert shown(await_lines(engine))[0] == ("h2e2 h9g7 h0g2", 25)
            engine.analyse(Game(moves=moves("a0a1 a9a8")))  # where the late a3a4 is legal too
            assert shown(await_lines(engine)) == [("h2e2 h9g7 h0g2", 25)]


def test_a_question_gets_one_line_again(analyst, tmp_path):
    with analyst("plain") as engine:
        engine.analyse(Game(), 50)
        await_lines(engine, 2)
        answer(engine, depth=1)
    sent = (tmp_path / "log").read_text().splitlines()
    assert [line[-1] for line in sent if "MultiPV" in line] == ["3", "1"]


def test_bounds_and_illegal_moves_are_left_out(analyst):
    with analyst("untidy") as engine:
        engine.analyse(Game(), 3)
        await_lines(engine)
        time.sleep(0.25)
        assert {line.move.iccs() for line in engine.lines()} <= {"h2e2", "c3c4"}
        assert shown(engine.lines())[0] == ("h2e2 h9g7", 30)


def test_an_engine_without_multipv_gives_one_line(analyst, tmp_path):
    with analyst("single") as engine:
        engine.analyse(Game(), 3)
        assert shown(await_lines(engine, depth=4)) == [("h2e2", 25)]  # and not its earlier choice
    assert "MultiPV" not in (tmp_path / "log").read_text()


def test_an_engine_that_finishes_by_itself_leaves_its_last_word(analyst):
    with analyst("finishes") as engine:
        engine.analyse(Game())
        assert await_lines(engine, depth=9)[0].mate == 4
    with analyst("bookish") as engine:
        engine.analyse(Game())
        assert [(line.move.iccs(), line.scored) for line in await_lines(engine)] == [
            ("c3c4", False)
        ]


def test_an_engine_that_takes_any_input_for_stop_is_set_going_again(analyst, tmp_path):
    with analyst("touchy") as engine:
        engine.analyse(Game())
        await_lines(engine)
        until(lambda: (tmp_path / "log").read_text().count("go infinite") == 2)
        time.sleep(0.25)
        assert await_lines(engine)[0].score == 25
    assert (tmp_path / "log").read_text().endswith("go infinite\n")


def test_steady_talk_is_no_flood_however_long_it_lasts(analyst, monkeypatch):
    monkeypatch.setattr(process, "MAX_LINES", 200)
    monkeypatch.setattr(process, "ALLOWANCE_SECONDS", 0.02)
    with analyst("chatty") as engine:
        engine.analyse(Game())
        await_lines(engine)
        time.sleep(0.8)
        assert shown(engine.lines()) == [("h2e2", 7)]


@pytest.mark.parametrize(
    ("manner", "cause"),
    [("dies", "stopped running"), ("flood", "too much text"), ("stalls", "did not answer in time")],
)
def test_a_failure_is_raised_once_and_ends_the_process(analyst, monkeypatch, manner, cause):
    engine = analyst(manner)
    engine.analyse(Game())
    pid = engine.pid
    if manner == "stalls":
        await_lines(engine)
        monkeypatch.setattr(connection, "STOP_WAIT", 0.3)
    with pytest.raises(EngineError, match=cause):
        until(lambda: engine.lines() is None)
    assert engine.lines() == () and not is_running(pid)


@posix
@pytest.mark.skipif(not FAIRY, reason="Fairy-Stockfish is not installed")
@pytest.mark.parametrize("protocol", ["ucci", "uci"])
def test_fairy_stockfish_analyses_with_its_options(tmp_path, protocol):
    greeting = "read line; echo Unknown command;" if protocol == "uci" else ""
    log = tmp_path / "its log"
    with Engine.external(script(tmp_path / "fairy", f"{greeting} exec {FAIRY}")) as engine:
        engine.configure({"Debug Log File": str(log)})
        engine.analyse(game := Game(moves=moves("h2e2")), 3)
        assert len({line.move for line in await_lines(engine, 3, depth=4)}) == 3
        engine.ask(game, Limits(depth=2))
        assert engine.wait().move in game.legal_moves() and log.exists()
