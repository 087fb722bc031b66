"""What a game is played for, as the play screen sees it.

The play screen has the match, the board and the player's moves. Its host saves the game, fills the
rest of the window, and says where to go at the end. `GameHost` does so for an ordinary game.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from game.match.match import Match
from game.match.person import Person
from game.match.result import MatchResult, MissionStatus
from game.profile.games.saved_game import SavedGame
from game.profile.settings import Settings
from game.rules.points import Point
from game.scenes.board.controller import BoardController
from game.scenes.board.line_stepper import LineStepper
from game.scenes.board.name_plates import NamePlates
from game.scenes.play.effects import MatchEffects
from game.scenes.screen import Screen
from game.ui.board.marks import Mark
from game.ui.core.scene import Part
from game.ui.draw.layout import Box
from game.ui.widgets.text_cards import Message
from game.ui.widgets.widget import Action, Widget


class PlayParts(NamedTuple):
    """The parts of the play screen that its panels may show or use."""

    screen: Screen
    match: Match
    person: Person
    board: BoardController
    stepper: LineStepper
    plates: NamePlates
    effects: MatchEffects
    follow_match: Action  # shows at once what has just been done to the match
    restart_engine: Action


class Panels(Part):
    """All that stands round the board."""

    picks_points = False  # while so, a click on the board moves nothing, and goes to `touch`

    def widgets(
        self, area: Box, marks: Iterable[Mark], message: Message | None
    ) -> Iterator[Widget]:
        """Fill the window: the board with those `marks`, and somewhere the screen's `message`."""
        raise NotImplementedError

    def end(self, result: MatchResult) -> None:
        """Play the finale, and go on from it. This is called once."""
        raise NotImplementedError

    def follow(self) -> None:
        """The board has been given a new position."""

    def touch(self, point: Point) -> None:
        """The player has clicked on the board, and it was no move."""

    def marks(self) -> Iterable[Mark]:
        return ()

    def advice(self) -> Message | None:
        """A message that comes before that of a check."""
        return None


class MatchHost(Protocol):
    """Whoever a match is played for."""

    saved: SavedGame
    seed: int  # for the bot
    allows_undo: bool  # and so the coach's offer to take a bad move back

    def gives_aids(self, settings: Settings) -> bool:
        """Whether the player is to be warned of danger."""

    def judge(self, saved: SavedGame) -> MissionStatus | None: ...
    def save(self, match: Match) -> None: ...
    def panels(self, parts: PlayParts) -> Panels: ...


class ToHostedMatch(NamedTuple):
    """The play screen, for a mode that is its own host."""

    host: MatchHost
