"""The pause screen. It covers the board, and the game beneath gets no time."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.scenes import keys
from game.scenes.places import To
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_top, inset
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.keys import CONFIRM
from game.ui.widgets.widget import Heading, Picture, Widget


class PauseScreen(Screen):
    """Resume, and the ways to the settings, the keys and the menu."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        # A game with keys of its own opens the list at those.
        self._list_keys = context.stack.top.all_shortcuts().get(keys.HELP) or self.way_to(To.KEYS)

    def shortcuts(self) -> Shortcuts:
        return dict.fromkeys((keys.PAUSE, *CONFIRM), self.back)

    def build(self, area: Box) -> Iterator[Widget]:
        box = centred(area, 520, 440)
        yield Picture(cut_top(box, 130, 12), "lettering/title.png")
        yield Heading(cut_top(box, 64, 26), Phrase("Paused"), 52)
        yield Button(cut_top(box, 68, 18), Phrase("Resume"), self.back, primary=True, size=26)
        muted = self.app.settings.muted
        sound = Phrase("Sound is off") if muted else Phrase("Sound is on")
        ways = (
            ("sound_off" if muted else "sound_on", sound, self.app.toggle_sound),
            ("gear", Phrase("Settings"), self.way_to(To.SETTINGS)),
            ("keyboard", Phrase("Keys"), self._list_keys),
            ("back", Phrase("Menu"), self.way_to(To.MENU)),
        )
        cells = columns(cut_top(box, 100), len(ways))
        for cell, (icon, label, action) in zip(cells, ways, strict=True):
            yield Card(cell, label, action, face=partial(_draw_way, icon, label))


def _draw_way(icon: str, label: Phrase, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 6, 12)
    canvas.text(str(label), cut_bottom(inner, 24, 4), theme.SMALL, align="centre")
    canvas.icon(icon, inner.center, 36, theme.GOLD)
