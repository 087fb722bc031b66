"""The settings."""

from collections.abc import Iterator

from game.language import Phrase
from game.scenes.places import To
from game.scenes.screen import Screen, ScreenContext, page
from game.scenes.settings.appearance import AppearancePicker
from game.scenes.settings.preferences import Preferences
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_right, cut_top
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.widget import Widget


class SettingsScreen(Screen):
    """Two tabs, the preferences and the look of the board, and the way to the list of keys."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._tabs: list[tuple[Phrase, Preferences | AppearancePicker]] = [
            (Phrase("Preferences"), Preferences(self)),
            (Phrase("Board and pieces"), AppearancePicker(self.app, context.campaign.stars_won)),
        ]
        self._tab = self._tabs[0][1]

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        heading = cut_top(area, BUTTON_HEIGHT, 16)
        keys, tabs = cut_right(heading, 150, 16), cut_right(heading, 400)
        yield from self.header(heading, Phrase("Settings"))
        yield from choices(tabs, self._tabs, self._tab, self._choose_tab)
        yield Button(keys, Phrase("Keys"), self.way_to(To.KEYS), symbol="keyboard", size=16)
        yield from self._tab.widgets(area)

    def _choose_tab(self, tab: Preferences | AppearancePicker) -> None:
        self._tab = tab
