"""The one class that screens derive from. Whatever else they have in common, they own as parts."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from game.coach.adviser import Advisers
from game.language import Phrase
from game.scenes import keys
from game.scenes.places import Answer, BackFrom, Place, ToDialog
from game.training.lessons.course import Course
from game.ui.core.app import App
from game.ui.core.scene import Scene, Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_left, cut_top, inset
from game.ui.widgets.basic import Action, Button, Label, Widget, Words


class Shared(NamedTuple):
    """What every screen is given, and what outlives each of them."""

    app: App
    go: Callable[[Place], None]
    advisers: Advisers
    course: Course
    rng: Random


class Screen(Scene):
    def __init__(self, shared: Shared) -> None:
        super().__init__(shared.app)
        self.shared = shared
        self.go = shared.go

    def way_to(self, place: Place) -> Action:
        return partial(self.go, place)

    def back(self) -> None:
        self.go(BackFrom(self))

    def give_way_to(self, place: Place) -> None:
        self.back()
        self.go(place)

    def ask(self, title: Words, text: Words, *answers: Answer) -> None:
        self.go(ToDialog(title, text, answers))

    def warn(self, title: Words, text: Words, *answers: Answer) -> None:
        """Ask before something is lost. Cancel follows the `answers`, and is what Enter chooses."""
        self.go(ToDialog(title, text, (*answers, (Phrase("Cancel"), None)), default=len(answers)))

    def all_shortcuts(self) -> Shortcuts:
        return {keys.BACK: self.back, **super().all_shortcuts()}

    def header(self, area: Box, title: Words, size: float = theme.HEADING) -> Iterator[Widget]:
        """A back button and a title, cut from the top of `area`."""
        row = cut_top(area, BUTTON_HEIGHT, 16)
        yield Button(cut_left(row, 52, 16), Phrase("Back"), self.back, icon="back")
        yield Label(row, title, size, bold=True)


def page(area: Box) -> Box:
    """The part of the window that a screen without a board fills."""
    return centred(inset(area, 32, 28), 1060, 760)
