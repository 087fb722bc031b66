"""The scores that are not a lead: mates, wins by a perpetual, tablebase results and bounds."""

from game.engine.request import MATE
from game.rules import Side
from game.tablebases.lookup import TablebaseResult

INFINITE = MATE + 1
PERPETUAL_WIN = 20_000  # a win by perpetual check or chase

# What a stored score says about the true one. EXACT is both of the others.
AT_LEAST, AT_MOST, EXACT = 1, 2, 3


def score_of(result: TablebaseResult, mover: Side) -> int:
    """A tablebase's result as an engine would score it for `mover`."""
    if not result.winner:
        return 0
    return MATE - result.plies if result.winner is mover else result.plies - MATE
