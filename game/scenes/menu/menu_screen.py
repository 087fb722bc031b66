"""The menu: a game against any opponent, the campaign's next stage, and the player's progress."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

from game.language import Phrase
from game.profile.games.setup import MatchSetup
from game.profile.opponents import OWN_ENGINE, RIVAL, Opponent, ladder
from game.profile.settings import PieceSet
from game.rules import Kind, Piece, Side
from game.scenes import keys
from game.scenes.choices import SIDE_CHOICES
from game.scenes.menu.cards import OpponentCard, draw_rating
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
from game.ui.widgets.buttons import Button, Card, button_row, choices
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Action, Label, Panel, Picture, Widget

_TITLE_WIDTH, _PROGRESS_WIDTH, _CONTROLS_WIDTH = 330, 410, 860
_REREAD_SECONDS = 2


class MenuPanel(Protocol):
    """A mode's own corner of the menu, such as the campaign's next stage."""

    def refresh(self) -> bool:
        """Read the player's progress again, and say whether the panel has changed."""

    def widgets(self, box: Box) -> Iterator[Widget]: ...


class MenuScreen(Screen):
    """The first screen, which stays at the bottom of the stack. Modes add their own panels."""

    def __init__(
        self,
        context: ScreenContext,
        row: Sequence[tuple[Phrase, Action]],
        campaign: MenuPanel,
        today: MenuPanel,
        stratagems: MenuPanel,
    ) -> None:
        """`row` has the buttons that follow Continue."""
        super().__init__(context)
        self._row, self._campaign, self._today = row, campaign, today
        self._stratagems = stratagems
        self._read_at = -math.inf

    def notice_return(self) -> None:
        self._refresh_panels()

    def update(self, seconds: float) -> None:
        if self.app.timeline.now >= self._read_at + _REREAD_SECONDS:  # in case the day turns
            self._refresh_panels()

    def _refresh_panels(self) -> None:
        self._read_at = self.app.timeline.now
        for panel in (self._campaign, self._today, self._stratagems):
            if panel.refresh():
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
        unfinished = self.app.store.game_to_continue()
        return self.way_to(ToResume(unfinished)) if unfinished else None

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "menu", self.app.ambience)
        content = centred(inset(area, 24, 20), 1150, 1150)
        row, start = (centred(cut_bottom(content, h, 14), _CONTROLS_WIDTH, h) for h in (46, 60))
        yield from self._opponents(cut_bottom(content, 222))
        sides, play = columns(start, 2)
        yield from choices(
            inset(sides, 0, 6), SIDE_CHOICES, self.app.settings.side, self._choose_side
        )
        yield Button(play, Phrase("Play"), self.play, primary=True, size=25)
        yield from button_row(row, (Phrase("Continue"), self._continue), *self._row)
        yield from self._title(cut_left(content, _TITLE_WIDTH))
        corner = cut_right(content, _PROGRESS_WIDTH)
        tools = cut_right(cut_top(corner, 40, 16), 208)
        yield from self._campaign.widgets(cut_top(corner, 152))
        today, rating = columns(cut_top(corner, 68), 2)
        yield from self._today.widgets(today)
        yield self._rating(rating)
        yield from self._tools(*columns(tools, 4, 8))

    def _title(self, box: Box) -> Iterator[Widget]:
        cut_top(box, 0, 12)
        yield Picture(cut_top(box, 124, 14), "lettering/title.png")
        yield Picture(cut_top(box, 46, 4), "lettering/wordmark.png", theme.TEXT)
        tagline = Phrase("Chinese chess, from your first move")
        yield Label(cut_top(box, 28, 18), tagline, 16, align="centre")
        yield from self._stratagems.widgets(cut_top(box, 84))

    def _opponents(self, box: Box) -> Iterator[Widget]:
        settings, progress = self.app.settings, self.app.store.progress.value
        yield Panel(box, theme.LACQUER, radius=16)
        box = inset(box, 9)
        heading, about, engine = columns(cut_top(box, 32, 8), [1, 2, 1])
        yield Label(inset(heading, 6, 0), Phrase("Choose your opponent"))
        yield Label(about, settings.opponent.description, colour=theme.GOLD, align="centre")
        opponents = (*ladder(), progress.rival)
        for cell, opponent in zip(columns(box, len(opponents), 6), opponents, strict=True):
            yield OpponentCard(
                cell,
                opponent.name,
                partial(self._choose, opponent),
                chosen=opponent == settings.opponent,
                opponent=opponent,
                win_loss=progress.against(opponent),
            )
        if settings.can_play(OWN_ENGINE):
            name = f"{keys.OWN_ENGINE} · {Path(settings.engine_path).stem}"
            chosen = settings.opponent == OWN_ENGINE
            yield Button(cut_right(engine, 190), name, self._choose_engine, chosen=chosen, size=16)

    def _rating(self, box: Box) -> Widget:
        progress = self.app.store.progress.value
        face = partial(draw_rating, progress.rating, len(progress.mates))
        return Card(box, Phrase("Your rating"), self.way_to(To.RATING), face=face)

    def _tools(self, pieces: Box, sound: Box, keys: Box, leave: Box) -> Iterator[Widget]:
        horse = [Piece(Side.RED, Kind.HORSE)]
        yield Button(pieces, Phrase("Change the pieces"), self._next_piece_set, pieces=horse)
        if self.app.settings.muted:
            yield Button(sound, Phrase("Sound is off"), self.app.toggle_sound, icon="sound_off")
        else:
            yield Button(sound, Phrase("Sound is on"), self.app.toggle_sound, icon="sound_on")
        yield Button(keys, Phrase("Keys"), self.way_to(To.KEYS), icon="keyboard")
        yield Button(leave, Phrase("Quit"), self.way_to(To.EXIT), icon="power")

    def _choose(self, opponent: Opponent) -> None:
        self.app.change_settings(replace(self.app.settings, opponent=opponent))

    def _choose_engine(self) -> None:
        if self.app.settings.can_play(OWN_ENGINE):
            self._choose(OWN_ENGINE)
        else:
            self.app.tell(Phrase("9 is your own engine. Choose it in Settings."))

    def _choose_side(self, side: Side) -> None:
        self.app.change_settings(replace(self.app.settings, side=side))

    def _next_piece_set(self) -> None:
        sets = list(PieceSet)
        following = sets[sets.index(self.app.settings.piece_set) - 1]
        self.app.change_settings(replace(self.app.settings, piece_set=following))
