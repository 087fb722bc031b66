"""What is agreed before a game: who plays whom, from which position, with how much time."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from game.bot.characters import Character, characters
from game.bot.dial import HIGHEST_ELO, LOWEST_ELO
from game.profile.opponents import Opponent, OpponentKind
from game.rules import START_FEN, Move, Side
from game.rules.fen import is_standard_start


def on_the_dial(elo: int) -> int:
    return min(max(elo, LOWEST_ELO), HIGHEST_ELO)


class TimeControl(NamedTuple):
    """All in seconds."""

    seconds: int  # for each side's whole game; 0 if only the limit counts
    increment: int
    move_limit: int = 0  # the most that one move may take; 0 for no limit


@dataclass(frozen=True)
class MatchSetup:
    opponent: Opponent
    side: Side = Side.RED  # the player's
    fen: str = START_FEN
    given_moves: tuple[Move, ...] = ()  # already on the board when play begins
    time_control: TimeControl | None = None
    stage: str = ""  # the id of the campaign's stage that this game belongs to
    rival_elo: int = 0  # the Rival's strength, which is fixed as the game starts

    @property
    def is_standard(self) -> bool:
        return is_standard_start(self.fen) and not self.given_moves

    @property
    def elo(self) -> int | None:
        """The opponent's strength on the dial. None unless it is the bot."""
        if self.opponent is OpponentKind.RIVAL:
            return on_the_dial(self.rival_elo)
        return self.opponent.elo if isinstance(self.opponent, Character) else None

    @property
    def ladder_level(self) -> int | None:
        """The level that this game counts against, if it counts."""
        opponent = self.opponent
        return opponent.level if self.is_standard and isinstance(opponent, Character) else None

    @property
    def is_skirmish(self) -> bool:
        """A stage's short fight from a set position, which is kept only until it is decided."""
        return bool(self.stage) and not self.ladder_level

    def harder(self) -> "MatchSetup | None":
        """The same terms against the next character up, if there is one."""
        following = dict[Opponent, Character](pairwise(characters())).get(self.opponent)
        return replace(self, opponent=following) if following else None
