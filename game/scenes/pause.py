"""The pause screen. It covers the board, and the game beneath gets no time."""

from collections.abc import Iterator, Mapping

from game.language import Phrase
from game.scenes.screen import Screen
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_top
from game.ui.widgets.basic import Action, Button, Label, Picture, Widget


class Pause(Screen):
    def shortcuts(self) -> Mapping[str, Action | None]:
        return dict.fromkeys(("escape", "ctrl+p", "space", "enter"), self.back)

    def build(self, area: Box) -> Iterator[Widget]:
        box = centred(area, 340, 470)
        yield Picture(cut_top(box, 96, 16), "lettering/title.png")
        yield Label(
            cut_top(box, 44, 24), Phrase("Paused"), theme.HEADING, bold=True, align="centre"
        )
        yield Button(cut_top(box, 58), Phrase("Resume"), self.back, primary=True, size=theme.LARGE)
        sound = Phrase("Sound is off") if self.app.settings.muted else Phrase("Sound is on")
        for label, action in (
            (sound, self.go.toggle_sound),
            (Phrase("Settings"), self.go.settings),
            (Phrase("Keys"), self.go.keys),
            (Phrase("Menu"), self.go.menu),
        ):
            yield Button(cut_top(box, BUTTON_HEIGHT), label, action)
