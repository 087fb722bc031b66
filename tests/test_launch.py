import gc
import io
import json
import os
import subprocess
import sys
from pathlib import Path

import pygame
import pytest

from game import launch
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.profile.store import Store
from game.records import read_games, write_pgn
from game.records.trees.drawings import drawings_in
from game.rules import JIEQI, JIEQI_FEN, Game, Side
from game.system import desktop
from game.ui.core import message_box
from game.ui.core.loop import Loop
from game.ui.core.window import Window
from game.ui.diagram.painting import diagram_png
from tests.diagrams import moves
from tests.profile.disks import full_disk
from tests.scenes.helpers import at_bottom, plate, position
from tools.pilot import Pilot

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


class Boarder(Pilot):
    """Takes the controls of a game that the launcher has opened."""

    paints = True

    def __init__(self, loop):
        self.app, self.stack, self.loop, self.waits_for_disk = loop.app, loop.stack, loop, True


@pytest.fixture
def open_window(monkeypatch):
    """Runs `main` in this process, with each of `visits` in place of one run of the loop."""

    def open_window(arguments, *visits, status=0):
        pending = list(visits)
        monkeypatch.setattr(Loop, "run", lambda loop: pending.pop(0)(Boarder(loop)))
        with pytest.raises(SystemExit) as ending:
            launch.main(arguments)
        assert (ending.value.code, pending) == (status, [])

    yield open_window
    pygame.display.quit()
    gc.collect()  # a window that was left open would crash Windows Python here


@pytest.fixture
def boxes(monkeypatch):
    """The texts of the message boxes that were shown."""
    shown = []
    monkeypatch.setattr(message_box, "show_box", shown.append)
    return shown


def lose_streams(monkeypatch, *names):
    """As in a windowed app on Windows, or under pythonw."""
    for name in names or ("stdin", "stdout", "stderr"):
        monkeypatch.setattr(sys, name, None)


def fail(*_):
    raise ZeroDivisionError("surprise")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--level", "9"], "--level"),
        (["--side", "green"], "--side"),
        (["--level", "2", "--engine", "x"], "not allowed with"),
        (["--engine", "no-such-engine"], "no program at no-such-engine"),
        (["--fen", "9/9/9/9/9/9/9/9/9/4K4 w"], "Black has no general"),
        (["--fen", ""], "empty"),
        (["--variant", "banqi"], "--variant"),
        (["--fen", "x3k4/9/9/9/9/9/9/9/9/3K5 w R1 0 1"], "more face-down pieces (1) than"),
        (["--variant", "xiangqi", "--fen", JIEQI_FEN], "a position of Jieqi"),
        (["--variant", "jieqi", "--engine", "x"], "only Xiangqi"),
        (["--export", "json"], "needs a FILE"),
        (["a.pgn", "--notation", "wxf"], "needs --export"),
        (["a.pgn", "--export", "pgn", "--notation", "words"], "--notation"),
        (["a.pgn", "--export", "json", "--encoding", "gbk"], "--encoding needs"),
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


def test_export_in_a_chosen_notation(run):
    result = run("-", "--export", "pgn", "--notation", "Chinese", stdin="1. h2e2 (1. C8=5)")
    assert (result.returncode, result.stderr) == (0, "")
    assert "1. 炮二平五\n  (1. 炮八平五)" in result.stdout


def test_export_in_gbk_names_what_gbk_lacks(tmp_path):
    (path := tmp_path / "a.pgn").write_text("1. 炮二平五 {中炮 ễ}", "utf-8")
    options = ["--export", "pgn", "--notation", "chinese", "--encoding", "GBK"]
    command = [sys.executable, MAIN, path, *options]
    result = subprocess.run(command, capture_output=True, check=True)
    assert "1. 炮二平五 {中炮 &#7877;}" in result.stdout.decode("gbk")
    assert b"the file is taken as GBK" in result.stderr


@pytest.fixture
def export(monkeypatch, tmp_path, capsys):
    """Gives the status and both outputs. Standard output changes line ends, as on Windows."""

    def export(text, form, to_terminal=False):
        (tmp_path / "a.pgn").write_text(text, "utf-8")
        out = io.TextIOWrapper(io.BytesIO(), "cp1252", newline="\r\n")
        out.isatty = lambda: to_terminal
        with monkeypatch.context() as patch, pytest.raises(SystemExit) as ending:
            patch.setattr(sys, "stdout", out)
            launch.main([str(tmp_path / "a.pgn"), "--export", form])
        out.flush()
        return ending.value.code, out.buffer.getvalue(), capsys.readouterr().err

    return export


def test_an_xqf_export_reads_back_and_says_what_it_lost(export):
    status, out, err = export('[Round "3"]\n1. h2e2 {a\nb} (1. b2e2)', "xqf")
    (record,) = read_games(out)
    assert (status, record.comments, record.has_variations) == (0, {1: "a\nb"}, True)
    assert err == "game 1: XQF has no place for these tags: Round\n"


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="it stands in for a full disk")
def test_a_full_disk_is_said_in_one_line():
    with Path("/dev/full").open("wb") as full:
        command = [sys.executable, MAIN, "-", "--export", "pgn"]
        result = subprocess.run(command, input=b"h2e2", stdout=full, stderr=subprocess.PIPE)
    assert (result.returncode, result.stderr.count(b"\n")) == (2, 1)
    assert b"the disk is full" in result.stderr


def test_a_diagram_shows_the_final_position_and_its_arrows(export):
    final, arrow = Game(moves=moves("h2e2")).position, drawings_in("[%cal Gh9g7]")
    assert export("1. h2e2 {[%cal Gh9g7]}", "png") == (0, diagram_png(final, arrow), "")


@pytest.mark.parametrize("form", ["xqf", "png"])
def test_a_binary_export_wants_one_good_game_and_a_file(export, form):
    for text, to_terminal, cause in [
        ("1. h2e2 1-0\n1. b2e2 0-1", False, "holds one game, and this file has 2"),
        ("1. a0a9", False, "'a0a9' is illegal"),
        ("1. h2e2", True, "send it to a file"),
    ]:
        status, out, err = export(text, form, to_terminal)
        assert (status, out, err.count("\n")) == (2, b"", 1)
        assert cause in err


def test_options_start_that_game_at_once(open_window):
    fen = "3k5/R8/9/9/9/9/9/9/9/4K4 b"

    def look(pilot):
        assert "Level 7 of 8" in plate(pilot, Side.RED).texts
        assert (at_bottom(pilot), position(pilot)) == (Side.BLACK, Game(fen).position)

    open_window(["--level", "7", "--side", "black", "--fen", fen], look)


def test_a_players_file_is_offered_for_import_and_a_damaged_one_refused(open_window, tmp_path):
    file, shown = Path(__file__).parent / "profile" / "player_version_1.xqplayer", []

    def look(pilot):
        pilot.until(lambda: len(pilot.stack.scenes) > 1)
        shown.append(pilot.words())

    open_window([str(file)], look)
    assert "Add Lý to this computer" in shown[0]
    (short := tmp_path / file.name).write_bytes(file.read_bytes()[:900])
    result = subprocess.run([sys.executable, MAIN, short], capture_output=True)
    assert result.returncode == 2 and b"damaged or cut short" in result.stderr


def test_an_unforeseen_error_keeps_the_game_and_says_where_the_log_is(
    open_window, tmp_path, capsys
):
    shown = []

    def crash(pilot):
        pilot.move("h2e2")
        raise ZeroDivisionError("surprise")

    open_window(["--level", "3"], crash, lambda pilot: shown.append(pilot.words()))
    (log,) = (tmp_path / "data" / "logs").iterdir()
    assert "ZeroDivisionError: surprise" in log.read_text("utf-8")
    assert str(log) in shown[0] and str(log) in capsys.readouterr().err
    store = Store(tmp_path / "data")
    assert store.games.resume(store.game_to_continue())[0].game.moves == moves("h2e2")


@pytest.mark.parametrize("start_fails", [False, True])
def test_the_window_is_closed_before_pygame_quits(open_window, monkeypatch, start_fails):
    closed, close = [], Window.close
    monkeypatch.setattr(Window, "close", lambda window: closed.append(close(window)))
    if start_fails:
        monkeypatch.setattr("game.ui.core.app.App.__init__", fail)
        open_window([], status=1)
    else:
        open_window([], lambda pilot: None)
    assert len(closed) == 1


@pytest.mark.parametrize(
    ("arguments", "status", "text"),
    [
        (["--level", "9"], 2, "--level"),
        (["missing.pgn"], 2, "cannot open missing.pgn"),
        (["-"], 2, "standard input"),
        (["a.pgn", "--export", "fen"], 2, "standard output"),
        (["--ucci"], 2, "standard input"),
        (["--help"], 0, "usage: xiangqi"),
    ],
)
def test_with_no_console_it_speaks_in_a_box(
    open_window, boxes, monkeypatch, arguments, status, text
):
    lose_streams(monkeypatch)
    open_window(arguments, status=status)
    assert len(boxes) == 1 and text in boxes[0]


def test_with_no_standard_error_an_exports_complaints_stay_out_of_its_output(
    open_window, boxes, monkeypatch, tmp_path, capsys
):
    (tmp_path / "a.pgn").write_text('[Red "A"]\n1. h2e2 *\n\n[Red "B"]\n1. h2e3 *\n')
    with monkeypatch.context() as patch:
        lose_streams(patch, "stderr")
        open_window([str(tmp_path / "a.pgn"), "--export", "fen"], status=2)
    assert capsys.readouterr().out.count("\n") == 1 and "h2e3" in boxes[0]


@pytest.mark.parametrize("crashes", [0, 5], ids=["while starting", "again and again"])
def test_a_fatal_error_is_logged_and_shown_once(open_window, boxes, monkeypatch, tmp_path, crashes):
    lose_streams(monkeypatch)
    if not crashes:
        monkeypatch.setattr("game.ui.core.app.App.__init__", fail)
    open_window([], *[fail] * crashes, status=1)
    logs = list((tmp_path / "data" / "logs").iterdir())
    assert len(boxes) == 1 and "surprise" in boxes[0] and any(str(n) in boxes[0] for n in logs)


@pytest.mark.parametrize(
    ("arguments", "piped", "shown"),
    [(["missing.pgn"], False, 1), (["missing.pgn"], True, 0), (["a", "--export=fen"], False, 0)],
)
def test_a_packaged_app_shows_a_box_only_if_no_script_is_waiting(
    open_window, boxes, monkeypatch, tmp_path, arguments, piped, shown
):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(desktop, "undo_packaging", lambda: None)
    reader, writer = os.pipe()
    with os.fdopen(reader), os.fdopen(writer, "w") as pipe, (tmp_path / "log").open("w") as log:
        monkeypatch.setattr(sys, "stderr", pipe if piped else log)
        open_window(arguments, status=2)
    assert len(boxes) == shown


@pytest.mark.parametrize("players_own", [None, "/opt/lib"])
def test_a_packaged_app_does_not_pass_its_libraries_on(open_window, monkeypatch, players_own):
    environment = {**os.environ, "LD_LIBRARY_PATH": "/app/_internal"}
    if players_own:
        environment["LD_LIBRARY_PATH_ORIG"] = players_own
    monkeypatch.setattr(os, "environ", environment)
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    open_window(["--help"])
    assert environment.get("LD_LIBRARY_PATH") == players_own
    assert environment["PYINSTALLER_RESET_ENVIRONMENT"] == "1"


def test_quitting_says_so_if_the_disk_still_refuses(open_window, capsys):
    with full_disk():
        open_window(["--level", "3"], lambda pilot: pilot.move("h2e2"))
    assert "could not be saved" in capsys.readouterr().err


def test_the_screens_load_without_the_search_tables():
    code = "import sys, game.director; sys.exit('game.bot.move_tables' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parents[1]).returncode == 0
    )


@pytest.mark.parametrize("choice", [["--variant", "Jieqi"], ["--fen", JIEQI_FEN]])
def test_jieqi_starts_at_once(open_window, choice):
    def look(pilot):
        pilot.frame()
        assert position(pilot) == Game(JIEQI_FEN, rules=JIEQI).position
        assert at_bottom(pilot) is Side.RED

    open_window([*choice, "--level", "1", "--side", "red"], look)


def test_exporting_an_unfinished_game_of_jieqi_gives_only_what_the_player_has_seen(export):
    saved = SavedGame.new(MatchSetup(opponent_at(1), Side.BLACK).under(JIEQI))
    saved.game.play(saved.deal.reveal(saved.game.position, *moves("b2b9")))
    fields = json.loads(export(write_pgn(saved.to_record()), "json")[1])
    assert "Deal" not in fields["tags"] and fields["moves"] == [saved.game.moves[0].iccs()[:5]]
