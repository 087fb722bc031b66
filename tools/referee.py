"""Fairy-Stockfish as a second opinion, with several lines at once and scores on one scale."""

import re
import shutil
import subprocess
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.rules import Move
from game.rules.points import FILE_LETTERS, file_of, point_at, rank_of

MATE = 30_000
_INFO = re.compile(r"multipv (\d+) score (cp|mate) (-?\d+) nodes .* pv (.+)")


class ScoredLine(NamedTuple):
    """A line and its worth to the mover: about 100 a soldier, or MATE less the moves to mate."""

    score: int
    line: list[Move]


def mate_in(score: int) -> int | None:
    """The number of moves in which the mover mates, if the score says so."""
    return MATE - score if score > MATE - 1000 else None


def find_program() -> str | None:
    """The path of Fairy-Stockfish, or None if it is not installed."""
    return shutil.which("fairy-stockfish") or shutil.which("fairy-stockfish", path="/usr/games")


class Referee:
    """A running Fairy-Stockfish. Use it in a `with` block."""

    def __init__(self) -> None:
        if not (program := find_program()):
            raise SystemExit("This needs Fairy-Stockfish: put fairy-stockfish on the PATH.")
        self._process = subprocess.Popen(
            [program], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, bufsize=1
        )
        self._send("uci")
        self._send("setoption name UCI_Variant value xiangqi")
        self._send("setoption name Contempt value 0")

    def __enter__(self) -> "Referee":
        return self

    def __exit__(self, *_: object) -> None:
        self._process.communicate("quit\n")

    def forget(self) -> None:
        """Empty the hash table, so that the next answer owes nothing to earlier ones."""
        self._send("ucinewgame")

    def opinions(
        self, fen: str, nodes: int, moves: Sequence[Move] = (), lines: int = 1
    ) -> list[ScoredLine]:
        """The best `lines` lines after `moves`, best first. None at all if no move is legal."""
        self._send(f"setoption name MultiPV value {lines}")
        self._send(f"position fen {fen} moves {' '.join(map(_write, moves))}")
        self._send(f"go nodes {nodes}")
        assert self._process.stdout
        found: dict[int, ScoredLine] = {}
        latest: dict[Move, list[Move]] = {}
        for text in self._process.stdout:
            if text.startswith("bestmove"):
                return [found[rank] for rank in sorted(found)]
            if info := _INFO.search(text):
                score = int(info[3])
                if info[2] == "mate":
                    score = (MATE if score > 0 else -MATE) - score
                line = [_read(word) for word in info[4].split()]
                # A search that is stopped halfway reports only the first moves of its line.
                if latest.get(line[0], [])[: len(line)] != line:
                    latest[line[0]] = line
                found[int(info[1])] = ScoredLine(score, latest[line[0]])
        raise SystemExit("Fairy-Stockfish stopped without an answer.")

    def _send(self, command: str) -> None:
        print(command, file=self._process.stdin)


# After `uci` it counts ranks from 1.
def _write(move: Move) -> str:
    return "".join(f"{FILE_LETTERS[file_of(point)]}{rank_of(point) + 1}" for point in move)


@cache
def _read(word: str) -> Move:
    places = re.findall(r"([a-i])(\d+)", word)
    return Move(*(point_at(FILE_LETTERS.index(file), int(rank) - 1) for file, rank in places))
