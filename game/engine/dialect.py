"""How to word a request for one engine, and how to read its answer."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from game.engine.options import EMPTY, Option, key_of
from game.engine.request import (
    MATE,
    MATE_BOUND,
    EngineError,
    Limits,
    Reply,
    mate_in,
    mate_score,
    time_for_move,
)
from game.engine.units import UCCI_UNIT, UCI_UNIT
from game.rules import Game, Move, Side
from game.rules.fen import parse_fen, write_fen
from game.rules.history import last_irreversible
from game.rules.moves import is_legal
from game.rules.points import FILE_LETTERS, RANKS, file_of, point_at, rank_of
from game.rules.ruleset import JIEQI, STANDARD

DEFAULT_MS = 1000  # for an engine that has no levels
UCCI_MATE = 10_000  # by custom, a mate in n plies scores this less n
GREATEST_LEAD = 6_000  # in hundredths of a soldier: more than all of a side's pieces
# UCCI engines disagree on how to spell a search without end, but all take a depth.
UCCI_ENDLESS = "go depth 64"
LONGEST_LINE = 200  # plies
LAST_MOVE_NUMBER = 9_999

_MOVE = re.compile(r"([a-i])([0-9]{1,2})([a-i])([0-9]{1,2})")
_SCORE = re.compile(r"\bscore (cp |mate )?([-+]?[0-9]{1,9})\b")
_DEPTH = re.compile(r"\bdepth ([0-9]{1,4})\b")
# A side line is about another move. At depth 0, ElephantEye's "scores" are its book's weights.
_NO_VERDICT = re.compile(r"\bmultipv (?!1\b)|\bdepth 0\b")


@dataclass
class Dialect:
    """What is known of one engine's protocol and habits, and the wording that follows."""

    ucci: bool = False
    first_rank: int = 0  # Fairy-Stockfish counts from 1 in UCI
    milliseconds: bool = False  # UCCI's clock is in seconds unless the engine offers better
    knows_movetime: bool = True  # UCCI has no such limit, though an engine of both protocols does
    unit: float | None = None  # of its scores, if measured; see `units`
    has_levels: bool = False  # our own engine, for which a bare `go` is enough
    book_option: str | None = None  # the switch for its book, if it starts with one in use
    lines_option: Option | None = None
    analysis_option: str | None = None
    variant_option: str | None = None  # only our own engine's is ever switched
    _in_force: dict[str, str] = field(default_factory=dict)  # the values of those four

    def set_option(self, name: str, value: str) -> str:
        """The line that sets an option."""
        return f"setoption {name} {value}" if self.ucci else f"setoption name {name} value {value}"

    def adopt_options(self, declared: list[Option], chosen: Mapping[str, str]) -> list[str]:
        """Note what the engine offers, and return the lines that set it up.

        Raises EngineError for a chosen value that its option does not take.
        """
        wanted, chosen = {}, {key_of(name): value for name, value in chosen.items()}
        speaks_uci = any(option.name.lower().startswith("uci_") for option in declared)
        self.knows_movetime = speaks_uci or not self.ucci
        for option in declared:
            name = option.name
            self._in_force[name] = option.default
            match name.lower():
                case "usemillisec" if self.ucci:
                    self.milliseconds, wanted[name] = True, "true"
                case "uci_variant" if self.has_levels:
                    self.variant_option = name
                # Even as the default: Fairy-Stockfish 11.1 gives Red two soldiers until it is set.
                case "uci_variant" if "xiangqi" in map(str.lower, option.choices):
                    wanted[name] = "xiangqi"
                case "multipv":
                    self.lines_option = option
                case "uci_analysemode":
                    self.analysis_option = name
                case _ if option.switches_book:
                    self.book_option = None if option.default == "false" else name
                case _ if option.is_for_player and option.key in chosen:
                    if fault := option.fault_in(chosen[option.key]):
                        raise EngineError(fault)
                    wanted[name] = chosen[option.key] or EMPTY
        return [self.set_option(name, value) for name, value in wanted.items()]

    def switches(
        self, book: bool, lines: int, analysing: bool, is_jieqi: bool = False
    ) -> list[str]:
        """The lines that set the book, MultiPV, analysis mode and variant, where those changed."""
        wanted = {}
        if self.variant_option:  # ahead of the position, so that it loads before the clock runs
            wanted[self.variant_option] = "jieqi" if is_jieqi else "xiangqi"
        if self.book_option:
            wanted[self.book_option] = str(book).lower()
        if self.analysis_option:
            wanted[self.analysis_option] = str(analysing).lower()
        if self.lines_option:
            wanted[self.lines_option.name] = str(min(lines, self.lines_option.highest))
        changed = [(name, value) for name, value in wanted.items() if self._in_force[name] != value]
        self._in_force.update(changed)
        return [self.set_option(name, value) for name, value in changed]

    def write_move(self, move: Move) -> str:
        return "".join(f"{FILE_LETTERS[file_of(p)]}{rank_of(p) + self.first_rank}" for p in move)

    def read_move(self, text: str) -> Move | None:
        """The move that the engine means by `text`, or None if it is no move."""
        if not (found := _MOVE.fullmatch(text.lower())):
            return None
        files = [FILE_LETTERS.index(letter) for letter in found.group(1, 3)]
        ranks = [int(digits) - self.first_rank for digits in found.group(2, 4)]
        return Move(*map(point_at, files, ranks)) if all(0 <= r < RANKS for r in ranks) else None

    def commands(self, game: Game, limits: Limits | None) -> list[str]:
        """The lines that set the engine thinking: without limits, until it is stopped."""
        # The engine need not hear of positions that cannot be repeated.
        first = last_irreversible(game)
        rules = "" if game.rules in (STANDARD, JIEQI) else f"rules {game.rules} "  # only to ours
        position = f"position {rules}fen {_acceptable_fen(game.copy(first))}"
        if game.moves[first:]:
            position += f" moves {self._write_moves(game.moves[first:])}"
        if limits is None:
            return [position, UCCI_ENDLESS if self.ucci else "go infinite"]
        lines, go = [position], self._go(game, limits)
        if limits.only:
            go += f" searchmoves {self._write_moves(list(limits.only))}"
            banned = [move for move in game.legal_moves() if move not in limits.only]
            if self.ucci and banned:
                lines.append(f"banmoves {self._write_moves(banned)}")
        return [*lines, go]

    def thinking_ms(self, game: Game, limits: Limits) -> int | None:
        """How long the engine may think, if the limit is one of time."""
        times = [] if limits.movetime_ms is None else [limits.movetime_ms]
        if limits.clock:
            red, black, increment = limits.clock
            times.append(time_for_move(red if game.position.turn is Side.RED else black, increment))
        if not times and limits.nodes is None and limits.depth is None and not self.has_levels:
            return DEFAULT_MS
        return min(times, default=None)

    def reply(self, game: Game, move: Move, infos: list[str]) -> Reply:
        """`move`, with the score and line of the latest `info` that is about it."""
        scored = [info for info in infos if _SCORE.search(info) and not _NO_VERDICT.search(info)]
        for info in reversed(scored):
            words = info.partition(" pv ")[2].split()
            if words and self.read_move(words[0]) == move:
                return self._read_info(info, self._legal_start(game, words))
        if scored:
            return self._read_info(scored[-1], (move,))
        return Reply(move, line=(move,), scored=False)

    def read_line(self, game: Game, info: str) -> Reply | None:
        """The line in `info`, as far as it is legal. None if it has no score or no legal move."""
        line = self._legal_start(game, info.partition(" pv ")[2].split())
        return self._read_info(info, line) if line and _SCORE.search(info) else None

    def _write_moves(self, moves: list[Move]) -> str:
        return " ".join(map(self.write_move, moves))

    def _go(self, game: Game, limits: Limits) -> str:
        words = ["go"]
        if limits.depth is not None:
            words.append(f"depth {limits.depth}")
        if limits.nodes is not None:
            words.append(f"nodes {limits.nodes}")
        if self.has_levels and limits.clock and limits.movetime_ms is None:
            red, black, increment = limits.clock
            words.append(f"wtime {red} btime {black} winc {increment} binc {increment}")
        elif (ms := self.thinking_ms(game, limits)) is not None:
            # Told of a clock, Fairy-Stockfish keeps 30 ms back: all of a review's first look.
            if not self.knows_movetime:
                words.append(f"time {ms if self.milliseconds else max(1, ms // 1000)} movestogo 1")
            words.append(f"movetime {max(1, ms)}")
        return " ".join(words)

    def _legal_start(self, game: Game, words: list[str]) -> tuple[Move, ...]:
        position, line = game.position, []
        for word in words[:LONGEST_LINE]:
            move = self.read_move(word)
            if not move or not is_legal(position, move):
                break
            line.append(move)
            position = position.after(move)
        return tuple(line)

    def _read_info(self, info: str, line: tuple[Move, ...]) -> Reply:
        found, depth = _SCORE.search(info), _DEPTH.search(info)
        assert found
        score = int(found[2])
        lead = round(score * (self.unit or (UCI_UNIT if found[1] else UCCI_UNIT)))
        may_be_mate = abs(lead) > GREATEST_LEAD
        if found[1] == "mate ":
            score = mate_score(max(-400, min(score, 400)))
        elif may_be_mate and not found[1] and UCCI_MATE - 100 < abs(score) <= UCCI_MATE:
            score += MATE - UCCI_MATE if score > 0 else UCCI_MATE - MATE
        elif not (may_be_mate and MATE_BOUND <= abs(score) <= MATE):
            score = max(1 - MATE_BOUND, min(lead, MATE_BOUND - 1))
        return Reply(line[0], score, mate_in(score), line, int(depth[1]) if depth else 0)


def is_scored(line: str) -> bool:
    """Whether `line` is an `info` with a score."""
    return line.startswith("info ") and " score " in line and " string " not in line


def _acceptable_fen(game: Game) -> str:
    """Pikafish exits on a count of 120 plies without a capture, or a move number past 100,000."""
    position, quiet_plies, move_number = parse_fen(game.fen(), game.rules)
    limit = game.rules.move_limit
    return write_fen(position, min(quiet_plies, limit), min(move_number, LAST_MOVE_NUMBER))
