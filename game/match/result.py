"""How a match ended: by the rules, the clock, a player's word, or the mission it was played for."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.coach.explain import explain_outcome
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.mates import name_mate
from game.language import Phrase
from game.match.clocks import Clocks
from game.profile.games.saved_game import SavedGame
from game.rules import Outcome, Reason, Side
from game.rules.values import material_lead

EARLY_MATE = 20  # moves
HEAVY_DEFICIT = 13  # soldiers: a chariot and a horse


class StarGoal(NamedTuple):
    """One of a mission's three stars."""

    words: Phrase | str
    met: bool | None  # None while it may yet go either way


class EnemyStratagem(NamedTuple):
    """How a mission announces the changed rules that its opponent plays under."""

    seal: str  # one Chinese character, which also marks each piece that moves in a changed way
    name: Phrase | str
    text: Phrase | str  # one sentence


class MissionStatus(NamedTuple):
    """How a mission stands. Once `won` is true or false, the match is over."""

    title: Phrase | str
    goal: Phrase | str  # what is left to do or, once it is decided, why it was won or lost
    star_goals: Sequence[StarGoal]
    won: bool | None = None
    stratagem: EnemyStratagem | None = None
    advice: Phrase | str = ""  # one sentence, for when the coach has nothing more urgent to say


@dataclass(frozen=True)
class MatchResult:
    """A match that is over, and what that means for the player."""

    saved: SavedGame  # with no outcome, if its mission was decided before the game was
    mission: MissionStatus | None = None

    @property
    def winner(self) -> Side | None:
        """By the rules, unless the mission was won anyway or was decided first."""
        outcome, side = self.saved.outcome, self.saved.setup.side
        if self.mission and self.mission.won:
            return side
        return outcome.winner if outcome else side.opponent

    @property
    def reason(self) -> Reason | None:
        """Why the game went that way, or None if the mission has the last word."""
        outcome = self.saved.outcome
        return outcome.reason if outcome and outcome.winner is self.winner else None

    @property
    def is_defeat(self) -> bool:
        """Whether the player lost. Between two people, one of those at the screen has won."""
        side = self.saved.setup.own_side
        return side is not None and self.winner is side.opponent

    @property
    def is_heavy_defeat(self) -> bool:
        """Whether the player was mated early, or ended far further behind than they began."""
        game, side = self.saved.game, self.saved.setup.side
        is_mated = self.reason in (Reason.CHECKMATE, Reason.STALEMATE)
        is_early = self.saved.plies_played <= 2 * EARLY_MATE
        deficit = material_lead(game.positions[0], side) - material_lead(game.position, side)
        return self.is_defeat and ((is_mated and is_early) or deficit >= HEAVY_DEFICIT)

    @property
    def is_victory(self) -> bool:
        return self.winner is not None and not self.is_defeat

    @property
    def is_worth_reviewing(self) -> bool:
        """Whether both sides have moved, in more than a skirmish."""
        return self.saved.plies_played > 1 and not self.saved.setup.is_skirmish

    @property
    def side_to_coach(self) -> Side:
        """Whose mistakes to offer again: the player's or, between two people, the loser's."""
        setup = self.saved.setup
        return setup.own_side or (self.winner.opponent if self.winner else setup.side)


def explain_ending(saved: SavedGame, outcome: Outcome) -> Phrase:
    """Why the game ended. Unlike `explain_outcome`, it tells a slow move from an empty clock."""
    control, loser = saved.setup.time_control, saved.game.position.turn
    if control and outcome.reason is Reason.TIME and Clocks(saved).left_for_move(loser) == 0:
        return Phrase(
            "{side} took more than {count} seconds over one move.",
            side=loser,
            count=control.move_limit,
        )
    return explain_outcome(saved.game, outcome)


def mate_given(saved: SavedGame, outcome: Outcome) -> Mate | None:
    """The named mate that the player ended the game with, if they did."""
    moves = saved.game.moves
    on_the_board = outcome.reason in (Reason.CHECKMATE, Reason.STALEMATE)
    if not (on_the_board and moves and outcome.winner is saved.setup.side):
        return None
    return name_mate(saved.game.copy(len(moves) - 1).position, moves[-1])
