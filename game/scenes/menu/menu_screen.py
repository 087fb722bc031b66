"""The menu: the modes on the left, and on the right a game against any opponent."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.profile.games.setup import MatchSetup
from game.profile.opponents import OWN_ENGINE, RIVAL, Opponent, ladder
from game.scenes import keys
from game.scenes.choices import SIDES
from game.scenes.entry_button import EntryButton
from game.scenes.menu.buttons import BareIcon, SideToggle
from game.scenes.menu.entry import MenuEntry
from game.scenes.menu.game_to_continue import GameToContinue
from game.scenes.menu.opponents import ChosenOpponent, Medallion
from game.scenes.places import To, ToPlay, ToResume
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import (
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.scenery.panorama import Light
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Action, Picture, Widget, Words

_MODES_WIDTH, _OPPONENT_WIDTH, _ENTRY_HEIGHT = 410, 530, 98
_REREAD_SECONDS, _ENTRANCE_SECONDS = 2, 0.3
# The sun keeps its light, and the words on each side of it stand in shade.
_DUSK = Light(
    tint=(120, 120, 120),
    shade=(
        (90, 125, 180, 215, 200, 180, 150),
        (70, 95, 165, 255, 215, 170, 135),
        (60, 80, 135, 235, 170, 135, 110),
        (70, 90, 135, 175, 125, 105, 100),
        (110, 140, 170, 180, 170, 150, 120),
    ),
)


class MenuScreen(Screen):
    """The first screen, which stays at the bottom of the stack."""

    toasts_top = 76.0

    def __init__(self, context: ScreenContext, modes: Sequence[tuple[MenuEntry, Action]]) -> None:
        super().__init__(context)
        self._modes = modes
        self._lines: list[Words] = [""] * len(modes)
        self._read_at = -math.inf
        self._unfinished = GameToContinue(self)
        self._entrance = self.app.timeline.tween(_ENTRANCE_SECONDS)

    def notice_return(self) -> None:
        self._read_lines()

    def update(self, seconds: float) -> None:
        if self.app.timeline.now >= self._read_at + _REREAD_SECONDS:  # in case the day turns
            self._read_lines()

    def _read_lines(self) -> None:
        self._read_at, before = self.app.timeline.now, self._lines
        self._lines = [entry.line(self.app.store) for entry, _ in self._modes]
        if self._lines != before:
            self.app.redraw()

    def play(self) -> None:
        """Start a game against the chosen opponent, with the chosen side."""
        self.go(ToPlay(MatchSetup(self.app.settings.opponent, self.app.settings.side)))

    def shortcuts(self) -> Shortcuts:
        levels = zip(keys.LEVELS, ladder(), strict=False)
        return {
            **{key: partial(self._choose, opponent) for key, opponent in levels},
            keys.RIVAL: partial(self._choose, RIVAL),
            keys.OWN_ENGINE: self._choose_engine,
            keys.CONTINUE: self._continue,
            keys.BACK: None,
        }

    @property
    def _continue(self) -> Action | None:
        path = self._unfinished.path
        return self.way_to(ToResume(path)) if path else None

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "menu", self.app.ambience, _DUSK)
        tools = cut_right(cut_top(inset(area, 28, 20), 44), 140)
        content = centred(inset(area, 44, 34), 1230, 800)
        left, right = cut_left(content, _MODES_WIDTH), cut_right(content, _OPPONENT_WIDTH)
        title = cut_left(cut_top(left, 146, 0), 220)
        yield Picture(cut_top(title, 104, 4), "lettering/title.png")
        yield Picture(title, "lettering/wordmark.png", theme.TEXT)
        yield from self._entries(inset(left, 0, 14))
        yield from self._game(inset(right, 0, 14))
        yield from self._tools(*columns(tools, 3, 4))

    def _entries(self, box: Box) -> Iterator[Widget]:
        rows = [
            (entry.name, action, entry.seal, entry.colour, line)
            for (entry, action), line in zip(self._modes, self._lines, strict=True)
        ]
        if resume := self._continue:
            rows.insert(0, (Phrase("Continue"), resume, "續续", theme.PLUM, self._unfinished.line))
        box = centred(box, box.w, _ENTRY_HEIGHT * len(rows))
        height = box.h / len(rows)
        for name, action, seal, colour, line in rows:
            row = cut_top(box, height, 0)
            yield EntryButton(
                row,
                name,
                action,
                size=35,
                seal=seal,
                colour=colour,
                line=line,
                stands_for=name.template,
            )

    def _game(self, box: Box) -> Iterator[Widget]:
        settings, progress = self.app.settings, self.app.store.progress.value
        play, medallions = cut_bottom(box, 66, 20), cut_bottom(box, 92, 4)
        side, more = cut_left(play, 136, 14), cut_right(play, 66, 14)
        chosen = settings.opponent.matched_to(progress.strength)
        is_eager = bool(self.app.pointer and play.collidepoint(self.app.pointer))
        yield ChosenOpponent(
            box, chosen, self._name(chosen), progress.against(chosen), self._entrance, is_eager
        )
        opponents = [*ladder(), RIVAL, *[OWN_ENGINE] * settings.can_play(OWN_ENGINE)]
        for cell, opponent in zip(columns(medallions, len(opponents), 0), opponents, strict=True):
            name = self._name(opponent)
            yield Medallion(
                cell,
                name,
                partial(self._choose, opponent),
                chosen=opponent == chosen,
                tip=name,
                opponent=opponent,
                caption=str(opponent.level or opponent.name or keys.OWN_ENGINE),
            )
        tip = Phrase("Change sides. Red moves first.")
        yield SideToggle(side, SIDES[settings.side], self._change_side, side=settings.side, tip=tip)
        yield Button(play, Phrase("Play"), self.play, primary=True, size=27)
        yield Button(more, Phrase("More ways"), self.way_to(To.NEW_GAME), icon="more")

    def _tools(self, sound: Box, settings: Box, leave: Box) -> Iterator[Widget]:
        if self.app.settings.muted:
            yield BareIcon(sound, Phrase("Sound is off"), self.app.toggle_sound, icon="sound_off")
        else:
            yield BareIcon(sound, Phrase("Sound is on"), self.app.toggle_sound, icon="sound_on")
        yield BareIcon(settings, Phrase("Settings"), self.way_to(To.SETTINGS), icon="gear")
        yield BareIcon(leave, Phrase("Quit"), self.way_to(To.EXIT), icon="power")

    def _name(self, opponent: Opponent) -> Words:
        return opponent.name or Path(self.app.settings.engine_path).stem

    def _choose(self, opponent: Opponent) -> None:
        if opponent != self.app.settings.opponent:
            self._entrance = self.app.timeline.tween(_ENTRANCE_SECONDS)
        self.app.change_settings(replace(self.app.settings, opponent=opponent))

    def _choose_engine(self) -> None:
        if self.app.settings.can_play(OWN_ENGINE):
            self._choose(OWN_ENGINE)
        else:
            self.app.tell(Phrase("9 is your own engine. Choose it in Settings."))

    def _change_side(self) -> None:
        self.app.change_settings(replace(self.app.settings, side=self.app.settings.side.opponent))
