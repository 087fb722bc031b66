"""A hasty move, chosen as a beginner does: by how the board looks straight after it.

It overlooks threats and takes poisoned pieces. It does not put a piece where it can simply be
taken, expose a chariot, or miss a mate in one.
"""

from game.bot.board import Board
from game.bot.evaluation import evaluate
from game.bot.tables import BLACK, CHARIOT, NOWHERE, WORTH


def glance(board: Board, bias: dict[int, int]) -> int | None:
    """The best-looking of the moves in `bias`, or None if each has a plain fault."""
    side = board.side
    exposed = _exposed_chariots(board, side)
    looks: dict[int, int] = {}
    for move in bias:
        victim = board.squares[move & 127]
        board.push(move)
        mates = board.checker != NOWHERE and not board.legal_moves()
        hangs = not victim and board.attacker(move & 127, side ^ BLACK) != NOWHERE
        reckless = WORTH[victim] < WORTH[CHARIOT] and (_exposed_chariots(board, side) - exposed)
        if not hangs and not reckless and board.key not in board.keys:
            looks[move] = bias[move] - evaluate(board)
        board.pop()
        if mates:
            return move
    return max(looks, key=looks.__getitem__, default=None)


def _exposed_chariots(board: Board, side: int) -> set[int]:
    chariots = board.points[side + CHARIOT]
    return {point for point in chariots if board.attacker(point, side ^ BLACK) != NOWHERE}
