"""The opening book: how often masters chose each move. `tools/assets/book.py` writes the file."""

import random
from functools import cache
from pathlib import Path

from game.rules import Move, Position
from game.rules.fen import write_fen
from game.rules.points import POINTS, mirrored

BOOK_FILE = Path(__file__).parent.parent / "data" / "book.txt"


def mirror_move(move: Move) -> Move:
    return Move(mirrored(move.origin), mirrored(move.target))


def mirror_position(position: Position) -> Position:
    return Position(tuple(position.board[mirrored(point)] for point in POINTS), position.turn)


def book_key(position: Position) -> str:
    """The placement and the side to move, as a FEN writes them."""
    return " ".join(write_fen(position).split()[:2])


def book_moves(position: Position) -> dict[Move, int]:
    """The moves played here or in the mirror image of here, with their counts."""
    counts = _entry(position)
    for move, count in _entry(mirror_position(position)).items():
        counts[mirror_move(move)] = counts.get(mirror_move(move), 0) + count
    return counts


def book_move(position: Position, chance: random.Random) -> Move | None:
    """A move drawn as often as it was played."""
    counts = book_moves(position)
    return chance.choices(list(counts), list(counts.values()))[0] if counts else None


def _entry(position: Position) -> dict[Move, int]:
    words = _read().get(book_key(position), "").split()
    return {Move.from_iccs(move): int(n) for move, n in zip(words[::2], words[1::2], strict=True)}


@cache
def _read() -> dict[str, str]:
    lines = BOOK_FILE.read_text("utf-8").splitlines()
    return dict(line.split(": ") for line in lines if not line.startswith("#"))
