"""How a game ended."""

from enum import StrEnum
from typing import NamedTuple

from game.rules.pieces import Side


class Reason(StrEnum):
    CHECKMATE = "checkmate"
    STALEMATE = "stalemate"
    PERPETUAL_CHECK = "perpetual check"
    PERPETUAL_CHASE = "perpetual chase"
    REPETITION = "repetition"
    MOVE_LIMIT = "move limit"
    NO_ATTACKERS = "no attackers"
    # The board never gives these three; a match does.
    RESIGNATION = "resignation"
    AGREEMENT = "agreement"
    TIME = "time"


class Outcome(NamedTuple):
    winner: Side | None
    reason: Reason

    @property
    def score(self) -> str:
        """The result as PGN writes it."""
        return {Side.RED: "1-0", Side.BLACK: "0-1", None: "1/2-1/2"}[self.winner]
