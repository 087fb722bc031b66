"""What a finished game counts for: the record, the rating and the collection of mates."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

from game.language import Phrase
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.rating_history import GameResult
from game.rules import Side

FEWEST_MOVES = 2  # of the player's: until then, a game may be left as a false start
LAST_PLIES = 20  # help that comes only this near to a defeat does not wipe it out


class Unrated(Enum):
    """Why a game leaves the rating alone."""

    OPPONENT = Phrase("Not rated: this opponent has no rating.")
    POSITION = Phrase("Not rated: not from the standard start.")
    HELPED = Phrase("Not rated: you used undo or a hint.")
    TOO_SHORT = Phrase("Not rated: the game had hardly begun.")

    @property
    def words(self) -> Phrase:
        return self.value


class MatingMove(NamedTuple):
    """A named mate that the player gave, with enough to show it again."""

    name: str  # the value of the coach's `Mate`
    fen: str  # before the move
    move: str  # in ICCS


@dataclass(frozen=True)
class CountedGame:
    """All that the player's progress needs to know of one finished game."""

    setup: MatchSetup
    winner: Side | None
    assisted: bool
    is_rated: bool
    mate: MatingMove | None

    @classmethod
    def of(cls, saved: SavedGame) -> "CountedGame":
        winner = saved.outcome.winner if saved.outcome else None
        return cls(saved.setup, winner, saved.assisted, not why_unrated(saved), mating_move(saved))

    @property
    def result(self) -> GameResult:
        if not self.winner:
            return GameResult.DRAW
        return GameResult.WIN if self.winner is self.setup.side else GameResult.LOSS


def why_unrated(saved: SavedGame) -> Unrated | None:
    """Why the game is not rated. None if it is or, while it goes on, if a win would be."""
    setup, plies = saved.setup, len(saved.game.moves)
    winner = saved.outcome.winner if saved.outcome else setup.side
    if not setup.opponent.is_rated:
        return Unrated.OPPONENT
    if not setup.is_standard:
        return Unrated.POSITION
    helped_late = saved.unaided_plies >= max(LAST_PLIES, plies - LAST_PLIES)
    if saved.assisted and not (helped_late and winner is setup.side.opponent):
        return Unrated.HELPED
    own_moves = (plies + (setup.side is Side.RED)) // 2
    return Unrated.TOO_SHORT if own_moves < FEWEST_MOVES and winner is not setup.side else None


def mating_move(saved: SavedGame) -> MatingMove | None:
    """The named mate that the player gave the bot, if a game of Xiangqi ended in one."""
    moves = saved.game.moves
    if not (saved.mate and moves and saved.setup.opponent.is_rated) or saved.game.rules.is_jieqi:
        return None
    return MatingMove(saved.mate, saved.game.copy(len(moves) - 1).fen(), moves[-1].iccs())
