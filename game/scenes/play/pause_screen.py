"""The pause screen. It covers the board, and the game beneath gets no time."""

from collections.abc import Iterator

from game.language import Phrase
from game.scenes import keys
from game.scenes.places import To
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.keys import CONFIRM
from game.ui.widgets.widget import Label, Picture, Widget


class PauseScreen(Screen):
    """Resume, and the ways to the settings, the keys and the menu."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        # A game with keys of its own opens the list at those.
        self._list_keys = context.stack.top.all_shortcuts().get(keys.HELP) or self.way_to(To.KEYS)

    def shortcuts(self) -> Shortcuts:
        return dict.fromkeys((keys.PAUSE, *CONFIRM), self.back)

    def build(self, area: Box) -> Iterator[Widget]:
        box = centred(area, 340, 470)
        yield Picture(cut_top(box, 96, 16), "lettering/title.png")
        yield Label(
            cut_top(box, 44, 24), Phrase("Paused"), theme.HEADING, bold=True, align="centre"
        )
        yield Button(cut_top(box, 58), Phrase("Resume"), self.back, primary=True, size=theme.LARGE)
        sound = Phrase("Sound is off") if self.app.settings.muted else Phrase("Sound is on")
        for label, action in (
            (sound, self.app.toggle_sound),
            (Phrase("Settings"), self.way_to(To.SETTINGS)),
            (Phrase("Keys"), self._list_keys),
            (Phrase("Menu"), self.way_to(To.MENU)),
        ):
            yield Button(cut_top(box, BUTTON_HEIGHT), label, action)
