"""Reads a board with its marks, as the lessons, stages and endings write it in TOML."""

from collections.abc import Mapping
from typing import Any

from game.rules import JIEQI, JIEQI_FEN, START_FEN, Game, Kind, Move, Piece, Position, Side
from game.rules.fen import write_fen
from game.rules.pieces import PIECES, FaceDownPiece
from game.rules.points import POINTS, Point, point_named
from game.rules.ruleset import STANDARD

BOARD_KEYS = frozenset({"pieces", "turn", "played", "points", "arrows", "jieqi", "pool"})
# Only their letters count: a FEN gives each its way of moving from its point.
_FACE_DOWN = {
    "X": FaceDownPiece(Side.RED, Kind.SOLDIER),
    "x": FaceDownPiece(Side.BLACK, Kind.SOLDIER),
}


def read_game(table: Mapping[str, Any]) -> Game:
    """The game from a table's `pieces`, or else the standard set-up, after its `played` moves.

    With `jieqi`, `X` and `x` among the pieces are face down, and `pool` has a letter for each piece
    that they may be.
    """
    fen, rules = (JIEQI_FEN, JIEQI) if table.get("jieqi") else (START_FEN, STANDARD)
    if "pieces" in table:
        turn, pool = Side(table.get("turn", Side.RED)), map(read_piece, table.get("pool", ""))
        fen = write_fen(Position(read_board(table["pieces"]), turn, rules, tuple(pool)))
    return Game(fen, read_moves(table.get("played", "")), rules)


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
        placed[point] = _FACE_DOWN.get(word[0]) or read_piece(word[0])
    return tuple(placed.get(point) for point in POINTS)
