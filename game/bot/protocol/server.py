"""The bot as a UCCI and UCI engine. docs/developers/bot.md lists the commands."""

import contextlib
import gc
import os
import sys
import time
from collections.abc import Callable, Iterable, Iterator

from game.bot.board import Board
from game.bot.draws import accepts_draw
from game.bot.encoding import decode
from game.bot.jieqi.board import board_of
from game.bot.player import Player
from game.bot.protocol.commands import (
    Go,
    read_between,
    read_go,
    read_number,
    read_option,
    read_position,
    read_switch,
)
from game.bot.protocol.inbox import Inbox
from game.bot.protocol.strength_options import StrengthOptions
from game.bot.search.deepening import SearchResult
from game.bot.strength import HIGHEST_ELO, LOWEST_ELO
from game.engine.request import mate_in
from game.engine.units import UCCI_UNIT
from game.rules import JIEQI, Game, Move
from game.rules.fen import usual_start
from game.rules.ruleset import STANDARD

MAX_PERFT = 5
MAX_LINES = 128  # more than any position has moves
VARIANTS = {"xiangqi": STANDARD, "jieqi": JIEQI}
OPTIONS = {
    "Level": "type spin default 8 min 1 max 8",
    "UCI_Elo": f"type spin default {HIGHEST_ELO} min {LOWEST_ELO} max {HIGHEST_ELO}",
    # On from the start, so that `UCI_Elo` works by itself.
    "UCI_LimitStrength": "type check default true",
    "Style": "type spin default 0 min 0 max 8",
    "Seed": "type spin default 0 min 0 max 2147483647",
    "Book": "type check default true",
    "MultiPV": f"type spin default 1 min 1 max {MAX_LINES}",
    "UCI_Variant": "type combo default xiangqi var xiangqi var jieqi",
}


class Session:
    """One conversation with an interface. `say` is given each line of output."""

    def __init__(self, lines: Iterable[str], say: Callable[[str], None]) -> None:
        self._say = say
        self._player = Player()
        self._strength_options = StrengthOptions(self._player)
        self._game: Game | None = Game()  # None after a position that was refused
        self._rules = STANDARD
        self._banned: list[Move] = []
        self._ucci = True
        self._ucci_unit_ms = 1000
        self._commands: dict[str, Callable[[list[str]], None]] = {
            "ucci": lambda _: self._greet(ucci=True),
            "uci": lambda _: self._greet(ucci=False),
            "isready": lambda _: self._get_ready(),
            "ucinewgame": lambda _: self._player.new_game(),
            "setoption": self._set_option,
            "position": self._set_position,
            # Cyclone's dialect leaves out the word `position`.
            "fen": lambda words: self._set_position(["fen", *words]),
            "startpos": lambda words: self._set_position(["startpos", *words]),
            "banmoves": self._ban_moves,
            "go": self._go,
            "quit": lambda _: say("bye") if self._ucci else None,
            # These mean nothing between searches.
            "stop": lambda _: None,
            "ponderhit": lambda _: None,
            "debug": lambda _: None,
        }
        self._inbox = Inbox(lines, self._commands.keys(), say)

    def run(self) -> None:
        """Obey commands until `quit` or the end of the input."""
        for command, *arguments in self._inbox:
            if command not in self._commands:
                self._say(f"info string unknown command: {command[:40]}")
                continue
            try:
                self._commands[command](arguments)
            except ValueError as error:
                self._say(f"info string {command}: {error}"[:200])
                if command == "go":
                    self._no_move()  # the interface is waiting for an answer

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

    def _get_ready(self) -> None:
        with contextlib.suppress(ValueError):  # `go` reports a damaged file
            self._player.prepare(self._rules)
        self._say("readyok")

    def _set_option(self, words: list[str]) -> None:
        name, value = read_option(words)
        if name == "level":
            self._strength_options.set_level(value)
        elif name == "uci_elo":
            self._strength_options.set_elo(value)
        elif name == "uci_limitstrength":
            self._strength_options.switch_elo(value)
        elif name == "style":
            self._strength_options.set_style(value)
        elif name == "seed":
            self._player.seed = read_number("Seed", value)
        elif name in ("book", "usebook", "ownbook"):
            self._player.use_book = read_switch("Book", value)
        elif name == "multipv":
            self._player.lines = read_between("MultiPV", value, 1, MAX_LINES)
        elif name == "uci_variant":
            self._set_variant(value)
        elif name == "usemillisec":
            self._ucci_unit_ms = 1 if read_switch(name, value or "true") else 1000
        elif name == "newgame":
            self._player.new_game()
        else:
            raise ValueError(f"there is no option '{name}'")

    def _set_variant(self, name: str) -> None:
        if name not in VARIANTS:
            raise ValueError(f"UCI_Variant is xiangqi or jieqi, not '{name[:20]}'")
        if (rules := VARIANTS[name]) is not self._rules:
            self._rules, self._game, self._banned = rules, Game(usual_start(rules), rules=rules), []

    def _set_position(self, words: list[str]) -> None:
        self._game, self._banned = None, []
        self._game = read_position(words, self._rules)

    def _ban_moves(self, words: list[str]) -> None:
        self._banned = [Move.from_iccs(word) for word in words]

    def _go(self, words: list[str]) -> None:
        if self._game is None:
            raise ValueError("the last position was refused")
        go = read_go(words, self._game.position.turn, self._ucci_unit_ms)
        if go.perft is None:
            self._think(self._game, go)
        else:
            self._perft(board_of(self._game), go.perft)

    def _think(self, game: Game, go: Go) -> None:
        self._inbox.begin_search(open_ended=go.ponder or go.budget.analysing)
        started = time.monotonic()
        reported: dict[int, SearchResult] = {}  # by rank

        def report(result: SearchResult) -> None:
            if result != reported.get(result.rank):
                self._say(self._info(result, time.monotonic() - started))
            reported[result.rank] = result

        allowed = None
        if go.only or self._banned:
            allowed = set(go.only or game.legal_moves()) - set(self._banned)
        result = self._player.choose(game, go.budget, allowed, self._inbox.should_stop, report)
        if not result:
            self._no_move()
            return
        report(result)
        self._inbox.wait_until_answer_is_due()
        agreed = self._inbox.draw_offered or go.draw
        agreed = agreed and accepts_draw(game, game.position.turn, result.score)
        self._say(f"bestmove {decode(result.line[0]).iccs()}{' draw' if agreed else ''}")

    def _perft(self, board: Board, depth: int) -> None:
        """Count the lines of `depth` plies, move by move: the standard test of a move generator."""
        if not 1 <= depth <= MAX_PERFT:
            raise ValueError(f"perft is from 1 to {MAX_PERFT}, not {depth}")
        total = 0
        for move in board.legal_moves():
            count = self._count_lines(board, move, depth - 1)
            if self._inbox.stop_is_next():
                self._say("info string perft was stopped")
                return
            self._say(f"{decode(move).iccs()}: {count}")
            total += count
        self._say(f"Nodes searched: {total}")

    def _count_lines(self, board: Board, move: int, depth: int) -> int:
        """The lines that go on from `move` for `depth` plies, with each kind that turns up."""
        count = 0
        board.push(move)
        for _ in board.outcomes():
            if not depth:
                count += 1
            elif depth == 1:
                count += sum(map(board.outcome_count, board.legal_moves()))
            elif not self._inbox.stop_is_next():
                count += sum(self._count_lines(board, m, depth - 1) for m in board.legal_moves())
        board.pop()
        return count

    def _info(self, result: SearchResult, seconds: float) -> str:
        line = " ".join(decode(move).iccs() for move in result.line)
        rank = f" multipv {result.rank}" if self._player.lines > 1 else ""
        return (
            f"info depth {result.depth}{rank} score {self._score(result.score)}"
            f" nodes {result.nodes} time {round(seconds * 1000)} pv {line}"
        )

    def _score(self, score: int) -> str:
        """In the unit of the protocol. UCCI has no word for a mate, so that keeps its own score."""
        mate = mate_in(score)
        if self._ucci:
            return str(round(score / UCCI_UNIT) if mate is None else score)
        return f"cp {score}" if mate is None else f"mate {mate}"

    def _no_move(self) -> None:
        self._say("nobestmove" if self._ucci else "bestmove (none)")


def _read_lines() -> Iterator[str]:
    # Not sys.stdin itself: Python cannot shut down while a thread is waiting on that.
    with contextlib.suppress(OSError), open(0, "rb", closefd=False) as stream:
        for line in stream:
            yield line.decode("utf-8-sig", "replace")


def _print(line: str) -> None:
    try:
        sys.stdout.buffer.write(line.encode("ascii", "replace") + b"\n")
        sys.stdout.buffer.flush()
    except OSError:
        os._exit(0)  # nobody is listening any more


def main() -> None:
    """Run the engine on standard input and output."""
    gc.disable()  # a search leaves no cycles, and looking for them would pause it on the clock
    with contextlib.suppress(KeyboardInterrupt):
        Session(_read_lines(), _print).run()
