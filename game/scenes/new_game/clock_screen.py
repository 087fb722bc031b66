"""The choice of a clock, over a screen that has no room for it."""

from collections.abc import Iterator

from game.language import Phrase
from game.profile.games.setup import TimeControl
from game.scenes.new_game.clock_section import CLOCK_HEIGHT, clock_section
from game.scenes.places import ToClock
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Widget


class ClockScreen(Screen):
    """Passes on each choice as it is made, so Esc keeps it too."""

    overlay = True

    def __init__(self, context: ScreenContext, place: ToClock) -> None:
        super().__init__(context)
        self._control, self._on_choose = place

    def _choose(self, control: TimeControl | None) -> None:
        self._control = control
        self._on_choose(control)

    def build(self, area: Box) -> Iterator[Widget]:
        area = centred(area, 560, CLOCK_HEIGHT + 72)
        yield from clock_section(self, cut_top(area, CLOCK_HEIGHT, 12), self._control, self._choose)
        yield Button(area, Phrase("Done"), self.back, primary=True, size=theme.LARGE)
