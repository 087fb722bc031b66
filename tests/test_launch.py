import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import launch
from game.storage.store import Store
from game.ui.loop import Loop
from tests.diagrams import moves

MAIN = Path(__file__).parents[1] / "main.py"


@pytest.fixture
def run(tmp_path):
    """Runs main.py from a folder with a `game` and a `pygame` that must not be imported."""
    for name in ("game", "blocked/pygame"):
        (tmp_path / name).mkdir(parents=True)
        (tmp_path / name / "__init__.py").write_text("raise ImportError('the wrong one')")

    def run(*arguments, stdin="", with_pygame=False, env=os.environ):
        return subprocess.run(
            [sys.executable, MAIN, *arguments],
            input=stdin,
            capture_output=True,
            encoding="utf-8",
            cwd=tmp_path,
            env={**env} if with_pygame else {**env, "PYTHONPATH": str(tmp_path / "blocked")},
            timeout=60,
        )

    return run


@pytest.fixture
def open_window(monkeypatch):
    """Runs `main` in this process, with each of `visits` in place of one run of the loop."""

    def open_window(arguments, *visits):
        pending = list(visits)
        monkeypatch.setattr(Loop, "run", lambda loop: pending.pop(0)(loop))
        with pytest.raises(SystemExit) as ending:
            launch.main(arguments)
        pygame.display.quit()
        assert (ending.value.code, pending) == (0, [])

    return open_window


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--level", "9"], "--level"),
        (["--side", "green"], "--side"),
        (["--level", "2", "--engine", "x"], "not allowed with"),
        (["--engine", "no-such-engine"], "no program at no-such-engine"),
        (["--fen", "9/9/9/9/9/9/9/9/9/4K4 w"], "Black has no general"),
        (["--fen", ""], "empty"),
        (["--export", "json"], "needs a FILE"),
        (["a.pgn", "--level", "1"], "choose one of"),
        (["missing\n.pgn"], "cannot open missing"),
        (["missing.pgn", "--export", "fen"], "cannot open missing.pgn"),
        ([], "pip install"),
    ],
)
def test_bad_input_gives_one_line_and_status_2(run, arguments, cause):
    result = run(*arguments)
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (2, "", 1)
    assert cause in result.stderr


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_is_said_in_one_line(run):
    env = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and k != "SDL_VIDEODRIVER"}
    env.pop("XDG_RUNTIME_DIR", None)
    result = run(with_pygame=True, env=env)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1)
    assert "no display" in result.stderr


def test_the_engine_runs_without_pygame(run):
    result = run("--ucci", stdin="ucci\nposition startpos\ngo perft 2\nquit\n")
    assert "ucciok" in result.stdout and "Nodes searched: 1920" in result.stdout


def test_export_reads_standard_input_without_pygame(run):
    result = run("-", "--export", "json", stdin='[Red "红方"]\n1. 炮二平五')
    game = json.loads(result.stdout)
    assert (game["tags"], game["moves"]) == ({"Red": "红方"}, ["h2e2"])


def test_options_start_that_game_at_once(open_window):
    def look(loop):
        terms = loop.app.scenes[-1].match.terms
        assert (terms.opponent, terms.side) == (7, "black") and terms.fen.startswith("3k5/R8")

    open_window(["--level", "7", "--side", "black", "--fen", "3k5/R8/9/9/9/9/9/9/9/4K4 b"], look)


def test_an_unforeseen_error_keeps_the_game_and_says_where_the_log_is(
    open_window, tmp_path, capsys
):
    shown = []

    def crash(loop):
        loop.app.scenes[-1].offer(*moves("h2e2"))
        raise ZeroDivisionError("surprise")

    open_window(["--level", "3"], crash, lambda loop: shown.append(str(loop.app.scenes[-1].text)))
    (log,) = (tmp_path / "data" / "logs").iterdir()
    assert "ZeroDivisionError: surprise" in log.read_text()
    assert str(log) in shown[0] and str(log) in capsys.readouterr().err
    store = Store(tmp_path / "data")
    assert store.games.resume(store.game_to_continue())[0].game.moves == moves("h2e2")
