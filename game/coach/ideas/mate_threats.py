"""Mates that a side could force with checks alone, proved by the rules."""

from typing import NamedTuple

from game.rules import Move, Position, Side
from game.rules.moves import checks_on
from game.system.tasks import Steps


class MateThreat(NamedTuple):
    """The check that starts a forced mate, and the number of checks in all."""

    move: Move
    moves: int


def mate_threat(position: Position, side: Side) -> Steps[MateThreat | None]:
    """The shortest mate by up to three checks that `side` would have, if it were its turn.

    A side that is giving check has none, for it could not be its turn.
    """
    # The search's tables take a moment to build, which the first frame should not wait for.
    from game.bot.board import Board
    from game.bot.encoding import decode
    from game.bot.search.traps import MOST_CHECKS, allows_mate, checking_moves

    if any(checks_on(position, side.opponent)):
        return None
    board = Board(position.with_turn(side))
    for further in range(MOST_CHECKS):
        for check in checking_moves(board):
            yield None
            board.push(check)
            mates = all(allows_mate(board, reply, further) for reply in board.legal_moves())
            board.pop()
            if mates:
                return MateThreat(decode(check), further + 1)
    return None
