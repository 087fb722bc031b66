"""Why a move is illegal.

This reasons from the shape of the move, not from the list of legal moves, so each of the two
is a test of the other.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.geometry import between, eye_of, leg_of, offset
from game.rules.moves import checks_on, in_check
from game.rules.pieces import Kind, Piece, Side
from game.rules.points import Point, in_palace, over_river
from game.rules.position import Board, Move, Position


class Cause(Enum):
    NO_PIECE = auto()
    NOT_YOUR_PIECE = auto()
    WRONG_SHAPE = auto()
    OWN_PIECE = auto()  # points: the target
    LEG_BLOCKED = auto()  # points: the leg
    EYE_BLOCKED = auto()  # points: the eye
    PIECE_IN_THE_WAY = auto()  # points: the pieces passed
    NO_SCREEN = auto()
    TOO_MANY_SCREENS = auto()  # points: the screens
    RIVER = auto()
    PALACE_WALL = auto()
    SOLDIER_BACK = auto()
    SOLDIER_SIDEWAYS = auto()
    # For these three the points are the attacker, the general and any screen, after the move.
    FLYING_GENERAL = auto()
    INTO_CHECK = auto()
    STILL_IN_CHECK = auto()


class Refusal(NamedTuple):
    cause: Cause
    points: tuple[Point, ...] = ()


class IllegalMoveError(ValueError):
    """`move` is well formed, but the rules forbid it here.

    `refusal` has the `cause`, and any `points` that show it, such as a horse's blocked leg.
    """

    def __init__(self, move: Move, refusal: Refusal) -> None:
        cause = refusal.cause.name.lower().replace("_", " ")
        super().__init__(f"{move.iccs()} is illegal: {cause}")
        self.move = move
        self.refusal = refusal


_SHAPES = {
    Kind.GENERAL: [0, 1],
    Kind.SOLDIER: [0, 1],
    Kind.ADVISOR: [1, 1],
    Kind.ELEPHANT: [2, 2],
    Kind.HORSE: [1, 2],
}


def why_illegal(position: Position, move: Move) -> Refusal | None:
    """The first thing wrong with `move`, or None if it is legal."""
    piece, victim = position.board[move.origin], position.board[move.target]
    if not piece:
        return Refusal(Cause.NO_PIECE)
    if piece.side is not position.turn:
        return Refusal(Cause.NOT_YOUR_PIECE)
    if not _has_shape(piece.kind, move):
        return Refusal(Cause.WRONG_SHAPE)
    if victim and victim.side is piece.side:
        return Refusal(Cause.OWN_PIECE, (move.target,))
    return _obstacle(position.board, piece, move) or _danger(position, move)


def _has_shape(kind: Kind, move: Move) -> bool:
    short, long = sorted(map(abs, offset(*move)))
    return [short, long] == _SHAPES[kind] if kind in _SHAPES else short == 0 < long


def _obstacle(board: Board, piece: Piece, move: Move) -> Refusal | None:
    passed = tuple(point for point in between(*move) if board[point])
    ranks = offset(*move)[1]
    match piece.kind:
        case Kind.GENERAL | Kind.ADVISOR if not in_palace(piece.side, move.target):
            return Refusal(Cause.PALACE_WALL)
        case Kind.ELEPHANT if over_river(piece.side, move.target):
            return Refusal(Cause.RIVER)
        case Kind.ELEPHANT if board[eye_of(*move)]:
            return Refusal(Cause.EYE_BLOCKED, (eye_of(*move),))
        case Kind.HORSE if board[leg_of(*move)]:
            return Refusal(Cause.LEG_BLOCKED, (leg_of(*move),))
        case Kind.CANNON if board[move.target]:
            if len(passed) != 1:
                return Refusal(Cause.TOO_MANY_SCREENS if passed else Cause.NO_SCREEN, passed)
        case Kind.CHARIOT | Kind.CANNON if passed:
            return Refusal(Cause.PIECE_IN_THE_WAY, passed)
        case Kind.SOLDIER if ranks == (-1 if piece.side is Side.RED else 1):
            return Refusal(Cause.SOLDIER_BACK)
        case Kind.SOLDIER if ranks == 0 and not over_river(piece.side, move.origin):
            return Refusal(Cause.SOLDIER_SIDEWAYS)
    return None


def _danger(position: Position, move: Move) -> Refusal | None:
    after = position.after(move)
    check = next(checks_on(after, position.turn), None)
    if not check:
        return None
    points = tuple(point for point in check if point is not None)
    if after.board[check.attacker] == Piece(after.turn, Kind.GENERAL):
        return Refusal(Cause.FLYING_GENERAL, points)
    return Refusal(Cause.STILL_IN_CHECK if in_check(position) else Cause.INTO_CHECK, points)
