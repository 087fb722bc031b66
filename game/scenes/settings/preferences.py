"""The settings' first tab: language, sound, display, help in a game, and the player's engine."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.language import Phrase
from game.profile.players.roster import present_player
from game.profile.settings import Aids
from game.records.notation.moves import ShownNotation
from game.rules import Game, Move
from game.scenes.choices import NOTATIONS, language_choices
from game.scenes.places import To, ToPickFile, ToPlayer
from game.scenes.screen import Screen
from game.scenes.section import Section
from game.scenes.settings.appearance import piece_set_choices
from game.system.tasks import Steps
from game.ui.board.seal import Seal
from game.ui.core.app import INSTALL_A_FONT
from game.ui.core.audio import Sound
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_left, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.forms import ROW_HEIGHT, Slider, Switch
from game.ui.widgets.widget import Heading, Label, Widget, Words

_VOLUMES = range(0, 101, 5)
_SPEEDS = (60, 80, 100, 130, 170, 220)
_AIDS = (
    (Phrase("Never"), Aids.NEVER),
    (Phrase("Levels 1 and 2"), Aids.FIRST_LEVELS),
    (Phrase("Always"), Aids.ALWAYS),
)
_NOTATIONS: Sequence[tuple[Words, ShownNotation | None]] = (
    (Phrase("Automatic"), None),
    *((name, notation) for notation, name in NOTATIONS.items()),
)
_SAMPLE_MOVE = Move.from_iccs("h2e2")


class Preferences:
    """Six sections of controls. Each change takes effect, and is saved, at once."""

    def __init__(self, screen: Screen) -> None:
        self._screen, self._app = screen, screen.app

    def widgets(self, area: Box) -> Iterator[Widget]:
        left, right = columns(area, 2, 16)
        # Each section's height is given in rows.
        for column, rows, seal, title, controls in (
            (left, 4.2, Seal("文", theme.CINNABAR), Phrase("Language"), self._language),
            (left, 1.5, Seal("棋", theme.OCHRE), Phrase("Pieces"), self._pieces),
            (left, 4.3, Seal("助", theme.JADE), Phrase("In a game"), self._in_a_game),
            (right, 3, Seal("音", theme.PLUM), Phrase("Sound"), self._sound),
            (right, 4, Seal("目", theme.INDIGO), Phrase("Display"), self._display),
            (right, 3, Seal("客", theme.CHARCOAL), Phrase("You and your engine"), self._own),
        ):
            box = cut_top(column, Section.height_for(rows * ROW_HEIGHT), 14)
            yield (section := Section(box, seal, title))
            yield from controls(section.inside())

    def _language(self, area: Box) -> Iterator[Widget]:
        app = self._app
        yield from language_choices(app, cut_top(area, ROW_HEIGHT, 8))
        row = cut_top(area, 36, 2)
        yield Label(cut_left(row, row.w * 0.4), Phrase("Notation"))
        sample = app.name_move(Game().position, _SAMPLE_MOVE)
        yield Label(row, sample, colour=theme.GOLD, bold=True, align="right")
        box = cut_top(area, 80)
        yield from choices(box, _NOTATIONS, app.settings.notation, self._set_notation, rows=2)

    def _pieces(self, area: Box) -> Iterator[Widget]:
        return piece_set_choices(self._app, cut_top(area, 56))

    def _in_a_game(self, area: Box) -> Iterator[Widget]:
        yield Label(cut_top(area, 34, 2), Phrase("Warn of pieces in danger, and offer take-backs"))
        row, aids = cut_top(area, ROW_HEIGHT, 8), self._app.settings.aids
        yield from choices(row, _AIDS, aids, partial(self._set, "aids"))
        yield self._switch(area, Phrase("Opponents talk"), "opponents_talk")
        yield self._switch(area, Phrase("Show the evaluation"), "show_evaluation")

    def _sound(self, area: Box) -> Iterator[Widget]:
        row, is_on = cut_top(area, ROW_HEIGHT, 0), not self._app.settings.muted
        yield Switch(row, Phrase("All sound"), self._app.toggle_sound, is_on=is_on)
        yield from self._slider(area, Phrase("Effects"), "volume", _VOLUMES)
        yield from self._slider(area, Phrase("Music"), "music_volume", _VOLUMES)

    def _display(self, area: Box) -> Iterator[Widget]:
        row, window = cut_top(area, ROW_HEIGHT, 0), self._app.window
        yield Switch(
            row, Phrase("Full screen"), window.toggle_full_screen, is_on=window.full_screen
        )
        yield self._switch(area, Phrase("Larger text"), "larger_text")
        yield self._switch(area, Phrase("Reduced motion"), "reduced_motion")
        yield from self._slider(area, Phrase("Animation speed"), "animation_speed", _SPEEDS)

    def _own(self, area: Box) -> Iterator[Widget]:
        row = cut_top(area, ROW_HEIGHT, 0)
        yield Label(cut_left(row, row.w * 0.44), Phrase("Name and emblem"))
        player = present_player(self._app.store)
        edit = self._screen.way_to(ToPlayer(player))
        yield Button(
            inset(row, 0, 4), player.name or Phrase("Not set"), edit, symbol="edit", size=16
        )
        row, path = inset(cut_top(area, ROW_HEIGHT, 0), 0, 4), self._app.computer.engine_path
        if not path:
            yield Label(cut_left(row, row.w * 0.44), Phrase("Engine (UCI or UCCI)"))
            yield Button(row, Phrase("Choose its program"), self._pick_engine, size=16)
            note = Phrase("Another program can play you, and give the hints and reviews.")
            yield Label(area, note, theme.SMALL, theme.MUTED)
            return
        remove, options = cut_right(row, 46, 8), cut_right(row, 120, 8)
        yield Button(row, Path(path).name, self._pick_engine, size=16)
        yield Button(options, Phrase("Options"), self._screen.way_to(To.ENGINE_OPTIONS), size=16)
        yield Button(remove, Phrase("Remove"), partial(self._set_engine, ""), icon="close")
        computer, label = self._app.computer, Phrase("It gives the hints and reviews")
        turned = replace(computer, engine_analyses=not computer.engine_analyses)
        turn = partial(self._app.change_computer, turned)
        yield Switch(cut_top(area, ROW_HEIGHT, 0), label, turn, is_on=computer.engine_analyses)

    def _switch(self, area: Box, label: Words, setting: str) -> Switch:
        is_on = getattr(self._app.settings, setting)
        toggle = partial(self._set, setting, not is_on)
        return Switch(cut_top(area, ROW_HEIGHT, 0), label, toggle, is_on=is_on)

    def _slider(
        self, area: Box, label: Words, setting: str, stops: Sequence[int]
    ) -> Iterator[Widget]:
        """A row for a setting in per cent."""
        row, value = cut_top(area, ROW_HEIGHT, 0), getattr(self._app.settings, setting)
        is_volume = stops is _VOLUMES
        colour = theme.DISABLED if is_volume and self._app.settings.muted else theme.GOLD
        yield Label(cut_left(row, row.w * 0.36), label)
        yield Heading(cut_right(row, 62), f"{value}%", 20, colour, "right")
        change = partial(self._set_volume if is_volume else self._set, setting)
        yield Slider(row, label, stops, value, change)

    def _set(self, setting: str, value: Any) -> None:
        self._app.change_settings(replace(self._app.settings, **{setting: value}))

    def _set_volume(self, setting: str, volume: int) -> None:
        """A volume is judged by ear, so this turns the sound on. The app samples the music."""
        self._set("muted", False)
        self._set(setting, volume)
        if setting == "volume":
            self._app.audio.play(Sound.MOVE)

    def _set_notation(self, notation: ShownNotation | None) -> None:
        if notation and not self._app.can_write(notation):
            self._app.tell(INSTALL_A_FONT)
        else:
            self._set("notation", notation)

    def _pick_engine(self) -> None:
        title = Phrase("Choose the engine’s program")
        self._screen.go(ToPickFile(title, lambda path: self._app.play(self._try_engine(path))))

    def _try_engine(self, path: Path) -> Steps[None]:
        if (yield from self._app.disk_task(partial(os.access, path, os.X_OK))):
            self._set_engine(str(path))
        else:
            self._app.tell(Phrase("{path} is not a program that can be run.", path=path.name))

    def _set_engine(self, path: str) -> None:
        self._app.change_computer(replace(self._app.computer, engine_path=path))
