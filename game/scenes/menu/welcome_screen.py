"""The first start: a choice of pieces, and the way into the first fight."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game import language
from game.language import Phrase
from game.profile.opponents import opponent_at
from game.profile.settings import PieceSet
from game.rules import Kind, Piece, Side
from game.scenes.choices import PIECE_SETS, language_choices
from game.scenes.places import ToLesson, ToNextStage
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_top, grid, inset
from game.ui.widgets.buttons import Button, Card, button_row
from game.ui.widgets.widget import Heading, Label, Panel, Widget

_PLAYERS_LEVEL = 3  # the first without a beginner's aids
_SAMPLES = (
    Piece(Side.RED, Kind.GENERAL),
    Piece(Side.BLACK, Kind.HORSE),
    Piece(Side.BLACK, Kind.CHARIOT),
    Piece(Side.RED, Kind.CANNON),
)


class WelcomeScreen(Screen):
    """A panel over the menu. However it is left, it does not show again."""

    overlay = True

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._suggested: PieceSet | None = self.app.settings.piece_set
        self.catch_up()

    def catch_up(self) -> None:
        """The pieces follow the language, until the player chooses others."""
        super().catch_up()
        is_english = language.current().code == language.ENGLISH  # so few can read the pieces
        suited = PieceSet.PICTURES if is_english else PieceSet.TRADITIONAL
        if self._suggested and suited is not self._suggested:
            self._suggested = suited
            self.app.change_settings(replace(self.app.settings, piece_set=suited))

    def back(self) -> None:
        self.app.change_settings(replace(self.app.settings, welcomed=True))
        super().back()

    def build(self, area: Box) -> Iterator[Widget]:
        box = centred(area, 700, 600)
        yield Panel(box, radius=18, rim=theme.GOLD)
        inner = inset(box, 36, 28)
        yield Heading(cut_top(inner, 60, 14), Phrase("Welcome to Xiangqi"), 50, theme.GOLD)
        yield from language_choices(self.app, cut_top(inner, 42, 12))
        question = Phrase("Which pieces do you like? You can change them at any time.")
        yield Label(cut_top(inner, 32, 8), question, 16, theme.MUTED, align="centre")
        primer = partial(self.give_way_to, ToLesson("western-chess"))
        others, start = cut_bottom(inner, 46, 14), cut_bottom(inner, 68, 24)
        for cell, (piece_set, label) in zip(columns(inner, 3, 14), PIECE_SETS.items(), strict=True):
            yield Card(
                cell,
                label,
                partial(self._choose, piece_set),
                chosen=piece_set is self.app.settings.piece_set,
                face=partial(_draw_samples, piece_set),
            )
        first_fight = partial(self.give_way_to, ToNextStage())
        yield Button(start, Phrase("Learn by fighting"), first_fight, primary=True, size=26)
        yield from button_row(
            others,
            (Phrase("I know Western chess"), primer),
            (Phrase("I know Xiangqi"), self._skip_the_basics),
        )

    def _skip_the_basics(self) -> None:
        self.app.change_settings(replace(self.app.settings, opponent=opponent_at(_PLAYERS_LEVEL)))
        self.back()

    def _choose(self, piece_set: PieceSet) -> None:
        self._suggested = None
        self.app.change_settings(replace(self.app.settings, piece_set=piece_set))


def _draw_samples(piece_set: PieceSet, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 14)
    name = str(PIECE_SETS[piece_set])
    canvas.heading(name, cut_bottom(inner, 28, 6), 22, align="centre")
    square = centred(inner, min(inner.size), min(inner.size))
    for cell, piece in zip(grid(square, 2, 2, 0), _SAMPLES, strict=True):
        canvas.piece(piece, cell.center, cell.w, piece_set=piece_set)
