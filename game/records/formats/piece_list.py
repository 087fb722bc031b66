"""A start position as XQF and DhtmlXQ give it: the points of the 32 pieces, in a fixed order."""

from collections import defaultdict
from collections.abc import Sequence

from game.language import Phrase
from game.records.errors import RecordError
from game.rules import Position, Side
from game.rules.pieces import PIECES, Piece
from game.rules.points import POINTS, Point, file_of, point_name

_ORDER = [PIECES[letter] for letter in "RNBAKABNRCCPPPPPrnbakabnrccppppp"]


def position_from_points(points: Sequence[Point | None], turn: Side) -> Position:
    """The position with each of the 32 pieces on its point, or off the board for None."""
    board: list[Piece | None] = [None] * len(POINTS)
    for piece, point in zip(_ORDER, points, strict=True):
        if point is not None:
            if board[point]:
                raise RecordError(Phrase("two pieces stand on {point}", point=point_name(point)))
            board[point] = piece
    return Position(tuple(board), turn)


def listed_points(position: Position) -> list[Point | None]:
    """The points of the 32 pieces. Like pieces go from their side's right, as in other programs."""
    standing = defaultdict(list)
    for point, piece in sorted(position.pieces(), key=lambda each: file_of(each[0])):
        standing[piece].append(point)
    return [
        standing[piece].pop(-1 if piece.side is Side.RED else 0) if standing[piece] else None
        for piece in _ORDER
    ]
