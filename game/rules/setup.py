"""Which placements are possible under a position's rules."""

from collections import Counter
from enum import StrEnum

from game.rules.moves import checks_on
from game.rules.pieces import Kind, Piece, Side
from game.rules.points import Point, file_of, point_name
from game.rules.position import Position


class Flaw(StrEnum):
    """What is wrong with a position or its FEN. A value is a template for the error's details."""

    EMPTY = "the FEN is empty"
    RANK_COUNT = "a FEN has 10 ranks, and this has {count}"
    RANK_LENGTH = "rank {rank} of the FEN has {count} points, not 9"
    UNKNOWN_LETTER = "'{text}' in the FEN is not a piece"
    UNKNOWN_TURN = "the side to move is '{text}', not w or b"
    BAD_COUNTER = "'{text}' in the FEN is not a move count"
    NO_GENERAL = "{side} has no general"
    TOO_MANY = "{side} has too many pieces of one kind: {piece} ({count}, at most {limit})"
    OFF_ITS_POINTS = "{side} has its {piece} on {point}, a point that it can never reach"
    GENERALS_FACE = "the generals face each other on an open file"
    WAITING_SIDE_IN_CHECK = "{side} is in check, but it is the other side's move"
    BAD_POOL = "'{text}' in the FEN is not a pool of pieces, such as R2A1p5"
    FACE_DOWN_ASTRAY = "{side} has a face-down piece on {point}, where none of its pieces starts"
    POOL_TOO_SMALL = "{side} has more face-down pieces ({count}) than its pool holds ({limit})"
    POOL_TOO_RICH = (
        "{side} has too many pieces of one kind, on the board and in the pool:"
        " {piece} ({count}, at most {limit})"
    )


class PositionError(ValueError):
    """A position is impossible, or its FEN cannot be read.

    `flaw` is the kind of fault, `details` fill in its text, and `points` are any pieces to blame.
    """

    def __init__(self, flaw: Flaw, points: tuple[Point, ...] = (), **details: object) -> None:
        words = {k: v.title() if isinstance(v, Side) else v for k, v in details.items()}
        super().__init__(flaw.format_map(words))
        self.flaw = flaw
        self.points = points
        self.details = details


def details_for_translation(error: PositionError) -> dict[str, object]:
    """An error's details for a translation, which may name a piece by its side."""
    match error.details:
        case {"side": Side() as side, "piece": Kind() as kind}:
            return error.details | {"piece": Piece(side, kind)}
    return error.details


def validate(position: Position) -> None:
    """Raise PositionError if `position` is impossible."""
    counts = Counter(piece for _, piece in position.pieces())
    for side in Side:
        if not counts[Piece(side, Kind.GENERAL)]:
            raise PositionError(Flaw.NO_GENERAL, side=side)
    for piece, count in (counts + Counter(position.pool)).items():
        if count > (limit := position.rules.of(piece).most):
            flaw = Flaw.POOL_TOO_RICH if piece in position.pool else Flaw.TOO_MANY
            points = tuple(at for at, other in position.pieces() if other == piece)
            side, kind = piece
            raise PositionError(flaw, points, side=side, piece=kind, count=count, limit=limit)
    for side in Side:
        points = tuple(position.face_down_points(side))
        if len(points) > (limit := len(position.pool_of(side))):
            raise PositionError(
                Flaw.POOL_TOO_SMALL, points, side=side, count=len(points), limit=limit
            )
    for at, piece in position.pieces():
        if at not in position.rules.of(piece).points:
            raise PositionError(
                Flaw.OFF_ITS_POINTS, (at,), side=piece.side, piece=piece.kind, point=point_name(at)
            )
    waiting = position.turn.opponent
    if check := next(checks_on(position, waiting), None):
        points = (check.attacker, check.general)
        on_one_file = file_of(check.attacker) == file_of(check.general)
        if (
            check.attacker == position.general(position.turn)
            and on_one_file
            and check.screen is None
        ):
            raise PositionError(Flaw.GENERALS_FACE, points)
        raise PositionError(Flaw.WAITING_SIDE_IN_CHECK, points, side=waiting)
