"""The form for a custom clock: each side's time, the increment and the limit for one move."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.language import Phrase
from game.match import custom_clock
from game.match.custom_clock import CLOCK_VALUES, ClockError, ClockValue
from game.profile.games.setup import TimeControl
from game.scenes.places import ToTimeControl
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.name_plate import clock_text
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Label, Widget, Words

_FIRST_OFFER = TimeControl(15 * 60, 10)
_LONGEST_TEXT = 9


class TimeControlScreen(Screen):
    """A field for each of the clock's values, over a card that puts them into words."""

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

    def _step(self, value: ClockValue, field: TextField, upwards: bool) -> None:
        try:
            seconds = value.stepped(value.read(field.text), upwards)
        except ClockError:
            seconds = value.stops[0]
        field.suggest(value.written(seconds))

    def build(self, area: Box) -> Iterator[Widget]:
        area = centred(page(area), 680, 560)
        yield from self.header(area, Phrase("Custom clock"))
        for value, field in zip(CLOCK_VALUES, self._fields, strict=True):
            yield from self._row(area, value, field)
        note = Phrase("0 means none. A limit for one move also works with no other clock.")
        yield Label(cut_top(area, 44), note, theme.SMALL, theme.MUTED, wrapped=True)
        try:
            message, choose = _described(self._control()), self._choose
        except ClockError as error:
            message, choose = Message(error.message, None, theme.DANGER), None
        use = cut_bottom(area, 58, 16)
        yield MessageCard(cut_bottom(area, 104), message)
        yield Button(use, Phrase("Use this clock"), choose, primary=True, size=theme.LARGE)

    def _row(self, area: Box, value: ClockValue, field: TextField) -> Iterator[Widget]:
        row = cut_top(area, BUTTON_HEIGHT + 6, 20)
        box = cut_right(row, 290)
        less, more = cut_left(box, 60, 8), cut_right(box, 60, 8)
        try:
            value.read(field.text)
            colour = theme.TEXT
        except ClockError:
            colour = theme.BAD
        yield Label(row, value.title, 19, colour)
        yield Button(less, "–", partial(self._step, value, field, False), size=26)
        yield field.at(box)
        yield Button(more, "+", partial(self._step, value, field, True), size=26)


def _described(control: TimeControl) -> Message:
    """A time control in whole sentences."""
    time, title = clock_text(control.seconds), Phrase("Only the limit for one move counts.")
    if control.increment:
        title = Phrase(
            "Each side has {time}, and gains {count} s with every move.",
            time=time,
            count=control.increment,
        )
    elif control.seconds:
        title = Phrase("Each side has {time} for the whole game.", time=time)
    limit: Words = Phrase(
        "A move that takes longer than {time} loses the game.", time=clock_text(control.move_limit)
    )
    return Message(title, limit if control.move_limit else None, theme.GOLD)
