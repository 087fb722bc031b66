"""Why a move is illegal.

This reasons from the shape of the move, not from the list of legal moves, so each of the two
is a test of the other.
"""

from enum import Enum, auto
from typing import NamedTuple

from game.rules.movement import Movement, PieceRules, leg_of, step_trait
from game.rules.moves import checks_on, in_check, screens_of
from game.rules.pieces import Kind, Piece
from game.rules.points import Point, in_line, offset
from game.rules.position import Move, Position


class Cause(Enum):
    """The reasons for which a move can be illegal."""

    NO_PIECE = auto()
    NOT_YOUR_PIECE = auto()
    WRONG_SHAPE = auto()
    OWN_PIECE = auto()  # points: the target
    LEG_BLOCKED = auto()  # points: the leg
    EYE_BLOCKED = auto()  # points: the eye
    PIECE_IN_THE_WAY = auto()  # points: the pieces passed
    NO_SCREEN = auto()  # or too few; points: the screens
    TOO_MANY_SCREENS = auto()  # points: the screens
    RIVER = auto()
    PALACE_WALL = auto()
    SOLDIER_BACK = auto()
    SOLDIER_SIDEWAYS = auto()
    # For these three the points are the attacker, the general and any screen, after the move.
    FLYING_GENERAL = auto()
    INTO_CHECK = auto()
    STILL_IN_CHECK = auto()
    # These three are faults in what a move of Jieqi says that it revealed.
    TURNED_PIECE_NOT_NAMED = auto()
    NAMED_PIECE_NOT_FACE_DOWN = auto()
    NAMED_PIECE_NOT_IN_POOL = auto()


class Refusal(NamedTuple):
    """Why a move is illegal, with the points that show it."""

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


_WALLS = {Movement.PALACE: Cause.PALACE_WALL, Movement.OWN_HALF: Cause.RIVER}
_BLOCKS = {Movement.HORSE: Cause.LEG_BLOCKED, Movement.ELEPHANT: Cause.EYE_BLOCKED}


def why_illegal(position: Position, move: Move) -> Refusal | None:
    """The first thing wrong with `move`, or None if it is legal."""
    piece, victim = position.board[move.origin], position.board[move.target]
    if not piece:
        return Refusal(Cause.NO_PIECE)
    if piece.side is not position.turn:
        return Refusal(Cause.NOT_YOUR_PIECE)
    rules = position.rules.of(piece)
    misshapen = _wrong_shape(rules, move)
    if victim and victim.side is piece.side and misshapen is not Cause.WRONG_SHAPE:
        return Refusal(Cause.OWN_PIECE, (move.target,))
    if misshapen:
        return Refusal(misshapen)
    return _obstacle(position, rules, move) or _danger(position, move)


def why_misrevealed(position: Position, move: Move) -> Refusal | None:
    """What is wrong with the pieces that the legal `move` reveals. A victim may go unseen."""
    hidden = [piece.side for at in move if (piece := position.board[at]) and piece.is_face_down]
    named = [piece.side for piece in move.revealed]
    if position.turns_piece(move) and position.turn not in named:
        return Refusal(Cause.TURNED_PIECE_NOT_NAMED)
    if any(named.count(side) > hidden.count(side) for side in named):
        return Refusal(Cause.NAMED_PIECE_NOT_FACE_DOWN)
    if any(piece not in position.pool for piece in move.revealed):
        return Refusal(Cause.NAMED_PIECE_NOT_IN_POOL)
    return None


def _own_step(rules: PieceRules, move: Move) -> Movement | None:
    """The trait by which the piece steps in the shape of `move`, if it has one."""
    trait = step_trait(rules.piece.side, offset(*move))
    return trait if trait and trait in rules.movement_at(move.origin) else None


def _wrong_shape(rules: PieceRules, move: Move) -> Cause | None:
    if _own_step(rules, move) or (rules.screens and in_line(*move)):
        return None
    lacking = step_trait(rules.piece.side, offset(*move))
    if rules.piece.kind is Kind.SOLDIER and rules.moves_as_standard:
        if lacking is Movement.BACK:
            return Cause.SOLDIER_BACK
        if lacking is Movement.SIDEWAYS:
            return Cause.SOLDIER_SIDEWAYS
    return Cause.WRONG_SHAPE


def _obstacle(position: Position, rules: PieceRules, move: Move) -> Refusal | None:
    if wall := rules.wall_before(move.target):
        return Refusal(_WALLS[wall])
    if step := _own_step(rules, move):
        blockable = step in _BLOCKS and Movement.UNBLOCKABLE not in rules.movement
        if blockable and position.board[leg := leg_of(*move)]:
            return Refusal(_BLOCKS[step], (leg,))
        return None
    passed = tuple(screens_of(position, move))
    if not position.board[move.target] or rules.screens == (0,):
        return Refusal(Cause.PIECE_IN_THE_WAY, passed) if passed else None
    if len(passed) in rules.screens:
        return None
    too_few = len(passed) < max(rules.screens)
    return Refusal(Cause.NO_SCREEN if too_few else Cause.TOO_MANY_SCREENS, passed)


def _danger(position: Position, move: Move) -> Refusal | None:
    after = position.after(move)
    check = next(checks_on(after, position.turn), None)
    if not check:
        return None
    points = tuple(point for point in check if point is not None)
    unscreened = in_line(check.attacker, check.general) and check.screen is None
    if unscreened and after.board[check.attacker] == Piece(after.turn, Kind.GENERAL):
        return Refusal(Cause.FLYING_GENERAL, points)
    return Refusal(Cause.STILL_IN_CHECK if in_check(position) else Cause.INTO_CHECK, points)
