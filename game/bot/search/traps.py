"""A search for mates in which every move is a check. It is narrow, so it is cheap at any level."""

from game.bot.board import Board
from game.bot.encoding import NOWHERE, ORIGIN, TARGET

MOST_CHECKS = 3  # in a mate that counts as a trap


def moves_avoiding_trap(board: Board, chosen: int, moves: list[int]) -> list[int]:
    """If `chosen` allows a mate by checks, those of `moves` that avoid it or put it off longest."""
    for checks in range(MOST_CHECKS, 0, -1):
        if not allows_mate(board, chosen, checks):
            break
        if safe := [move for move in moves if not allows_mate(board, move, checks)]:
            return safe
    return []


def checking_moves(board: Board) -> list[int]:
    """The legal moves that give check."""
    aims, discovering, found = board.aims(), board.discovery_points(), []
    for move in board.captures() + board.quiet_moves():
        origin, target = ORIGIN[move], TARGET[move]
        might_check = (
            aims[board.squares[origin]][target] or origin in discovering or target in discovering
        )
        if might_check and board.push(move):
            if board.checker != NOWHERE:
                found.append(move)
            board.pop()
    return found


def mates_by_checks(board: Board, checks: int) -> bool:
    """Whether the side to move can force mate with at most that many checks in a row."""
    for check in checking_moves(board) if checks else ():
        board.push(check)
        mates = all(allows_mate(board, reply, checks - 1) for reply in board.legal_moves())
        board.pop()
        if mates:
            return True
    return False


def allows_mate(board: Board, move: int, checks: int) -> bool:
    """Whether the enemy answers the legal `move` with a mate in at most that many checks."""
    board.push(move)
    mated = mates_by_checks(board, checks)
    board.pop()
    return mated
