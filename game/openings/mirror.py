"""Mirror images, left to right. A position and its image are one opening, and share one key."""

import re
from operator import itemgetter
from typing import NamedTuple

from game.rules import Deal, Game, Kind, Move, Piece, Position, Rules, Side
from game.rules.fen import parse_fen, write_fen
from game.rules.points import POINTS, file_of, mirrored, point_named

KEY_BYTES = 5
_KEY_PRIME = 1_000_000_000_039  # a given pair of positions shares a key once in this many times
_PIECES = [None, *(Piece(side, kind) for side in Side for kind in Kind)]
_NUMBERS = {piece: number for number, piece in enumerate(_PIECES)}
_MIRRORED = [mirrored(point) for point in POINTS]
_mirror_board = itemgetter(*_MIRRORED)
_SEVENTH_SOLDIER = Move(point_named("c3"), point_named("c4"))
_MIRRORED_FILES = str.maketrans("abcdfghiABCDFGHI", "ihgfdcbaIHGFDCBA")


def mirror_move(move: Move) -> Move:
    image = Move(_MIRRORED[move.origin], _MIRRORED[move.target])
    return image.revealing(move.revealed) if move.revealed else image


def mirror_position(position: Position) -> Position:
    """The image of `position`, under rules whose added starting points are mirrored too."""
    rules = position.rules
    if rules.changes and not rules.is_jieqi:
        rules = Rules.from_text(mirror_point_names(str(rules)))
    return position._replace(board=_mirror_board(position.board), rules=rules)


def mirror_game(game: Game) -> Game:
    start = parse_fen(game.start_fen, game.rules)
    image = mirror_position(start.position)
    fen = write_fen(image, start.quiet_plies, start.move_number)
    return Game(fen, map(mirror_move, game.moves), image.rules)


def mirror_deal(deal: Deal) -> Deal:
    return Deal({_MIRRORED[point]: piece for point, piece in deal.pieces.items()})


def mirror_point_names(text: str) -> str:
    """`text` with each point's name, such as `h2`, replaced by its image's."""
    return re.sub("[a-iA-I](?=[0-9])", lambda file: file[0].translate(_MIRRORED_FILES), text)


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
