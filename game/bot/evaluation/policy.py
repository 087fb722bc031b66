"""The learned policy: how likely each quiet move is to be the best, before any is searched.

Every piece on the board has a say on each of the mover's pieces leaving its point, and on its
arriving at any other. So the policy can know that a horse is attacked, or that a point is guarded.
As in network.py, one integer holds all that a piece says, in a lane of one byte for each.

Odds are logarithms, in eighths: a move with 8 more is e times as likely.
"""

from collections.abc import Iterable, Mapping, Sequence

from game.bot.board import Board
from game.bot.encoding import BLACK, JIEQI_CODES, ORIGIN, RED, TARGET
from game.rules.points import POINTS, Point

SCALE = 8
HISTORY_SCALE = 256  # so much history in the search counts as one in the odds
MIDDLE = 128  # the byte that stands for no odds either way


class Policy:
    """Rates quiet moves, by a row of bytes for each piece on each point.

    A row has a lane for leaving each of `outputs`, and then one for arriving. The mover is seen as
    Red. A sum that outgrew its byte would only put a move out of order.
    """

    def __init__(
        self, rows: Mapping[tuple[int, Point], memoryview], outputs: Sequence[tuple[int, Point]]
    ) -> None:
        self._count = len(outputs)
        self._middles = int.from_bytes(bytes([MIDDLE]) * 2 * self._count, "little")
        top = 1 << 16 * self._count + 1  # keeps a row positive, which Python adds faster
        # [side to move][piece][point]
        self._rows = {side: [[0] * len(POINTS) for _ in JIEQI_CODES] for side in (RED, BLACK)}
        for (code, point), row in rows.items():
            says = int.from_bytes(row, "little") - self._middles + top
            self._rows[RED][code][point] = says
            self._rows[BLACK][code ^ BLACK][POINTS[-1] - point] = says
        self._lanes = [[0] * len(POINTS) for _ in JIEQI_CODES]  # [piece][point]
        for lane, (code, point) in enumerate(outputs):
            self._lanes[code][point] = self._lanes[code ^ BLACK][POINTS[-1] - point] = lane

    def __call__(self, board: Board, moves: Iterable[int], history: list[int]) -> dict[int, int]:
        """The odds of each of `moves`, with its history added. Only differences mean anything."""
        total = self._middles
        rows = self._rows[board.side]
        for piece, points in enumerate(board.points):
            for point in points:
                total += rows[piece][point]
        leaving = total.to_bytes(2 * self._count + 1, "little")
        arriving, squares, odds = leaving[self._count :], board.squares, {}
        for move in moves:
            origin = ORIGIN[move]
            lanes = self._lanes[squares[origin]]
            learned = leaving[lanes[origin]] + arriving[lanes[TARGET[move]]]
            odds[move] = learned + history[move] // HISTORY_SCALE
        return odds
