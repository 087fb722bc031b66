"""The settings. Each takes effect, and is saved, as it is clicked."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.language import Phrase
from game.profile.opponents import opponent_at
from game.profile.settings import Aids, Settings
from game.records.notation.moves import ShownNotation
from game.scenes.choices import NOTATIONS, choice_row, language_choices
from game.scenes.places import To, ToPickFile
from game.scenes.screen import Screen, ScreenContext, page
from game.scenes.settings.appearance import PREVIEW_WIDTH, AppearancePicker
from game.system.tasks import Steps
from game.ui.core.app import INSTALL_A_FONT
from game.ui.core.audio import Sound
from game.ui.draw.layout import BUTTON_HEIGHT, Box, columns, cut_right, cut_top
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Widget, Words, caption

T = TypeVar("T")

_OFF_ON = ((Phrase("Off"), False), (Phrase("On"), True))
_SPEEDS = ((Phrase("Slow"), 60), (Phrase("Normal"), 100), (Phrase("Fast"), 170))
_AIDS = (
    (Phrase("Never"), Aids.NEVER),
    (Phrase("Levels 1 and 2"), Aids.FIRST_LEVELS),
    (Phrase("Always"), Aids.ALWAYS),
)
_VOLUMES: Sequence[tuple[Words, int]] = (
    (Phrase("Off"), 0),
    *((f"{share}%", share) for share in (25, 50, 75, 100)),
)
_TABS = ((Phrase("Preferences"), False), (Phrase("Board and pieces"), True))
_ROW_GAP = 17
_LONGEST_NAME = 40


class SettingsScreen(Screen):
    """Two tabs: rows of preferences, and the look of the board and the pieces."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.name = TextField(Phrase("Not set"), self._leave_name, self._keep_name)
        self.name.text, self.name.longest = self.app.settings.player_name, _LONGEST_NAME
        self._appearance = AppearancePicker(self.app, context.campaign.stars_won)
        self._shows_appearance = False

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        heading = cut_top(area, BUTTON_HEIGHT, 16)
        tabs = cut_right(heading, PREVIEW_WIDTH)
        yield from self.header(heading, Phrase("Settings"))
        yield from choices(tabs, _TABS, self._shows_appearance, self._choose_tab)
        if self._shows_appearance:
            yield from self._appearance.widgets(area)
            return
        left, right = columns(area, 2, 40)
        yield caption(left, Phrase("Language"))
        yield from language_choices(self.app, cut_top(left, BUTTON_HEIGHT, _ROW_GAP))
        yield caption(left, Phrase("Your name, for the games that you share"))
        yield self.name.at(cut_top(left, BUTTON_HEIGHT, _ROW_GAP))
        yield from self._notations(left)
        yield from self._text_and_motion(left)
        yield from self._volumes(right)
        yield from self._talk_and_help(right)
        yield from self._engine(right)

    def _choose_tab(self, appearance: bool) -> None:
        self._shows_appearance = appearance

    def _text_and_motion(self, area: Box) -> Iterator[Widget]:
        now, row = self.app.settings, self._row
        title = Phrase("Larger text")
        yield from row(area, title, _OFF_ON, now.larger_text, lambda v: replace(now, larger_text=v))
        title, speed = Phrase("Animation speed"), now.animation_speed
        yield from row(area, title, _SPEEDS, speed, lambda v: replace(now, animation_speed=v))
        title, reduced = Phrase("Reduced motion"), now.reduced_motion
        yield from row(area, title, _OFF_ON, reduced, lambda v: replace(now, reduced_motion=v))

    def _talk_and_help(self, area: Box) -> Iterator[Widget]:
        now, row = self.app.settings, self._row
        title, talk = Phrase("Opponents talk"), now.opponents_talk
        yield from row(area, title, _OFF_ON, talk, lambda v: replace(now, opponents_talk=v))
        title = Phrase("Warn of pieces in danger, and offer take-backs")
        yield from row(area, title, _AIDS, now.aids, lambda v: replace(now, aids=v))
        title, shown = Phrase("Show the evaluation"), now.show_evaluation
        yield from row(area, title, _OFF_ON, shown, lambda v: replace(now, show_evaluation=v))

    def _row(
        self,
        area: Box,
        title: Words,
        options: Sequence[tuple[Words, T]],
        value: T,
        changed_to: Callable[[T], Settings],
    ) -> Iterator[Widget]:
        change = self.app.change_settings
        return choice_row(area, title, options, value, lambda v: change(changed_to(v)), _ROW_GAP)

    def _notations(self, area: Box) -> Iterator[Widget]:
        options: list[tuple[Words, ShownNotation | None]] = [(Phrase("Automatic"), None)]
        options += [(name, notation) for notation, name in NOTATIONS.items()]
        yield caption(area, Phrase("Notation"))
        for some, gap in ((options[:3], 8), (options[3:], _ROW_GAP)):
            row = cut_top(area, BUTTON_HEIGHT, gap)
            yield from choices(row, some, self.app.settings.notation, self._set_notation)

    def _volumes(self, area: Box) -> Iterator[Widget]:
        now = self.app.settings
        volume = 0 if now.muted else now.volume
        yield from choice_row(area, Phrase("Volume"), _VOLUMES, volume, self._set_volume, _ROW_GAP)
        title, music = Phrase("Music"), now.music_volume
        yield from self._row(area, title, _VOLUMES, music, lambda v: replace(now, music_volume=v))

    def _engine(self, area: Box) -> Iterator[Widget]:
        yield caption(area, Phrase("Your own engine (UCI or UCCI)"))
        now = self.app.settings
        row, path = cut_top(area, BUTTON_HEIGHT, _ROW_GAP), now.engine_path
        if not path:
            yield Button(row, Phrase("Choose its program"), self._pick_engine, size=16)
            return
        remove, options = cut_right(row, 52, 8), cut_right(row, 130, 8)
        yield Button(row, Path(path).name, self._pick_engine, size=16)
        yield Button(options, Phrase("Options"), self.way_to(To.ENGINE_OPTIONS), size=16)
        yield Button(remove, Phrase("Remove"), partial(self._set_engine, ""), icon="close")
        analysts = ((Phrase("Built-in bot"), False), (Phrase("Your engine"), True))
        title, own = Phrase("Hints, review and analysis come from"), now.engine_analyses
        yield from self._row(area, title, analysts, own, lambda v: replace(now, engine_analyses=v))

    def _keep_name(self) -> None:
        self.app.change_settings(replace(self.app.settings, player_name=self.name.text.strip()))

    def _leave_name(self) -> None:
        self.focus = None

    def _set_notation(self, notation: ShownNotation | None) -> None:
        if notation and not self.app.can_write(notation):
            self.app.tell(INSTALL_A_FONT)
        else:
            self.app.change_settings(replace(self.app.settings, notation=notation))

    def _set_volume(self, volume: int) -> None:
        now = self.app.settings
        self.app.change_settings(replace(now, muted=not volume, volume=volume or now.volume))
        self.app.audio.play(Sound.MOVE)

    def _pick_engine(self) -> None:
        title = Phrase("Choose the engine’s program")
        self.go(ToPickFile(title, lambda path: self.app.play(self._try_engine(path))))

    def _try_engine(self, path: Path) -> Steps[None]:
        if (yield from self.app.disk_task(partial(os.access, path, os.X_OK))):
            self._set_engine(str(path))
        else:
            self.app.tell(Phrase("{path} is not a program that can be run.", path=path.name))

    def _set_engine(self, path: str) -> None:
        settings = replace(self.app.settings, engine_path=path)
        if not settings.can_play(settings.opponent):
            settings = replace(settings, opponent=opponent_at(1))
        self.app.change_settings(settings)
