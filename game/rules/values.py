"""The material count that is shown beside each name."""

from collections import Counter
from typing import NamedTuple

from game.rules.pieces import Kind, Side
from game.rules.points import Point, over_river
from game.rules.position import Move, Position

_FIXED = {
    Kind.CHARIOT: 9,
    Kind.HORSE: 4,
    Kind.ADVISOR: 2,
    Kind.ELEPHANT: 2,
    Kind.SOLDIER: 1,
    Kind.GENERAL: 0,
}


class Share(NamedTuple):
    """One line of the material count: a number of like pieces, each of one value."""

    kind: Kind | None  # None for those that are face down
    value: float
    number: int


def piece_value(position: Position, point: Point) -> float:
    """The worth of the piece on `point`, in soldiers. It takes no account of changed rules."""
    piece = position.board[point]
    if not piece:
        return 0
    if piece.is_face_down:
        return face_down_value(position, piece.side)
    if piece.kind is Kind.SOLDIER and over_river(piece.side, point):
        return 2
    return kind_value(position, piece.kind)


def kind_value(position: Position, kind: Kind) -> float:
    """The worth of a piece of that kind on its own half of the board."""
    if kind is Kind.CANNON:
        # A cannon needs screens, so it fades as the board empties.
        pieces = len(position.board) - position.board.count(None)
        return 5 if pieces > 24 else 4.5 if pieces > 16 else 4
    return _FIXED[kind]


def face_down_value(position: Position, side: Side) -> float:
    """The worth of each of `side`'s face-down pieces: the mean of its pool."""
    counts = Counter(piece.kind for piece in position.pool_of(side))
    return sum(kind_value(position, kind) * n for kind, n in counts.items()) / counts.total()


def shares(position: Position, side: Side) -> list[Share]:
    """The parts of `side`'s material count, most valuable first."""
    counts = Counter(
        (None if piece.is_face_down else piece.kind, piece_value(position, at))
        for at, piece in position.pieces(side)
    )
    found = [Share(kind, value, number) for (kind, value), number in counts.items() if value]
    return sorted(found, key=lambda share: (-share.value, share.kind or ""))


def material(position: Position, side: Side) -> float:
    """The worth of `side`'s pieces, in soldiers: 49 at the start.

    A soldier doubles over the river, and a cannon fades from 5 to 4 as the board empties. A
    face-down piece counts as the mean of its pool.
    """
    total = sum(piece_value(position, point) for point, _ in position.pieces(side))
    return round(total, 9)  # fifteen fifteenths do not quite add up


def worth_changes(before: Position, move: Move, side: Side) -> dict[Kind, float]:
    """How much `move` changes the worth of `side`'s face-up pieces that stay on the board."""
    after, changes = before.after(move), dict.fromkeys(Kind, 0.0)
    for point, piece in before.pieces(side):
        if point != move.target and not piece.is_face_down:
            now = piece_value(after, move.target if point == move.origin else point)
            changes[piece.kind] += now - piece_value(before, point)
    return {kind: change for kind, change in changes.items() if change}


def material_lead(position: Position, side: Side) -> float:
    """How far `side` is ahead in material, in soldiers. It is negative if `side` is behind."""
    return material(position, side) - material(position, side.opponent)
