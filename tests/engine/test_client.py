import gc
import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

import pytest

from game.bot import Engine, EngineError, Limits
from game.engine import connection
from game.rules import Game, Move
from tests.diagrams import game_of, moves
from tests.engine.stand_ins import is_running, script, stand_in, until

FAIRY = shutil.which("fairy-stockfish", path=f"{os.environ.get('PATH')}{os.pathsep}/usr/games")
posix = pytest.mark.skipif(os.name != "posix", reason="uses a shell script")
CENTRAL_CANNON = Move.from_iccs("h2e2")
MATE_IN_ONE = """
    . . . k . . . . .
    . . . . . . . . R
    . . . . . . . . .
    . . . . . . . . .
    R . . . . . . . .
    . . . . . . . . p
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""


def answer(engine, game=None, **limits):
    engine.ask(game or Game(), Limits(**limits))
    return engine.wait()


@pytest.fixture(scope="module")
def marshal():
    with Engine.built_in(8, seed=1, book=False) as engine:
        yield engine


@pytest.fixture
def fake(tmp_path):
    return lambda manner: Engine.external(stand_in(tmp_path, manner))


def test_the_reply_has_a_legal_line_and_comes_once(marshal):
    reply = answer(marshal, depth=4)
    assert reply.depth == 4 and reply.line[0] == reply.move and reply.mate is None
    assert len(Game(moves=reply.line).moves) >= 3
    assert marshal.poll() is None


def test_a_mate_is_announced_to_both_sides(marshal):
    assert answer(marshal, game_of(MATE_IN_ONE), depth=3).mate == 1
    losing = answer(marshal, game_of(MATE_IN_ONE, turn="b"), depth=4)
    assert losing.mate == -1 and losing.score < -29_000


def test_only_the_given_moves_are_searched(marshal):
    only = tuple(moves("a0a1 i3i4"))
    assert answer(marshal, nodes=300, only=only).move in only
    with pytest.raises(EngineError, match="None of those moves"):
        answer(marshal, only=tuple(moves("a0a9")))


def test_a_new_request_drops_the_reply_to_the_old_one(marshal):
    answer(marshal, depth=1)
    marshal.ask(Game(), Limits(depth=50))
    time.sleep(0.05)
    assert marshal.poll() is None
    game = Game(moves=[CENTRAL_CANNON])
    assert answer(marshal, game, depth=2).move in game.legal_moves()


def test_a_cancelled_request_is_never_answered(marshal):
    marshal.ask(Game(), Limits(depth=1))
    time.sleep(0.1)
    marshal.cancel()
    assert marshal.poll() is None


def test_a_finished_game_is_refused(marshal):
    with pytest.raises(EngineError, match="no legal move"):
        answer(marshal, game_of(MATE_IN_ONE, played="a5d5"))


def test_a_dead_bot_is_restarted_and_a_closed_one_leaves_no_process():
    engine = Engine.built_in(2)
    assert engine.pid is None
    engine.ask(Game())
    first = engine.pid
    os.kill(first, 9)
    assert engine.wait().move in Game().legal_moves()
    second = engine.pid
    engine.ask(Game(), Limits(depth=50))
    engine.close()
    engine.close()
    assert first != second and not is_running(first) and not is_running(second)
    assert engine.pid is None and engine.poll() is None
    assert answer(engine).move in Game().legal_moves()
    third = engine.pid
    del engine
    gc.collect()
    assert not is_running(third)


def test_a_bot_that_always_dies_is_given_up():
    with Engine("Broken", [sys.executable, "-c", "pass"], {}) as engine:
        with pytest.raises(EngineError, match="Broken stopped running"):
            answer(engine)
        assert engine.pid is None


def test_a_launcher_that_dies_while_its_child_holds_the_pipe_has_stopped(monkeypatch):
    monkeypatch.setattr(connection, "START_WAIT", 2)
    child = "[sys.executable, '-c', 'import time; time.sleep(60)']"
    code = f"import subprocess, sys; subprocess.Popen({child}, stdout=sys.stdout)"
    monkeypatch.setattr("game.engine.client.ATTEMPTS", 1)
    engine = Engine("Broken", [sys.executable, "-c", code], {})
    with engine, pytest.raises(EngineError, match="Broken stopped running"):
        answer(engine)


def test_a_game_package_in_the_current_folder_is_not_run(tmp_path, monkeypatch):
    (tmp_path / "game.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    with Engine.built_in(1) as engine:
        assert answer(engine).move in Game().legal_moves()


def test_importing_the_client_builds_no_search_tables():
    code = (
        "import sys, game.bot, game.bot.strength, game.openings.names, game.bot.draws;"
        "print('game.bot.encoding' in sys.modules, 'pygame' in sys.modules)"
    )
    root = Path(__file__).parents[2]
    output = subprocess.check_output([sys.executable, "-c", code], cwd=root, text=True)
    assert output.split() == ["False", "False"]


def test_a_path_that_is_no_program_is_named(tmp_path):
    (tmp_path / "notes.txt").write_text("hello")
    for name, cause in [("gone", "no engine at"), ("notes.txt", "not a program"), ("", "not a")]:
        engine = Engine.external(tmp_path / name)
        engine.ask(Game())
        with pytest.raises(EngineError, match=cause) as caught:
            engine.poll()
        assert str(tmp_path / name) in str(caught.value.message)


@pytest.mark.parametrize(
    ("manner", "cause"),
    [
        ("silent", "did not answer as a UCI or UCCI engine"),
        ("crash", "stopped running"),
        ("flood", "too much text"),
        ("endless-line", "too much text"),
        ("hang", "did not answer in time"),
        ("illegal", "illegal move: a0a9"),
        ("nonsense", r"illegal move: \?\?"),
        ("none", "gave no move"),
        ("chess", "does not play Xiangqi"),
        ("no-library", "stopped running. It said: libfake.so: cannot open shared object file$"),
        ("rude-error", r"gave no move. It said: \{name\} is bad. So bad.{1,140}…$"),
        ("pikafish", "stopped running. It said: This engine .* pikafish.nnue .* read it in.$"),
    ],
)
def test_a_bad_engine_gives_a_clear_message_and_is_ended(fake, monkeypatch, manner, cause):
    monkeypatch.setattr(connection, "STOP_WAIT", 0.1 if manner == "hang" else 5)
    if manner in ("silent", "rude-error"):
        monkeypatch.setattr(connection, "UCCI_WAIT", 0.1)
    if manner == "silent":
        monkeypatch.setattr(connection, "START_WAIT", 0.1)
    engine = fake(manner)
    engine.ask(Game(), Limits(movetime_ms=10))
    pid = engine.pid
    with pytest.raises(EngineError, match=cause):
        engine.wait()
    assert not is_running(pid)


@pytest.mark.parametrize("manner", ["plain", "quiet-uci", "slow-start", "until-stopped", "noisy"])
def test_a_uci_engine_is_recognised(fake, monkeypatch, manner):
    monkeypatch.setattr(connection, "UCCI_WAIT", 0.2)
    with fake(manner) as engine:
        assert answer(engine, movetime_ms=10).move == CENTRAL_CANNON
        assert engine.name == "Fake {UCI}"


def test_an_engine_may_write_in_the_systems_code_page(monkeypatch):
    monkeypatch.setattr("locale.getencoding", lambda: "gbk")
    code = f"import sys; sys.stderr.buffer.write({('缺少' * 99).encode('gbk')})"
    with pytest.raises(EngineError, match=r"It said: (缺少){34}缺…$"):
        answer(Engine("Broken", [sys.executable, "-c", code], None))


def test_ranks_counted_from_one_are_translated_both_ways(fake, tmp_path):
    with fake("from-one") as engine:
        reply = answer(engine, Game(moves=moves("a0a1 a9a8")))
    assert reply.line == tuple(moves("h2e2 h9g7"))  # cut where it stops being legal
    assert reply.mate == -3
    assert "moves a1a2 a10a9\ngo movetime 1000" in (tmp_path / "log").read_text()


@pytest.mark.parametrize(("manner", "time"), [("seconds", 2), ("milliseconds", 2000)])
def test_a_ucci_engine_gets_the_time_in_its_own_unit(fake, tmp_path, manner, time):
    with fake(manner) as engine:
        reply = answer(engine, movetime_ms=2000)
    assert (reply.move, reply.score, reply.depth) == (CENTRAL_CANNON, 100, 3)
    assert f"go time {time} movestogo 1" in (tmp_path / "log").read_text()


def test_closing_ends_what_a_wrapper_script_started(fake, tmp_path):
    with fake("stall-after-move") as engine:
        answer(engine)
        child = int((tmp_path / "pid").read_text())
        assert is_running(child)
    until(lambda: not is_running(child))


@pytest.mark.skipif(os.name != "nt", reason="elsewhere, an engine ends when its input closes")
def test_killing_the_game_ends_what_a_batch_file_started(tmp_path):
    code = "import sys, game.bot as b, game.rules as r; e = b.Engine.external(sys.argv[1])\n"
    code += "e.ask(r.Game()); e.wait(); import os; print(os.getpid(), flush=True); input()"
    command = [sys.executable, "-c", code, stand_in(tmp_path, "stall-after-move")]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, cwd=Path(__file__).parents[2], **pipes) as game:
        pid = int(game.stdout.readline())
        child = int((tmp_path / "pid").read_text())
        assert is_running(child)
        os.kill(pid, 9)
        until(lambda: not is_running(child))


@posix
@pytest.mark.skipif(not FAIRY, reason="Fairy-Stockfish is not installed")
@pytest.mark.parametrize("protocol", ["ucci", "uci"])
def test_a_whole_game_against_fairy_stockfish(tmp_path, protocol):
    path = FAIRY
    if protocol == "uci":  # the first line, `ucci`, never reaches it
        path = script(tmp_path / "uci-only", f"read line; echo Unknown command; exec {FAIRY}")
    game = Game()
    with Engine.built_in(1, seed=1) as recruit, Engine.external(path) as fairy:
        while not game.outcome():
            reply = (
                answer(fairy, game, nodes=2000) if len(game.moves) % 2 else answer(recruit, game)
            )
            game.play(reply.move)
        assert fairy.name.startswith("Fairy-Stockfish")
        assert fairy._connection._dialect.first_rank == (protocol == "uci")
    assert game.outcome().score == "0-1" and reply.mate == 1
