"""Alpha-beta with chance: the move of a face-down piece is worth the mean over what it may be.

Searching every kind in the caller's window would be wrong as well as six times slower. Each result
could be a mere bound, and a mean of bounds flatters the move. So all kinds are previewed by a much
shallower search with no window, which gives true scores. That tells how far one typical kind lies
from the mean, and only this kind is searched in full, in a window shifted by so much.
"""

import math
from collections.abc import Mapping

from game.bot.board import Board
from game.bot.encoding import (
    ADVISOR,
    BLACK,
    CANNON,
    CHARIOT,
    ELEPHANT,
    HORSE,
    NO_MOVE,
    SOLDIER,
)
from game.bot.jieqi.board import JieqiBoard, Pool
from game.bot.search.alphabeta import AlphaBeta
from game.bot.search.memory import TABLE_SIZE
from game.bot.search.scores import EXACT, INFINITE, PERPETUAL_WIN

LOGISTIC = 300  # a lead of this much scores 73%
# Up to this depth the preview is a glance, at the evaluation alone. Beyond it, it is a search.
GLANCE_DEPTH = 1
GLANCE = -1  # the depth that stands for one
# How many plies shallower than an ordinary move's search the preview is, and the full search.
PREVIEW_REDUCTION, TURN_REDUCTION = 4, 1

# Of equally common kinds, the first is taken as typical: its worth is nearest to a pool's mean.
_BY_TYPICALITY = (HORSE, CANNON, ADVISOR, ELEPHANT, SOLDIER, CHARIOT)


def mean_score(scores: Mapping[int, int], pool: Pool) -> int:
    """The mean of the scores by kind. It is a forced result only if each of them is.

    It is taken in winning chances, since the second chariot of a lead adds less than the first.
    """
    least, most = min(scores.values()), max(scores.values())
    if least >= PERPETUAL_WIN or most <= -PERPETUAL_WIN:
        return least if least > 0 else most
    wins = losses = 0.0
    for kind, score in scores.items():
        odds = math.exp(score / LOGISTIC)
        wins += pool[kind] * odds / (1 + odds)
        losses += pool[kind] / (1 + odds)
    return round(LOGISTIC * math.log(wins / losses))


class ChanceSearch(AlphaBeta):
    """The search for Jieqi. It keeps `AlphaBeta`'s contract, and a line ends as a piece turns."""

    board: JieqiBoard

    def search(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        if not self.board.awaits_chance():
            return super().search(depth, alpha, beta, ply)
        score = self._chance(depth, alpha, beta, ply)
        self.best_play[ply] = ()
        return score

    def glance(self, board: Board) -> int:
        """The evaluation of the search's board, or its mean if a piece has yet to be turned."""
        if not board.awaits_chance():
            return self.evaluate()
        pool = self.board.pools[self.board.side ^ BLACK]
        return mean_score(self._preview(pool, GLANCE, 0), pool)

    def _chance(self, depth: int, alpha: int, beta: int, ply: int) -> int:
        board, table = self.board, self.memory.table
        key, pool = board.key, board.pools[board.side ^ BLACK]
        typical = max(_BY_TYPICALITY, key=pool.__getitem__)
        if pool[typical] == sum(pool):
            return self._search_as(typical, depth, alpha, beta, ply)

        # 1. Preview every kind, unless that has been done before.
        wanted = GLANCE if depth <= GLANCE_DEPTH else max(depth - PREVIEW_REDUCTION, 0)
        known, previewed, _, mean, _, shift = table[key % TABLE_SIZE]
        if known != key or previewed < wanted:
            scores = self._preview(pool, wanted, ply)
            previewed, mean = wanted, mean_score(scores, pool)
            if max(abs(mean), abs(scores[typical])) >= PERPETUAL_WIN:
                return mean
            shift = mean - scores[typical]
            table[key % TABLE_SIZE] = key, previewed, EXACT, mean, NO_MOVE, shift
        depth -= TURN_REDUCTION
        if previewed >= max(depth, 0):
            return mean

        # 2. What a full search finds for the typical kind is taken to hold for the others too.
        low, high = (bound - shift * (abs(bound) < PERPETUAL_WIN) for bound in (alpha, beta))
        score = self._search_as(typical, depth, low, high, ply)
        if abs(score) < PERPETUAL_WIN:
            return score + shift

        # 3. But a mate is not taken on trust.
        others = (kind for kind in _BY_TYPICALITY if pool[kind] and kind != typical)
        scores = {kind: self._search_as(kind, depth, alpha, beta, ply) for kind in others}
        return mean_score(scores | {typical: score}, pool)

    def _preview(self, pool: Pool, depth: int, ply: int) -> dict[int, int]:
        """The score for each kind in the pool."""
        kinds = [kind for kind in _BY_TYPICALITY if pool[kind]]
        if depth != GLANCE:
            return {kind: self._search_as(kind, depth, -INFINITE, INFINITE, ply) for kind in kinds}
        self.nodes += len(kinds) // 2  # about what it costs
        scores = {}
        for kind in kinds:
            turn = self.board.turn_up(kind)
            scores[kind] = self.evaluate()
            self.board.turn_down(turn)
        return scores

    def _search_as(self, kind: int, depth: int, alpha: int, beta: int, ply: int) -> int:
        board = self.board
        height, turn = len(board.past), board.turn_up(kind)
        try:
            return super().search(depth, alpha, beta, ply)
        finally:
            while len(board.past) > height:  # when time is up, which leaves moves made
                board.pop()
            board.turn_down(turn)
