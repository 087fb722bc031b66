"""The menu: the modes on the left, and on the right a game against any opponent."""

import math
from collections.abc import Iterator, Sequence

from game.language import Phrase
from game.profile.games.setup import MatchSetup
from game.profile.opponents import OWN_ENGINE
from game.profile.players.roster import present_player
from game.rules.ruleset import STANDARD
from game.scenes import keys
from game.scenes.entry_button import EntryButton
from game.scenes.menu.buttons import BareIcon, PlayerBadge
from game.scenes.menu.entry import MenuEntry
from game.scenes.menu.game_to_continue import GameToContinue
from game.scenes.menu.opponent_chooser import OpponentChooser
from game.scenes.places import To, ToPlay, ToPlayers
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import (
    Box,
    centred,
    columns,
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
_ENTRY_SIZE, _WIDEST_BADGE, _REREAD_SECONDS = 35, 300, 2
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
        self._chooser = OpponentChooser(self, STANDARD)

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
        return {
            keys.OWN_ENGINE: self._choose_engine,
            keys.CONTINUE: self._unfinished.resume,
            keys.BACK: None,
        }

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "menu", self.app.ambience, _DUSK)
        corner = cut_top(inset(area, 28, 20), 44)
        tools = cut_right(corner, 140, 4)
        content = centred(inset(area, 44, 34), 1230, 800)
        left, right = cut_left(content, _MODES_WIDTH), cut_right(content, _OPPONENT_WIDTH)
        title = cut_left(cut_top(left, 146, 0), 220)
        yield Picture(cut_top(title, 104, 4), "lettering/title.png")
        yield Picture(title, "lettering/wordmark.png", theme.TEXT)
        yield from self._entries(inset(left, 0, 14))
        player = self._player(corner)
        if isinstance(player, PlayerBadge):  # or it would seem to name the face beneath it
            cut_top(right, max(0, corner.bottom - right.top), 0)
        more = Button(Box(0, 0, 66, 0), Phrase("More ways"), self.way_to(To.NEW_GAME), icon="more")
        yield from self._chooser.widgets(inset(right, 0, 14), self.play, more)
        yield player
        yield from self._tools(*columns(tools, 3, 4))

    def _entries(self, box: Box) -> Iterator[Widget]:
        count = len(self._modes) + bool(self._unfinished.resume)
        box = centred(box, box.w, _ENTRY_HEIGHT * count)
        height = box.h / count
        if self._unfinished.resume:
            yield self._unfinished.entry(cut_top(box, height, 0), _ENTRY_SIZE)
        for ((name, seal, colour, _), action), line in zip(self._modes, self._lines, strict=True):
            yield EntryButton(
                cut_top(box, height, 0),
                name,
                action,
                size=_ENTRY_SIZE,
                seal=seal,
                colour=colour,
                line=line,
                stands_for=name.template,
            )

    def _player(self, row: Box) -> Widget:
        """The way to the players. It is one more small icon until there is somebody to show."""
        choose, label = self.way_to(ToPlayers()), Phrase("Players")
        if not (self.app.settings.player_name or self.app.settings.emblem):
            return BareIcon(cut_right(row, 44), label, choose, icon="person")
        player, row = present_player(self.app.store), inset(row, 10, -4)
        width = min(_WIDEST_BADGE, PlayerBadge.width_for(self.app.canvas, player.label, row.h))
        box = cut_right(row, width)
        return PlayerBadge(box, player.label, choose, tip=label, emblem=player.emblem)

    def _tools(self, sound: Box, settings: Box, leave: Box) -> Iterator[Widget]:
        if self.app.settings.muted:
            yield BareIcon(sound, Phrase("Sound is off"), self.app.toggle_sound, icon="sound_off")
        else:
            yield BareIcon(sound, Phrase("Sound is on"), self.app.toggle_sound, icon="sound_on")
        yield BareIcon(settings, Phrase("Settings"), self.way_to(To.SETTINGS), icon="gear")
        yield BareIcon(leave, Phrase("Quit"), self.way_to(To.EXIT), icon="power")

    def _choose_engine(self) -> None:
        if self.app.computer.can_play(OWN_ENGINE):
            self._chooser.choose(OWN_ENGINE)
        else:
            self.app.tell(Phrase("9 is your own engine. Choose it in Settings."))
