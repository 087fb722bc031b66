"""A position and its mirror image are one opening, so they are counted under one key."""

from operator import itemgetter
from typing import NamedTuple

from game.rules import Kind, Move, Piece, Position, Side
from game.rules.points import POINTS, file_of, mirrored, point_named

KEY_BYTES = 5
_KEY_PRIME = 1_000_000_000_039  # a given pair of positions shares a key once in this many times
_PIECES = [None, *(Piece(side, kind) for side in Side for kind in Kind)]
_NUMBERS = {piece: number for number, piece in enumerate(_PIECES)}
_MIRRORED = [mirrored(point) for point in POINTS]
_mirror_board = itemgetter(*_MIRRORED)
_SEVENTH_SOLDIER = Move(point_named("c3"), point_named("c4"))


def mirror_move(move: Move) -> Move:
    return Move(_MIRRORED[move.origin], _MIRRORED[move.target])


def mirror_position(position: Position) -> Position:
    return position._replace(board=_mirror_board(position.board))


class PositionKey(NamedTuple):
    """A position's key, which is that of whichever of its two images sorts first."""

    key: bytes
    is_mirrored: bool
    is_symmetric: bool

    def turned(self, move: Move) -> Move:
        """Convert a move on the board to the one stored under the key, or back."""
        if self.is_symmetric:
            return max(move, mirror_move(move), key=_book_preference)
        return mirror_move(move) if self.is_mirrored else move


def position_key(position: Position) -> PositionKey:
    """The key that `position` shares with its mirror image."""
    board = bytes(map(_NUMBERS.__getitem__, position.board))
    image = bytes(_mirror_board(board))
    number = int.from_bytes(min(board, image)) * 2 + (position.turn is Side.BLACK)
    return PositionKey((number % _KEY_PRIME).to_bytes(KEY_BYTES), image < board, image == board)


def _book_preference(move: Move) -> tuple[bool, int, int]:
    """Books begin on Red's right, as in C2=5, but for the Soldier Opening's P7+1."""
    return move == _SEVENTH_SOLDIER, file_of(move.origin), file_of(move.target)
