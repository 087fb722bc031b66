"""The bot as a UCCI and UCI engine. Commands are read here while a thread searches."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Callable, Iterable

from game.bot.board import Board
from game.bot.commands import Go, read_go, read_number, read_option, read_position, read_switch
from game.bot.levels import LEVELS
from game.bot.player import Player
from game.bot.request import mate_in
from game.bot.search import Result
from game.bot.tables import decode
from game.rules import Game, Move

MAX_PERFT = 8
OPTIONS = {
    "Level": f"type spin default {len(LEVELS)} min 1 max {len(LEVELS)}",
    "Seed": "type spin default 0 min 0 max 2147483647",
    "Book": "type check default true",
}


class Session:
    """One conversation with an interface. `write` is given each line of output."""

    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self._output = threading.Lock()
        self._player = Player()
        self._game: Game | None = Game()  # None after a position that was refused
        self._banned: list[Move] = []
        self._ucci = True
        self._ucci_unit_ms = 1000
        self._thread: threading.Thread | None = None
        self._stop = threading.Event()
        self._may_answer = threading.Event()  # clear while analysing or pondering
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "ucci": lambda _: self._greet(ucci=True),
            "uci": lambda _: self._greet(ucci=False),
            "isready": lambda _: self._say("readyok"),
            "ucinewgame": lambda _: self._new_game(),
            "setoption": self._set_option,
            "position": self._set_position,
            "banmoves": self._ban_moves,
            "go": self._go,
            "stop": lambda _: self._halt(),
            "ponderhit": lambda _: self._may_answer.set(),
            "debug": lambda _: None,
        }

    def run(self, lines: Iterable[str]) -> None:
        """Obey `lines` until `quit` or their end."""
        for line in lines:
            words = line.split()
            # UCI asks that unknown words before a command be skipped.
            known = [n for n, word in enumerate(words) if word in self._commands or word == "quit"]
            if not known:
                if words:
                    self._say(f"info string unknown command: {words[0][:40]}")
                continue
            command, *arguments = words[known[0] :]
            if command == "quit":
                self._finish(patience=1)
                if self._ucci:
                    self._say("bye")
                return
            try:
                self._commands[command](arguments)
            except ValueError as error:
                self._say(f"info string {command}: {error}"[:200])
        self._finish(patience=None)

    def _say(self, line: str) -> None:
        with self._output:
            self._write(line)

    def _greet(self, ucci: bool) -> None:
        self._ucci = ucci
        self._say("id name Xiangqi")
        self._say("id author the Xiangqi project")
        for name, details in OPTIONS.items():
            self._say(f"option {name} {details}" if ucci else f"option name {name} {details}")
        if ucci:
            self._say("option usemillisec type check default false")
            self._say("option newgame type button")
        self._say("ucciok" if ucci else "uciok")

    def _new_game(self) -> None:
        self._finish(patience=None)
        self._player.new_game()

    def _set_option(self, words: list[str]) -> None:
        name, value = read_option(words)
        self._finish(patience=None)
        if name == "level":
            number = read_number("Level", value)
            if not 1 <= number <= len(LEVELS):
                raise ValueError(f"Level is from 1 to {len(LEVELS)}, not {number}")
            self._player.level = LEVELS[number - 1]
        elif name == "seed":
            self._player.seed = read_number("Seed", value)
        elif name in ("book", "usebook", "ownbook"):
            self._player.use_book = read_switch("Book", value)
        elif name == "usemillisec":
            self._ucci_unit_ms = 1 if read_switch(name, value) else 1000
        elif name == "newgame":
            self._new_game()
        else:
            raise ValueError(f"there is no option '{name}'")

    def _set_position(self, words: list[str]) -> None:
        self._game, self._banned = None, []
        self._game = read_position(words)

    def _ban_moves(self, words: list[str]) -> None:
        self._banned = [Move.from_iccs(word) for word in words]

    def _go(self, words: list[str]) -> None:
        self._finish(patience=None)
        try:
            if self._game is None:
                raise ValueError("the last position was refused")
            go = read_go(words, self._game.position.turn, self._ucci_unit_ms)
            if go.perft is not None and not 0 <= go.perft <= MAX_PERFT:
                raise ValueError(f"perft is from 0 to {MAX_PERFT}, not {go.perft}")
        except ValueError as error:
            # The interface is waiting for an answer, so it gets one.
            self._say(f"info string go: {error}"[:200])
            self._answer(None)
            return
        self._stop.clear()
        if go.ponder or go.budget.analysing:
            self._may_answer.clear()
        else:
            self._may_answer.set()
        if go.perft is None:
            self._thread = threading.Thread(
                target=self._think, args=(self._game, go, self._banned), daemon=True
            )
        else:
            self._thread = threading.Thread(
                target=self._count, args=(self._game, go.perft), daemon=True
            )
        self._thread.start()

    def _think(self, game: Game, go: Go, banned: list[Move]) -> None:
        started = time.monotonic()
        reported = None

        def report(result: Result) -> None:
            nonlocal reported
            if result != reported:
                self._say(self._info(result, time.monotonic() - started))
            reported = result

        allowed = set(go.only or game.legal_moves()) - set(banned) if go.only or banned else None
        result = self._player.choose(game, go.budget, allowed, self._stop.is_set, report)
        if result:
            report(result)
        self._may_answer.wait()
        self._answer(result)

    def _count(self, game: Game, depth: int) -> None:
        board = Board(game.position)

        def count(depth: int) -> int:
            if depth <= 2:
                return board.perft(depth)
            total = 0
            for move in [] if self._stop.is_set() else board.legal_moves():
                board.push(move)
                total += count(depth - 1)
                board.pop()
            return total

        total = count(depth)
        stopped = self._stop.is_set() and depth > 2
        self._say("info string perft stopped" if stopped else f"Nodes searched: {total}")

    def _info(self, result: Result, seconds: float) -> str:
        mate = mate_in(result.score)
        unit = "" if self._ucci else "cp " if mate is None else "mate "
        score = result.score if self._ucci or mate is None else mate
        line = " ".join(decode(move).iccs() for move in result.line)
        return (
            f"info depth {result.depth} score {unit}{score} nodes {result.nodes}"
            f" time {round(seconds * 1000)} pv {line}"
        )

    def _answer(self, result: Result | None) -> None:
        if result:
            self._say(f"bestmove {decode(result.line[0]).iccs()}")
        else:
            self._say("nobestmove" if self._ucci else "bestmove (none)")

    def _halt(self) -> None:
        self._stop.set()
        self._may_answer.set()
        if self._thread:
            self._thread.join()

    def _finish(self, patience: float | None) -> None:
        """Let a search with a limit end by itself, so that piped commands get their answers."""
        if self._thread and self._may_answer.is_set():
            self._thread.join(patience)
        self._halt()


def _print(line: str) -> None:
    try:
        sys.stdout.buffer.write(line.encode("ascii", "replace") + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)  # nobody is listening any more


def main() -> None:
    with contextlib.suppress(KeyboardInterrupt):
        Session(_print).run(line.decode("utf-8-sig", "replace") for line in sys.stdin.buffer)
