"""The options of the player's own engine: a list of them, and beside it the chosen one to set."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.engine.client import EngineProbe
from game.engine.options import Option, OptionType
from game.engine.quoting import quote
from game.engine.request import EngineError
from game.language import Phrase
from game.scenes.places import ToPickFile
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, columns, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.forms import Switch
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Action, Label, Panel, Widget, Words

_SWITCH = {"false": Phrase("Off"), "true": Phrase("On")}
# Those that most players come for. They are listed first.
_EXPLAINED = {
    "threads": Phrase("How many of the processor’s cores it thinks on."),
    "hash": Phrase("Its memory for positions, in megabytes."),
    "hashsize": Phrase("Its memory for positions, in megabytes."),
    "evalfile": Phrase("The neural network that it judges positions with."),
}
# No protocol says which texts are paths, so their names must. A log would overwrite its file.
_PATH = re.compile(r"(?!.*log).*(file|path|book|nnue|weights|dir|folder)", re.IGNORECASE)
_FOLDER = re.compile(r"dir|folder|syzygy|eg[tb]b", re.IGNORECASE)

_VALUE_WIDTH = 40  # letters

_STARTING = Message(Phrase("Starting the engine…"))
_RUNS = Message(Phrase("Saved. The engine runs with these options."), None, theme.GOOD)


class EngineOptionsScreen(Screen):
    """Lists the engine's options. Each change is saved at once, and tried on a fresh start."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._path = self.app.computer.engine_path
        self._options: list[Option] | None = None  # until the engine has declared them
        self._option: Option | None = None  # the one that is being set
        self._list = ListView([1.2, 1], self._row, self._open, opens_on_arrival=True)
        self._choices = ListView([1], self._choice_row, self._choose)
        self._list.cuts_short = self._choices.cuts_short = True
        self._field = TextField(Phrase("Not set"), self._keep_typed)
        self._status: Message | None = _STARTING
        # It starts with its defaults, since a chosen value may be just what keeps it from running.
        self._engine = EngineProbe.external(self._path)
        if self._path:
            self._engine.begin()
        else:
            self._status = Message(Phrase("Choose the engine’s program"))

    @property
    def _chosen(self) -> dict[str, str]:
        return self.app.computer.options_of(self._path)

    def update(self, seconds: float) -> None:
        try:
            if self._engine.poll():
                self._engine.close()
                self._show_status(_RUNS)
        except EngineError as error:
            self._show_status(
                Message(Phrase("The engine does not run."), error.message, theme.DANGER)
            )
        if self._options is None and (declared := self._engine.options()) is not None:
            self._engine.close()
            self._list_options(declared)

    def back(self) -> None:
        self._leave_option()
        super().back()

    def close(self) -> None:
        self._engine.close()
        super().close()

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        heading = cut_top(area, BUTTON_HEIGHT, 16)
        reset, name = cut_right(heading, 220, 16), cut_right(heading, 340)
        yield from self.header(heading, Phrase("Engine options"))
        yield Label(
            name, self._engine.name if self._path else "", colour=theme.MUTED, align="right"
        )
        left, right = columns(area, 2, 16)
        if self._options:
            left.h = min(left.h, len(self._options) * self._list.row_height + 13)
            yield self._list.at(left)
        if self._option:
            inner = inset(right, 20, 16)
            editor = list(self._editor(self._option, inner))
            yield Panel(cut_top(right, inner.y - right.y, 14))  # as tall as the editor came out
            yield from editor
        if self._status:
            yield MessageCard(cut_top(right if self._options else area, 120), self._status)
        reset_all = partial(self._save, {}) if self._chosen else None
        yield Button(reset, Phrase("Reset all"), reset_all, symbol="undo", size=16)

    def _editor(self, option: Option, area: Box) -> Iterator[Widget]:
        yield Label(cut_top(area, 36, 4), option.label, theme.LARGE, theme.GOLD, bold=True)
        for fact in self._facts(option):
            yield Label(cut_top(area, 26, 0), fact, theme.SMALL, theme.MUTED)
        cut_top(area, 12, 0)
        buttons: list[tuple[Words, Action | None]] = []
        if option.type is OptionType.CHECK:
            is_on = self._value(option) == "true"
            toggle = partial(self._set, option, "false" if is_on else "true")
            row = cut_top(area, BUTTON_HEIGHT, 14)
            yield Switch(row, _shown(option, self._value(option)), toggle, is_on=is_on)
        elif option.choices:
            height = min(len(option.choices), 6) * self._choices.row_height + 13
            yield self._choices.at(cut_top(area, height, 14))
        else:
            yield self._field.at(cut_top(area, BUTTON_HEIGHT, 14))
            typed = self._field.text != self._value(option)
            buttons.append((Phrase("Apply"), self._keep_typed if typed else None))
            if option.type is OptionType.STRING and _PATH.match(option.name):
                pick = ToPickFile(option.label, partial(self._take_file, option))
                buttons.append((Phrase("Choose a file"), self.way_to(pick)))
        reset = partial(self._set, option, option.default) if option.key in self._chosen else None
        buttons.append((Phrase("Use the default"), reset))
        yield from button_row(cut_top(area, BUTTON_HEIGHT, 20), *buttons)

    def _facts(self, option: Option) -> Iterator[Phrase]:
        if purpose := _EXPLAINED.get(option.name.lower()):
            yield purpose
        if option.type is OptionType.SPIN:
            yield Phrase("From {lowest} to {highest}", lowest=option.lowest, highest=option.highest)
        yield Phrase("Default: {value}", value=_shown(option, option.default))

    # The lists

    def _list_options(self, declared: list[Option]) -> None:
        self._options = sorted(declared, key=lambda option: option.name.lower() not in _EXPLAINED)
        self._list.reset(len(declared))
        self._show_status(
            None if declared else Message(Phrase("This engine has no options to set."))
        )
        if declared:
            self._open(0)

    def _row(self, index: int) -> Row:
        assert self._options
        option = self._options[index]
        cells = [option.label, _shown(option, self._value(option))]
        return Row(cells, "edit", theme.GOLD) if option.key in self._chosen else Row(cells)

    def _open(self, index: int) -> None:
        assert self._options
        self._leave_option()
        self._option = option = self._options[index]
        self._field.suggest(value := self._value(option))
        self._choices.reset(len(option.choices), (*option.choices, value).index(value))
        if not self.app.keyboard_in_use and not option.choices:
            self.focus = self._field

    def _choice_row(self, index: int) -> Row:
        assert self._option
        choice = self._option.choices[index]
        chosen = choice == self._value(self._option)
        return Row([_shown(self._option, choice)], "tick" if chosen else None, theme.GOLD)

    def _choose(self, index: int) -> None:
        assert self._option
        self._set(self._option, self._option.choices[index])

    # Values

    def _value(self, option: Option) -> str:
        return self._chosen.get(option.key, option.default)

    def _leave_option(self) -> None:
        """Keep what was typed even without Enter, and tell the player if it cannot be kept."""
        option = self._option
        typed = option and not option.choices and self._field.text != self._value(option)
        if typed and (fault := self._keep_typed()):
            self.app.tell(fault)

    def _keep_typed(self) -> Phrase | None:
        assert self._option
        text = self._field.text.strip().strip('"')  # as Windows copies a path
        if self._option.type is OptionType.SPIN:
            text = unicodedata.normalize("NFKC", text)  # an input method's wide digits
        return self._set(self._option, text)

    def _take_file(self, option: Option, path: Path) -> None:
        self._set(option, str(path.parent if _FOLDER.search(option.name) else path))

    def _set(self, option: Option, value: str) -> Phrase | None:
        """Save `value` for the option, or return why it is refused."""
        others = {name: each for name, each in self._chosen.items() if name != option.key}
        if value == option.default:
            self._save(others)
        elif fault := option.fault_in(value):
            self._engine.close()  # or the end of an earlier trial would replace this message
            self._show_status(Message(Phrase("Not saved."), fault, theme.DANGER))
            return fault
        else:
            self._save(others | {option.key: value})
        return None

    def _save(self, chosen: dict[str, str]) -> None:
        by_engine = self.app.computer.engine_options | {self._path: chosen}
        kept = {path: options for path, options in by_engine.items() if options}
        self.app.change_computer(replace(self.app.computer, engine_options=kept))
        self.context.advisers.external(self._path, chosen)  # for a review that is under way
        if self._option:
            self._field.suggest(self._value(self._option))
        self._engine.configure(chosen)
        self._engine.begin()
        self._show_status(_STARTING)

    def _show_status(self, status: Message | None) -> None:
        self._status = status
        self.app.redraw()


def _shown(option: Option, value: str) -> Words:
    if option.type is OptionType.CHECK and value in _SWITCH:
        return _SWITCH[value]
    if option.type is OptionType.STRING and _PATH.match(option.name):
        value = Path(value).name or value  # the end of a path says the most
    return quote(value, _VALUE_WIDTH) or Phrase("Not set")
