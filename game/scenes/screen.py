"""The one class that screens derive from. Whatever else they have in common, they own as parts."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import Protocol, TypeAlias

from game.coach.adviser import Advisers
from game.language import Phrase
from game.match.player import Player
from game.profile.computer import ComputerSettings
from game.profile.opponents import Opponent
from game.scenes import keys
from game.scenes.places import Answer, BackFrom, Place, ToDialog
from game.ui.core.app import App
from game.ui.core.scene import Scene, Shortcuts
from game.ui.core.scene_stack import SceneStack
from game.ui.core.scripts import RequestPlayer, Script
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_left, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, Heading, Widget, Words

# Makes the player for an opponent that is no person, given the settings and a seed.
EnginePlayerFactory: TypeAlias = Callable[
    [Opponent, Callable[[], ComputerSettings], int | None], Player
]

_TITLE_SCALE = 1.2  # our lettering looks smaller than ordinary text of the same size


class CampaignFacts(Protocol):
    """What screens outside the campaign need to know of it."""

    @property
    def stars_won(self) -> int:
        """They unlock boards and finishes in the settings."""

    @property
    def next_stage(self) -> object:
        """None once the campaign has nothing left to win."""

    def skirmish_title(self, stage_id: str) -> Phrase | None:
        """The name under which a saved game of that stage is listed, if it is a skirmish."""


@dataclass(frozen=True)
class ScreenContext:
    """What every screen is given. It lasts until another player takes over."""

    app: App
    stack: SceneStack
    go: Callable[[Place], None]
    advisers: Advisers
    rng: Random
    campaign: CampaignFacts
    engine_player: EnginePlayerFactory

    def play_request(self, script: Script) -> None:
        """Play `script` as the `request` of the screen that the player is looking at."""
        assert isinstance(self.stack.top, Screen)
        self.stack.top.request.play(script)


class Screen(Scene):
    """A scene that can go to other places, ask questions, and be left with Esc."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context.app)
        self.context = context
        self.go = context.go
        self.request = RequestPlayer(self)  # for a click that has to wait before it leads on

    def way_to(self, place: Place) -> Action:
        """An action that goes to `place`, for a button or a key."""
        return partial(self.go, place)

    def back(self) -> None:
        self.go(BackFrom(self))

    def give_way_to(self, place: Place) -> None:
        """Close this screen, and go to `place` in its stead."""
        self.back()
        self.go(place)

    def ask(self, title: Words, text: Words, *answers: Answer) -> None:
        """Open a dialog over this screen."""
        self.go(ToDialog(title, text, answers))

    def warn(self, title: Words, text: Words, *answers: Answer) -> None:
        """Ask before something is lost. Cancel follows the `answers`, and is what Enter chooses."""
        self.go(ToDialog(title, text, (*answers, (Phrase("Cancel"), None)), default=len(answers)))

    def all_shortcuts(self) -> Shortcuts:
        return {keys.BACK: self.back, **super().all_shortcuts()}

    def header(self, area: Box, title: Words, size: float = theme.HEADING) -> Iterator[Widget]:
        """A back button and a lettered title, cut from the top of `area`."""
        row = cut_top(area, BUTTON_HEIGHT, 16)
        yield Button(cut_left(row, 52, 16), Phrase("Back"), self.back, icon="back")
        yield Heading(row, title, size * _TITLE_SCALE, align="left")


def page(area: Box) -> Box:
    """The part of the window that a screen without a board fills."""
    return centred(inset(area, 32, 28), 1060, 760)
