"""A move made ahead, while the opponent is still to move."""

from game.rules import Move, Position, Side
from game.rules.moves import legal_moves
from game.rules.refusal import Cause, Refusal, why_illegal

# What the opponent's move may yet change.
_MAY_PASS = (Cause.OWN_PIECE, Cause.INTO_CHECK, Cause.STILL_IN_CHECK, Cause.FLYING_GENERAL)


def moves_of(side: Side, position: Position) -> list[Move]:
    """What `side` could play if it were to move."""
    general = position.general(side.opponent)
    return [move for move in legal_moves(position.with_turn(side)) if move.target != general]


def why_hopeless(position: Position, move: Move) -> Refusal | None:
    """Why a move is refused without waiting. `position` is as if its maker were to move."""
    refusal = why_illegal(position, move)
    return refusal if refusal and refusal.cause not in _MAY_PASS else None
