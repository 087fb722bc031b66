"""Reads a board with its marks, as the lessons, stages and endings write it in TOML."""

from collections.abc import Mapping
from typing import Any

from game.rules import START_FEN, Game, Move, Piece, Position, Side
from game.rules.fen import write_fen
from game.rules.pieces import PIECES
from game.rules.points import POINTS, Point, point_named

BOARD_KEYS = frozenset({"pieces", "turn", "played", "points", "arrows"})


def read_game(table: Mapping[str, Any]) -> Game:
    """The game from a table's `pieces`, or else the standard set-up, after its `played` moves."""
    fen = START_FEN
    if "pieces" in table:
        fen = write_fen(Position(read_board(table["pieces"]), Side(table.get("turn", Side.RED))))
    return Game(fen, read_moves(table.get("played", "")))


def read_moves(text: str) -> list[Move]:
    """The moves of a text such as `h2e2 h9g7`."""
    return [Move.from_iccs(word) for word in text.split()]


def read_points(text: str) -> list[Point]:
    """The points of a text such as `e0 e9`."""
    return [point_named(word) for word in text.split()]


def read_piece(letter: str) -> Piece:
    """The piece that a FEN letter names. Raises ValueError for any other text."""
    if letter not in PIECES:
        raise ValueError(f"{letter!r} is not a piece")
    return PIECES[letter]


def read_board(text: str) -> tuple[Piece | None, ...]:
    """Read words such as `Ke0`: a FEN letter, then a point."""
    placed: dict[Point, Piece] = {}
    for word in text.split():
        if (point := point_named(word[1:])) in placed:
            raise ValueError(f"two pieces stand on {word[1:]}")
        placed[point] = read_piece(word[0])
    return tuple(placed.get(point) for point in POINTS)
