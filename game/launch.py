"""From the command line to the window, the engine or an export.

Each of the three imports what it needs when it is chosen, so only the window loads pygame.
"""

import argparse
import io
import os
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NoReturn

if TYPE_CHECKING:
    from game.records import Entry
    from game.storage.terms import Terms

BAD_INPUT = 2
_RECOVERIES = 5  # from unforeseen errors, before the game gives up


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    options = _parse(arguments)
    try:
        if options.ucci:
            from game.bot import protocol

            protocol.main()
            sys.exit(0)
        sys.exit(_export(options.file, options.export) if options.export else _play(options))
    except KeyboardInterrupt:
        sys.exit(130)
    except BrokenPipeError:
        # The reader has seen enough, as `| head` does. This keeps Python's last flush quiet.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(0)


def _refuse(cause: object) -> NoReturn:
    line = "".join(c if c.isprintable() else " " for c in str(cause))
    print(f"xiangqi: {line}", file=sys.stderr)
    sys.exit(BAD_INPUT)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _refuse(message)


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="xiangqi", description="Learn and play Xiangqi.", allow_abbrev=False)
    add, opponent = parser.add_argument, parser.add_mutually_exclusive_group().add_argument
    add("file", nargs="?", metavar="FILE", help="a game file to replay; - is standard input")
    opponent("--level", type=int, choices=range(1, 9), metavar="1..8", help="play this level now")
    opponent("--engine", metavar="PATH", help="play this UCI or UCCI engine now")
    add("--side", type=str.lower, choices=("red", "black"), help="the side that you play")
    add("--fen", help="the position to start from")
    add("--export", choices=("json", "pgn", "fen"), help="print every game of FILE, with no window")
    add("--ucci", action="store_true", help="run the bot as an engine on standard input and output")
    options = parser.parse_args(arguments)
    chosen = (options.level, options.engine, options.side, options.fen)
    options.starts_game = any(value is not None for value in chosen)
    if options.export and options.file is None:
        _refuse("--export needs a FILE, or - for standard input")
    if options.starts_game + options.ucci + (options.file is not None) > 1:
        _refuse("choose one of: a FILE, --ucci, or a game (--level, --engine, --side, --fen)")
    return options


def _read(name: str) -> bytes:
    from game.records.files import read_file, read_stream

    return read_stream(sys.stdin.buffer) if name == "-" else read_file(name)


def _export(name: str, form: str) -> int:
    from game.records import RecordError
    from game.records.export import export

    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        return export(_read(name), form, sys.stdout, sys.stderr)
    except RecordError as error:
        _refuse(error)


def _games_in(name: str) -> "list[Entry]":
    from game.records import RecordError, list_games

    try:
        entries = list_games(_read(name))
        if len(entries) == 1:
            entries[0].read()
    except RecordError as error:
        _refuse(error)
    return entries


def _terms(options: argparse.Namespace, usual_opponent: int) -> "Terms":
    from game.rules import START_FEN, Game, PositionError, Side
    from game.storage.terms import OWN_ENGINE, Terms

    try:
        fen = Game(START_FEN if options.fen is None else options.fen).start_fen
    except PositionError as error:
        _refuse(f"--fen: {error}")
    opponent = OWN_ENGINE if options.engine is not None else options.level or usual_opponent
    return Terms(opponent, Side(options.side or "red"), fen)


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


def _play(options: argparse.Namespace) -> int:
    from game.storage.folder import default_path
    from game.storage.store import Store

    # Bad input is refused before any window opens.
    store = Store(default_path())
    entries = None if options.file is None else _games_in(options.file)
    terms = _terms(options, store.settings.value.opponent) if options.starts_game else None
    engine = None if options.engine is None else _engine_path(options.engine)
    _require_pygame()

    from game.scenes.director import Director
    from game.ui.app import App
    from game.ui.loop import Loop
    from game.ui.window import NoDisplayError, Window

    try:
        app = App(Window(), store)
    except NoDisplayError:
        _refuse("no display was found. Run the game on a desktop, or set DISPLAY")
    director = Director(app)
    if engine:
        app.change_settings(engine_path=engine)
    if entries:
        director.open_games(Path(options.file).name, lambda: entries)
    elif terms:
        director.play(terms)
    else:
        director.welcome()
    try:
        for _ in range(_RECOVERIES):
            try:
                Loop(app).run()
                return 0
            except Exception as error:
                log = store.log_failure(error)
                print(f"xiangqi: unforeseen {error!r}; the details are in {log}", file=sys.stderr)
                director.recover(log)
        return 1
    finally:
        app.close()
