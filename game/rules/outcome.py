"""How a game ended."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.pieces import Side


class Reason(StrEnum):
    """Why a game ended. The values are those of the JSON export."""

    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"  # a loss for the side that cannot move
    PERPETUAL_CHECK = "perpetual check"
    PERPETUAL_CHASE = "perpetual chase"
    REPETITION = "repetition"  # a draw: neither side is more at fault
    MOVE_LIMIT = "move limit"  # a draw: too many plies without a capture, normally 100
    NO_ATTACKERS = "no attackers"  # a draw: no piece is left that can cross the river
    # The board never gives these three; a match does.
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"


class Outcome(NamedTuple):
    """The end of a game. `winner` is None for a draw."""

    winner: Side | None
    reason: Reason

    @property
    def score(self) -> str:
        """The result as PGN writes it."""
        return {Side.RED: "1-0", Side.BLACK: "0-1", None: "1/2-1/2"}[self.winner]
