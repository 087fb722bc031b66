"""All that the search knows of an evaluation."""

from collections.abc import Callable
from typing import NamedTuple

from game.bot.board import Board, Values


class Evaluation(NamedTuple):
    """Most of any evaluation is a sum over the pieces, which a move changes in three places.

    So the board adds up `values` as it goes, and `score` is handed that total.
    """

    values: Values
    score: Callable[[Board, int], int]  # for the side to move, in hundredths of a soldier

    def __call__(self, board: Board) -> int:
        """The score of one position, outside a search."""
        return self.score(board, board.total_of(self.values))
