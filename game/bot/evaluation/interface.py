"""The interface between the search and an evaluation, which is all that it knows of one."""

from collections.abc import Callable
from typing import NamedTuple

from game.bot.board import Board, Values
from game.bot.evaluation.policy import Policy


class Evaluation(NamedTuple):
    """A way to score positions: a value for each piece on each point, and a function.

    Most of any evaluation is a sum over the pieces, which a move changes in three places.
    So the board adds up `values` as it goes, and `score` is handed that total.
    """

    values: Values
    score: Callable[[Board, int], int]  # for the side to move, in hundredths of a soldier
    policy: Policy | None = None  # which rates moves; without one, only their history does

    def __call__(self, board: Board) -> int:
        """The score of one position, outside a search."""
        return self.score(board, board.total_of(self.values))
