"""From the command line to the window, the engine or an export.

Each of the three imports what it needs when it is chosen, so only the window and a diagram load
pygame.
"""

import argparse
import errno
import gc
import io
import os
import shutil
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, redirect_stderr, suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

from game.system import desktop
from game.ui.core import message_box

if TYPE_CHECKING:
    from game.director import Director
    from game.profile.games.setup import MatchSetup
    from game.profile.settings import Settings
    from game.profile.store import Store
    from game.records import Entry, Notation, Record

FAILED, BAD_INPUT = 1, 2
_TEXT_EXPORTS, _BINARY_EXPORTS = ("json", "pgn", "fen", "dhtmlxq"), ("xqf", "png")
_NOTATIONS = ("iccs", "wxf", "chinese", "vietnamese")
_ENCODINGS = ("utf-8", "gbk")
_VARIANTS = ("xiangqi", "jieqi")
_LINES_IN_A_BOX = 12
_RECOVERIES = 5  # from unforeseen errors, before the game gives up
_FONT_WAIT = 1.0  # seconds; after that the window opens, and takes up the fonts when they come


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run the command line and exit. With no console to complain to, errors go in a box."""
    arguments = sys.argv[1:] if arguments is None else arguments
    if desktop.is_packaged():
        desktop.undo_packaging()
    if not _needs_a_box(arguments):
        sys.exit(_run(arguments))
    with redirect_stderr(io.StringIO()) as complaints:
        status = _run(arguments)
    if sys.stderr:
        sys.stderr.write(complaints.getvalue())
    if status in (FAILED, BAD_INPUT):
        message_box.show_box("\n".join(complaints.getvalue().splitlines()[-_LINES_IN_A_BOX:]))
    sys.exit(status)


def _needs_a_box(arguments: Sequence[str]) -> bool:
    """Whether what is written to standard error would reach nobody."""
    if sys.stderr is None:
        return True
    for_a_script = any(word.startswith(("--ucci", "--export")) for word in arguments)
    return desktop.is_packaged() and not for_a_script and not desktop.stderr_is_watched()


def _run(arguments: Sequence[str]) -> int:
    """Do what `arguments` ask, and return the exit status."""
    try:
        options = _parse(arguments)
        if options.ucci:
            from game.bot.protocol import server

            server.main()
            return 0
        return _export(options) if options.export else _play(options)
    except _BadInputError as cause:
        line = "".join(c if c.isprintable() else " " for c in str(cause))
        print(f"xiangqi: {line}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:
        _drop_output()  # the reader has seen enough, as `| head` does
        return 0
    except Exception:
        # Left to PyInstaller, this would be a box that keeps the bot's caller waiting.
        traceback.print_exc()
        return FAILED


class _BadInputError(Exception):
    pass


def _refuse(cause: object) -> NoReturn:
    """End the program with `cause` as its one line of error."""
    raise _BadInputError(cause)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _refuse(message)

    def print_help(self, file: object = None) -> None:
        (sys.stdout.write if sys.stdout else message_box.show_box)(self.format_help())


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="xiangqi", description="Learn and play Xiangqi.", allow_abbrev=False)
    add, opponent = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add(
        "file",
        nargs="?",
        metavar="FILE",
        help="a game file or a folder of them; - is standard input",
    )
    opponent("--level", type=int, choices=range(1, 9), metavar="1..8", help="play this level now")
    opponent("--engine", metavar="PATH", help="play this UCI or UCCI engine now")
    add("--side", type=str.lower, choices=("red", "black"), help="the side that you play")
    add("--variant", type=str.lower, choices=_VARIANTS, help="jieqi has its pieces face down")
    add("--fen", help="the position to start from")
    forms = _TEXT_EXPORTS + _BINARY_EXPORTS
    add("--export", type=str.lower, choices=forms, help="write FILE to standard output, and end")
    add("--notation", type=str.lower, choices=_NOTATIONS, help="for --export pgn or png")
    add("--encoding", type=str.lower, choices=_ENCODINGS, help="for --export pgn or dhtmlxq")
    add("--ucci", action="store_true", help="run the bot as an engine on standard input and output")
    options = parser.parse_args(arguments)
    chosen = (options.level, options.engine, options.side, options.variant, options.fen)
    options.starts_game = any(value is not None for value in chosen)
    if options.export and options.file is None:
        _refuse("--export needs a FILE, or - for standard input")
    if options.notation and not options.export:
        _refuse("--notation needs --export; the window's notation is in Settings")
    if options.encoding and options.export not in ("pgn", "dhtmlxq"):
        _refuse("--encoding needs --export pgn or --export dhtmlxq")
    if options.starts_game + options.ucci + (options.file is not None) > 1:
        _refuse(
            "choose one of: a FILE, --ucci, or a game (--level, --engine, --side, --variant, --fen)"
        )
    if sys.stdin is None and (options.ucci or options.file == "-"):
        _refuse("there is no standard input here: give it a pipe or a file")
    if sys.stdout is None and (options.ucci or options.export):
        _refuse("there is no standard output here: send it to a pipe or a file")
    if options.export in _BINARY_EXPORTS and sys.stdout.isatty():
        _refuse(f"{options.export} is not text: send it to a file, as in > game.{options.export}")
    return options


def _read(name: str) -> bytes:
    from game.records.files import read_stream
    from game.records.folders import read_file_or_folder

    return read_stream(sys.stdin.buffer) if name == "-" else read_file_or_folder(Path(name))


def _export(options: argparse.Namespace) -> int:
    from game.profile.games.saved_game import without_secrets
    from game.records import Notation, RecordError
    from game.records.export import export, only_game
    from game.records.saving.writing import FileFormat, TextEncoding, write_games

    form, notation = options.export, Notation(options.notation or Notation.ICCS)
    code = TextEncoding(options.encoding or TextEncoding.UTF8)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding=code, errors="replace")
    try:
        data = _read(options.file)
        if form in _TEXT_EXPORTS:
            status = export(data, form, sys.stdout, sys.stderr, notation, code, without_secrets)
        else:
            record, status = only_game(data, form, sys.stderr), 0
            sys.stdout.buffer.write(  # beneath the text layer, where Windows changes line ends
                _diagram(record, options.notation and notation)
                if form == "png"
                else write_games([record], FileFormat(form))
            )
        sys.stdout.flush()
    except RecordError as error:
        _refuse(error)
    except OSError as error:
        if error.errno != errno.ENOSPC:
            raise
        _drop_output()
        _refuse("the export could not be written: the disk is full")
    return status


def _drop_output() -> None:
    """Keep Python's last flush from failing as well."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _diagram(record: "Record", notation: "Notation | None") -> bytes:
    """The final position, with its arrows and rings."""
    _require_pygame()

    from game.records.trees.drawings import drawings_in
    from game.ui.diagram.painting import DiagramStyle, diagram_png

    drawings = drawings_in(record.comments.get(len(record.game.moves), ""))
    style = DiagramStyle(notation=notation) if notation else DiagramStyle()
    return diagram_png(record.game.position, drawings, style)


def _checked_games(name: str, store: "Store") -> "tuple[bytes | None, list[Entry]]":
    """A file's bytes and its games, or neither if the shelf has them already."""
    from game.records import RecordError, list_games

    try:
        if name != "-" and store.shelf.is_up_to_date(Path(name)):
            return None, []
        entries = list_games(data := _read(name))
        if len(entries) == 1:
            entries[0].read()
    except RecordError as error:
        _refuse(error)
    return data, entries


def _check_player(path: Path) -> None:
    from game.profile.players.transfer import unpack
    from game.records import RecordError

    try:
        unpack(path)
    except RecordError as error:
        _refuse(error)


def _setup(options: argparse.Namespace, settings: "Settings") -> "MatchSetup":
    from game.profile.games.setup import MatchSetup
    from game.profile.opponents import OWN_ENGINE, opponent_at
    from game.rules import JIEQI, Game, PositionError, Side
    from game.rules.fen import rules_shown_by, usual_start

    rules = JIEQI if options.variant == "jieqi" else rules_shown_by(options.fen or "")
    if rules.is_jieqi and options.variant == "xiangqi":
        _refuse("--fen: this is a position of Jieqi, and --variant asks for Xiangqi")
    if rules.is_jieqi and options.engine is not None:
        _refuse("--engine plays only Xiangqi: for Jieqi, choose a --level")
    given = usual_start(rules) if options.fen is None else options.fen
    try:
        fen = Game(given, rules=rules).start_fen
    except PositionError as error:
        _refuse(f"--fen: {error}")
    opponent = opponent_at(options.level) if options.level else settings.opponent_in(rules)
    if options.engine is not None:
        opponent = OWN_ENGINE
    return MatchSetup(opponent, Side(options.side or "red"), fen, rules=rules)


def _engine_path(name: str) -> str:
    path = Path(name if os.path.lexists(name) else shutil.which(name) or name).absolute()
    if not os.path.isfile(path):
        _refuse(f"--engine: there is no program at {name}")
    if not os.access(path, os.X_OK):
        _refuse(f"--engine: {name} is not a program that can be run")
    return str(path)


def _require_pygame() -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with suppress(ImportError):
        import pygame

        if getattr(pygame, "IS_CE", False) and pygame.version.vernum >= (2, 5, 2):
            return
    _refuse(
        "pygame-ce 2.5.2 or later is needed. Uninstall pygame if you have it, then run: "
        "python -m pip install --upgrade pygame-ce"
    )


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Pause the garbage collector while starting up, and then exempt all that was made."""
    gc.disable()
    try:
        yield
        gc.freeze()
    finally:
        gc.enable()


def _play(options: argparse.Namespace) -> int:
    """Open the window and run the game until the player quits."""
    with _without_collecting():
        from game.profile.folders import PLAYER_SUFFIX
        from game.profile.players.roster import open_last_player
        from game.system.files.folder import cause_of, default_path

        # Bad input is refused before any window opens.
        store = open_last_player(default_path())
        if is_player := Path(options.file or "").suffix.lower() == PLAYER_SUFFIX:
            _check_player(Path(options.file))
        has_games = options.file is not None and not is_player
        data, entries = _checked_games(options.file, store) if has_games else (None, [])
        setup = _setup(options, store.settings.value) if options.starts_game else None
        engine = None if options.engine is None else _engine_path(options.engine)
        _require_pygame()

        from game.system.tasks import in_background
        from game.ui.draw.text.installed import installed_fonts

        fonts = in_background(installed_fonts)  # it waits on the system, and the imports need not
        from game.director import Director
        from game.scenes.places import ToCollection, ToPlay
        from game.ui.core.app import App
        from game.ui.core.window import NoDisplayError, Window

        with suppress(TimeoutError):
            fonts.exception(_FONT_WAIT)  # a failure will come up again where fonts are needed
    try:
        with (
            closing(Window(last=store.computer.settings.value.window)) as window,
            closing(App(window, store, fonts)) as app,
            closing(Director(app)) as director,
        ):
            if engine:
                app.change_computer(replace(app.computer, engine_path=engine))
            if is_player:
                director.open_file(Path(options.file).absolute())
            elif has_games:
                path = None if options.file == "-" else Path(options.file).absolute()
                director.go(ToCollection(Path(options.file).name, path, data, entries))
            elif setup:
                director.go(ToPlay(setup))
            else:
                director.welcome()
            return _run_recovering(director, store)
    except NoDisplayError:
        _refuse("no display was found. Run the game on a desktop, or set DISPLAY")
    except Exception as error:
        _report(error, store)
        return FAILED
    finally:
        if failure := store.folder.writer.failure:
            lost = f"the last changes could not be saved in {store.computer.folder.path}"
            print(f"xiangqi: {lost}: {cause_of(failure)}", file=sys.stderr)


def _run_recovering(director: "Director", store: "Store") -> int:
    """Run the loop. An unforeseen error is logged, and the game goes on, a few times over."""
    from game.ui.core.loop import Loop

    for _ in range(_RECOVERIES):
        try:
            Loop(director.stack, director).run()
            return 0
        except Exception as error:
            director.recover(_report(error, store))
    return FAILED


def _report(error: Exception, store: "Store") -> Path | None:
    log = store.log_failure(error)
    where = f"; the details are in {log}" if log else ""
    print(f"xiangqi: unforeseen {error!r}{where}", file=sys.stderr)
    return log
