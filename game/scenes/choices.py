"""The choices that several screens offer, and what they are called."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from game import language
from game.language import Phrase
from game.profile.settings import PieceSet
from game.records.notation.moves import Notation, Plain, ShownNotation
from game.rules import Side
from game.ui.core.app import INSTALL_A_FONT, App
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_top
from game.ui.widgets.buttons import choices
from game.ui.widgets.widget import Widget, Words, caption

T = TypeVar("T")

PIECE_SETS = {
    PieceSet.TRADITIONAL: Phrase("Traditional"),
    PieceSet.SIMPLIFIED: Phrase("Simplified"),
    PieceSet.PICTURES: Phrase("Pictures"),
}
NOTATIONS: dict[ShownNotation, Words] = {
    Plain.WORDS: Phrase("Words"),
    Notation.WXF: "WXF",
    Notation.CHINESE: Phrase("Chinese"),
    Notation.ICCS: "ICCS",
    Notation.VIETNAMESE: Phrase("Vietnamese"),
}
SIDES = {Side.RED: Phrase("red"), Side.BLACK: Phrase("black")}
YOU_PLAY = {Side.RED: Phrase("You play Red."), Side.BLACK: Phrase("You play Black.")}
SIDE_CHOICES = ((Phrase("Red, first"), Side.RED), (SIDES[Side.BLACK], Side.BLACK))


def language_choices(app: App, box: Box) -> Iterator[Widget]:
    """A button for each language. One that no font can draw says in English what to install."""
    known = [language.load(code) for code in language.codes()]
    usable = [each for each in known if app.canvas.typesetter.fonts.can_draw(each.letters)]

    def choose(chosen: language.Language) -> None:
        if chosen in usable:
            app.change_settings(replace(app.settings, language=chosen.code))
        else:
            app.tell(INSTALL_A_FONT)

    options = [(each.name if each in usable else each.english_name, each) for each in known]
    return choices(box, options, language.current(), choose)


def choice_row(
    area: Box,
    title: Words,
    options: Sequence[tuple[Words, T]],
    value: T,
    choose: Callable[[T], object],
    gap: float = 16,
) -> Iterator[Widget]:
    """A caption and its options, cut from the top of `area`."""
    yield caption(area, title)
    yield from choices(cut_top(area, BUTTON_HEIGHT, gap), options, value, choose)
