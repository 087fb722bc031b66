"""An engine that is alive but does nothing, and a healthy one that only looks so."""

import os
import re
import signal
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from game.bot import Engine, EngineError, Limits
from game.engine import connection, stall_timer
from game.engine.process import Process
from game.rules import Game
from tests.engine.stand_ins import is_running, stand_in, until

posix = pytest.mark.skipif(os.name != "posix", reason="uses signals")
AN_HOUR = Limits(movetime_ms=3_600_000)


def result(engine):
    """As `wait`, but an engine that is never given up fails the test instead of hanging it."""
    replies = []
    until(lambda: replies.append(engine.poll()) or replies[-1])
    return replies[-1]


def warmed_up(engine):
    engine.ask(Game(), Limits(depth=1, movetime_ms=10))
    engine.wait()
    return engine


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(now=0.0, monotonic=lambda: clock.now)
    monkeypatch.setattr(stall_timer, "time", clock)
    return clock


@posix
@pytest.mark.parametrize("searching", [False, True])
def test_a_stalled_bot_fails_and_is_ended(monkeypatch, searching):
    with warmed_up(Engine.built_in(book=False)) as engine:
        if searching:
            engine.ask(Game(), AN_HOUR)
            until(lambda: engine.time_spent)
        os.kill(pid := engine.pid, signal.SIGSTOP)
        monkeypatch.setattr(connection, "STOP_WAIT", 0.3)
        if not searching:
            engine.ask(Game(), AN_HOUR)
        with pytest.raises(EngineError, match="Marshal did not answer in time"):
            result(engine)
        assert not is_running(pid)


def test_a_bot_that_stalls_as_it_starts_is_waited_for_only_once(tmp_path, monkeypatch):
    monkeypatch.setattr(connection, "START_WAIT", 0.3)
    pids = set()
    with Engine("Stuck", [str(stand_in(tmp_path, "stall-at-start"))], {}) as engine:
        monkeypatch.chdir(tmp_path)
        engine.ask(Game())
        with pytest.raises(EngineError, match="Stuck did not answer in time"):
            until(lambda: pids.add(engine.pid) or engine.poll())
    assert len(pids) == 1


@pytest.mark.parametrize("manner", ["stall-after-move", "stall-in-search"])
def test_a_players_stalled_engine_fails_however_long_it_was_given(tmp_path, monkeypatch, manner):
    with Engine.external(stand_in(tmp_path, manner)) as engine:
        if manner == "stall-after-move":
            warmed_up(engine)
            monkeypatch.setattr(connection, "STOP_WAIT", 0.3)
        engine.ask(Game(), AN_HOUR)
        until((tmp_path / "stalled").exists)
        monkeypatch.setattr(connection, "STOP_WAIT", 0.3)
        with pytest.raises(EngineError, match="did not answer in time"):
            result(engine)


def test_the_bot_pays_for_its_thought_and_not_for_a_busy_window(clock, monkeypatch):
    read = Process.read

    def read_late(process, timeout):
        clock.now += 0.05 if (line := read(process, timeout)) else 0
        return re.sub(r" time \d+", " time 7", line)

    monkeypatch.setattr(Process, "read", read_late)
    with Engine.built_in(book=False) as engine:
        engine.ask(Game(), Limits(depth=2))
        engine.wait()
        assert engine.time_spent == 0.007


def test_writing_to_a_process_that_does_not_read_never_blocks():
    process = Process([sys.executable, "-c", "import time; time.sleep(60)"])
    with ThreadPoolExecutor() as pool:
        try:
            pool.submit(process.send, "x" * 1_000_000).result(timeout=20)
        finally:
            process.kill()
    assert not is_running(process.pid)


def test_an_engine_that_cannot_hear_while_it_thinks_gets_all_its_time(tmp_path, monkeypatch):
    with warmed_up(Engine.external(stand_in(tmp_path, "deaf"))) as engine:
        monkeypatch.setattr(connection, "STOP_WAIT", 0.9)
        engine.ask(Game(), AN_HOUR)
        assert result(engine).move in Game().legal_moves()
        assert engine.time_spent  # and pays for it


def test_an_engine_that_drops_isready_while_it_thinks_can_be_asked_again(tmp_path):
    with Engine.external(stand_in(tmp_path, "drops-isready")) as engine:
        for _ in range(2):
            engine.ask(Game(), Limits(movetime_ms=10))
            assert result(engine).move in Game().legal_moves()
    assert (tmp_path / "log").read_text().endswith("go movetime 10\nstop\n")  # asked no more


def test_a_long_quiet_search_is_no_stall(tmp_path, monkeypatch):
    with warmed_up(Engine.external(stand_in(tmp_path, "until-stopped"))) as engine:
        monkeypatch.setattr(connection, "STOP_WAIT", 1.0)
        engine.ask(Game(), Limits(movetime_ms=1200))
        assert result(engine).move in Game().legal_moves()


def test_an_engine_outlasts_the_computers_sleep(monkeypatch):
    real, slept = time.monotonic, []
    asleep = SimpleNamespace(monotonic=lambda: slept.append(1) or real() + 3600 * (len(slept) // 9))
    monkeypatch.setattr(stall_timer, "time", asleep)
    with Engine.built_in(book=False) as engine:
        engine.ask(Game(), Limits(movetime_ms=300))
        pid = engine.pid
        assert engine.wait().move in Game().legal_moves()
        assert engine.pid == pid and len(slept) > 9


def test_only_the_time_between_near_signs_of_life_is_work(clock):
    timer = stall_timer.StallTimer()
    for quiet_ticks in (2, 60, 4):
        for tick in range(quiet_ticks, 0, -1):
            clock.now += 0.05
            timer.tick(heard=tick == 1)
    assert (timer.elapsed, timer.worked, timer.silence) == pytest.approx((3.3, 0.3, 0))
