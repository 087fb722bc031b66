"""Mates that a side could force with checks alone, proved by the rules."""

from typing import NamedTuple

from game.rules import Move, Position, Side
from game.rules.moves import checks_on, has_legal_move, in_check, legal_moves, outcomes
from game.system.tasks import Steps


class MateThreat(NamedTuple):
    """The check that starts a forced mate, and the number of checks in all."""

    move: Move
    moves: int


def mate_threat(position: Position, side: Side) -> Steps[MateThreat | None]:
    """The shortest mate by up to three checks that `side` would have, if it were its turn.

    A side that is giving check has none, for it could not be its turn. In Jieqi it is by up to two
    checks, whatever turns up.
    """
    if any(checks_on(position, side.opponent)):
        return None
    search = _by_the_rules if position.rules.is_jieqi else _by_the_bots_board
    return (yield from search(position.with_turn(side)))


def _by_the_bots_board(position: Position) -> Steps[MateThreat | None]:
    # The search's tables take a moment to build, which the first frame should not wait for.
    from game.bot.board import Board
    from game.bot.encoding import decode
    from game.bot.search.traps import MOST_CHECKS, allows_mate, checking_moves

    board = Board(position)
    for further in range(MOST_CHECKS):
        for check in checking_moves(board):
            yield None
            board.push(check)
            mates = all(allows_mate(board, reply, further) for reply in board.legal_moves())
            board.pop()
            if mates:
                return MateThreat(decode(check), further + 1)
    return None


def _by_the_rules(position: Position) -> Steps[MateThreat | None]:
    yield None
    checks = _sure_checks(position)
    for count in (1, 2):
        for check in checks:
            if (yield from _mates(position, check, count)):
                return MateThreat(check, count)
    return None


def _sure_checks(position: Position) -> list[Move]:
    return [
        move
        for move in legal_moves(position)
        if all(in_check(position.after(each)) for each in outcomes(position, move))
    ]


def _mates(position: Position, check: Move, count: int) -> Steps[bool]:
    """Whether `check` starts a mate by that many checks, whatever either side turns up."""
    for after in map(position.after, outcomes(position, check)):
        if count == 1 and has_legal_move(after):
            return False
        for reply in (each for move in legal_moves(after) for each in outcomes(after, move)):
            yield None
            later = after.after(reply)
            for following in _sure_checks(later):
                if (yield from _mates(later, following, count - 1)):
                    break
            else:
                return False
    return True
