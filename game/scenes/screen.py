"""What the game's scenes have in common."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.language import Phrase
from game.ui.core.scene import Scene
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_left, cut_top, inset
from game.ui.widgets.basic import Button, Label, Widget, Words

if TYPE_CHECKING:
    from game.scenes.director import Director


class Screen(Scene):
    def __init__(self, go: "Director") -> None:
        super().__init__(go.app)
        self.go = go

    def header(self, area: Box, title: Words, size: float = theme.HEADING) -> Iterator[Widget]:
        """A back button and a title, cut from the top of `area`."""
        row = cut_top(area, BUTTON_HEIGHT, 16)
        yield Button(cut_left(row, 52, 16), Phrase("Back"), self.back, icon="back")
        yield Label(row, title, size, bold=True)


def page(area: Box) -> Box:
    """The part of the window that a screen without a board fills."""
    return centred(inset(area, 32, 28), 1060, 760)
