"""The form for a custom clock: each side's time, the increment and the limit for one move."""

from collections.abc import Iterator
from dataclasses import replace

from game.language import Phrase
from game.match import custom_clock
from game.match.custom_clock import CLOCK_VALUES, ClockError, ClockValue
from game.profile.games.setup import TimeControl
from game.scenes.new_game.previews import time_in_words
from game.scenes.places import ToTimeControl
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    cut_bottom,
    cut_right,
    cut_top,
    inset,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.forms import Slider
from game.ui.widgets.name_plate import clock_text
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Heading, Label, Panel, Widget

_FIRST_OFFER = TimeControl(15 * 60, 10)
_LONGEST_TEXT = 9


class TimeControlScreen(Screen):
    """A field and a slider for each of the clock's values, over a card that words them."""

    def __init__(self, context: ScreenContext, place: ToTimeControl) -> None:
        super().__init__(context)
        self._on_choose = place.on_choose
        self._fields = [TextField("0", self._choose) for _ in CLOCK_VALUES]
        offer = place.present or _FIRST_OFFER
        for value, field, seconds in zip(CLOCK_VALUES, self._fields, offer, strict=True):
            field.longest = _LONGEST_TEXT
            field.suggest(value.written(seconds))
        self.focus = self._fields[0]

    def _control(self) -> TimeControl:
        typed = (field.text for field in self._fields)
        return custom_clock.control_of(list(map(ClockValue.read, CLOCK_VALUES, typed)))

    def _choose(self) -> None:
        try:
            control = self._control()
        except ClockError:  # which the card is showing
            self.app.audio.play(Sound.REFUSAL)
            return
        self.app.change_settings(replace(self.app.settings, custom_clock=list(control)))
        self.back()
        self._on_choose(control)

    def build(self, area: Box) -> Iterator[Widget]:
        area = centred(page(area), 680, 660)
        yield from self.header(area, Phrase("Custom clock"))
        use, card = cut_bottom(area, 60, 14), cut_bottom(area, 104, 12)
        yield Panel(area)
        inner = inset(area, 24, 20)
        for value, field in zip(CLOCK_VALUES, self._fields, strict=True):
            yield from self._row(inner, value, field)
        note = Phrase("0 means none. A limit for one move also works with no other clock.")
        yield Label(inner, note, theme.SMALL, theme.MUTED, wrapped=True)
        try:
            message, choose = _described(self._control()), self._choose
        except ClockError as error:
            message, choose = Message(error.message, None, theme.DANGER), None
        yield MessageCard(card, message)
        yield Button(use, Phrase("Use this clock"), choose, primary=True, size=theme.LARGE)

    def _row(self, area: Box, value: ClockValue, field: TextField) -> Iterator[Widget]:
        """A value can be typed, or slid to one of the usual ones."""

        def slide(seconds: int) -> None:
            field.suggest(value.written(seconds))

        row = cut_top(area, BUTTON_HEIGHT, 4)
        try:
            seconds, colour = value.read(field.text), theme.TEXT
        except ClockError:
            seconds, colour = -1, theme.BAD  # below every stop, so that any can be slid to
        yield field.at(cut_right(row, 140))
        yield Heading(row, value.title, 24, colour, "left")
        yield Slider(cut_top(area, 40, 22), value.title, (0, *value.stops), seconds, slide)


def _described(control: TimeControl) -> Message:
    """A time control in whole sentences."""
    limit = Phrase(
        "A move that takes longer than {time} loses the game.", time=clock_text(control.move_limit)
    )
    return Message(time_in_words(control), limit if control.move_limit else None, theme.GOLD)
