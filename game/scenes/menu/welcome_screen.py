"""The first start: a choice of pieces, and the way into the campaign."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.language import Phrase
from game.rules import Kind, Piece, Side
from game.scenes.choices import PIECE_SETS, language_choices
from game.scenes.places import To, ToLesson
from game.scenes.screen import Screen
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, columns, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Label, Panel, Widget, caption


class WelcomeScreen(Screen):
    """A panel over the menu. However it is left, it does not show again."""

    overlay = True

    def back(self) -> None:
        self.app.change_settings(replace(self.app.settings, welcomed=True))
        super().back()

    def build(self, area: Box) -> Iterator[Widget]:
        box = centred(area, 720, 572)
        yield Panel(box)
        inner = inset(box, 32, 28)
        yield Label(cut_top(inner, 44, 14), Phrase("Welcome to Xiangqi"), theme.HEADING, bold=True)
        yield from language_choices(self.app, cut_top(inner, BUTTON_HEIGHT - 4, 18))
        yield caption(inner, Phrase("Which pieces do you like? You can change them at any time."))
        pieces = [Piece(list(Side)[n % 2], kind) for n, kind in enumerate(Kind)]
        for piece_set, label in PIECE_SETS.items():
            yield Button(
                cut_top(inner, 72),
                label,
                partial(self.app.change_settings, replace(self.app.settings, piece_set=piece_set)),
                pieces=pieces,
                piece_set=piece_set,
                chosen=piece_set is self.app.settings.piece_set,
            )
        offer = Phrase("New to the game? The campaign teaches it on the board, step by step.")
        yield Label(cut_top(inner, 62, 6), offer)
        start = partial(self.give_way_to, To.CAMPAIGN)
        learn, chess, skip = columns(cut_top(inner, 54), [1, 1.25, 0.8])
        yield Button(learn, Phrase("Start the campaign"), start, primary=True)
        primer = partial(self.give_way_to, ToLesson("western-chess"))
        yield Button(chess, Phrase("I know Western chess"), primer)
        yield Button(skip, Phrase("No, thanks"), self.back)
