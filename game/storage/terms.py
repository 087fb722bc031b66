"""What is agreed before a game: who plays whom, from which position, with how much time."""

from dataclasses import dataclass
from typing import NamedTuple

from game.rules import START_FEN, Move, Side
from game.rules.fen import is_standard_start

# An opponent is a level of the ladder, or one of these two.
LADDER = range(1, 9)
SECOND_PLAYER = 0
OWN_ENGINE = 9


class TimeControl(NamedTuple):
    seconds: int
    increment: int


@dataclass(frozen=True)
class Terms:
    opponent: int
    side: Side = Side.RED  # the player's
    fen: str = START_FEN
    given_moves: tuple[Move, ...] = ()  # already on the board when play begins
    time_control: TimeControl | None = None

    @property
    def counts_for_ladder(self) -> bool:
        return self.opponent in LADDER and is_standard_start(self.fen) and not self.given_moves
