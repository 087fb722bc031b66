"""The form for a friend's code."""

from collections.abc import Iterator

from game.language import Phrase
from game.modes.stratagems.places import ToCodeEntry
from game.modes.stratagems.run.codes import CodeError, RunCode, read_code
from game.modes.stratagems.widgets.words import dotted
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, columns, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_input.clipboard import clipboard_text
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Heading, Label, Panel, Widget


class CodeScreen(Screen):
    """Says whose run a code is as soon as it is whole, or else what is wrong with it."""

    overlay = True

    def __init__(self, context: ScreenContext, place: ToCodeEntry) -> None:
        super().__init__(context)
        self._on_enter = place.on_enter
        self._code: RunCode | None = None
        self._fault: Phrase | None = None
        self._field = TextField(Phrase("Type or paste a code"), self._begin, self._read)
        self.focus = self._field.identity
        if place.text:
            self._paste(place.text)

    def _paste(self, text: str) -> None:
        self._field.text = " ".join(text.split())[: self._field.longest]
        self.focus = self._field.identity
        self._read(complains=True)

    def _read(self, complains: bool = False) -> None:
        self._code = self._fault = None
        try:
            self._code = read_code(self._field.text)
        except CodeError as error:
            self._fault = error.message if complains else None

    def _begin(self) -> None:
        self._read(complains=True)
        if self._code:
            self.back()
            self._on_enter(self._code)
        else:
            self.focus = self._field.identity
            self.app.audio.play(Sound.REFUSAL)

    def build(self, area: Box) -> Iterator[Widget]:
        box = centred(area, 560, 290)
        yield Panel(box)
        inner = inset(box, 28, 24)
        yield Heading(cut_top(inner, 42, 14), Phrase("Enter a code"), 32, align="left")
        row = cut_top(inner, BUTTON_HEIGHT, 14)
        paste = cut_right(row, 110)
        yield self._field.at(row)
        yield Button(paste, Phrase("Paste"), lambda: self._paste(clipboard_text()))
        note, colour = (
            Phrase("You get the same commander, camps and cards as your friend."),
            theme.MUTED,
        )
        if code := self._code:
            rank = Phrase("Rank {rank}", rank=code.rank)
            note, colour = (
                dotted(code.commander.name, rank),
                theme.GOOD,
            )
        elif self._fault:
            note, colour = self._fault, theme.BAD
        yield Label(cut_top(inner, 66, 12), note, colour=colour, wrapped=True)
        begin, cancel = columns(cut_top(inner, BUTTON_HEIGHT), 2)
        yield Button(begin, Phrase("Begin the run"), self._begin, primary=True)
        yield Button(cancel, Phrase("Cancel"), self.back)
