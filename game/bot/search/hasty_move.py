"""A hasty move, chosen as a beginner does: by how the board looks straight after it.

It overlooks threats, takes poisoned pieces and misses some captures. It does not put a piece
where it can simply be taken, expose a chariot, or miss a mate in one.
"""

import random
from collections.abc import Callable

from game.bot.board import Board
from game.bot.encoding import BLACK, CHARIOT, NOWHERE, TARGET, WORTH
from game.bot.evaluation.terms import rough_score

UNSEEN = 0.35  # the share of captures that go unnoticed


def hasty_move(
    board: Board,
    bias: dict[int, int],
    rng: random.Random,
    glance: Callable[[Board], int] = rough_score,
) -> int | None:
    """The move in `bias` that looks best at a `glance`, or None if each has a plain fault."""
    side = board.side
    exposed = _exposed_chariots(board, side)
    looks: dict[int, int] = {}
    for move in bias:
        target = TARGET[move]
        victim = board.squares[target]
        board.push(move)
        mates = board.checker != NOWHERE and not board.awaits_chance() and not board.legal_moves()
        unseen = victim and rng.random() < UNSEEN
        hangs = not victim and board.attacker(target, side ^ BLACK) != NOWHERE
        reckless = WORTH[victim] < WORTH[CHARIOT] and _exposed_chariots(board, side) - exposed
        if not (unseen or hangs or reckless or board.key in board.keys):
            looks[move] = bias[move] - glance(board)
        board.pop()
        if mates:
            return move
    return max(looks, key=looks.__getitem__, default=None)


def _exposed_chariots(board: Board, side: int) -> set[int]:
    chariots = board.points[side + CHARIOT]
    return {point for point in chariots if board.attacker(point, side ^ BLACK) != NOWHERE}
