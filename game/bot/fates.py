"""A table's result as a score. It stands apart so that the window need not load the search."""

from game.engine.request import MATE
from game.rules import Side
from game.tablebases.tables import TablebaseResult


def score_of(fate: TablebaseResult, mover: Side) -> int:
    """As an engine would give it."""
    if not fate.winner:
        return 0
    return MATE - fate.plies if fate.winner is mover else fate.plies - MATE
