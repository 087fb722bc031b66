"""One player's name and emblem, and the ways to export and remove them."""

import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import partial

from game.language import Phrase
from game.modes.players.widgets.look import backdrop, title_row
from game.modes.players.widgets.roster_view import RosterView
from game.modes.players.widgets.switching import (
    add_player,
    remove_player,
    switch_to,
    tell_of_failure,
)
from game.profile.folders import PLAYER_SUFFIX
from game.profile.players.names import LONGEST_NAME, is_taken, tidy_name
from game.profile.players.roster import Player, Roster
from game.profile.players.transfer import pack
from game.profile.settings import Emblem
from game.records import RecordError
from game.scenes.places import ToPlayer, ToPlayers, ToSaveFile
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import Steps, Task
from game.ui.core.scripts import Script
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.emblems import draw_emblem
from game.ui.draw.layout import (
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    wide_page,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Heading, Label, Painted, Panel, State, Widget, Words


class _EmblemButton(Button):
    """An emblem to choose, whose label is its value."""

    def draw(self, canvas: Canvas, state: State) -> None:
        size = min(self.box.size)
        if self.chosen or State.HOVERED in state:
            canvas.circle(self.box.center, size / 2, theme.WHITE if self.chosen else theme.BRASS, 3)
        draw_emblem(canvas, Emblem(str(self.label)), self.box.center, size - 14)


class PlayerScreen(Screen):
    """Makes a new player, or changes one. Nothing is changed until the red button is pressed."""

    def __init__(self, context: ScreenContext, place: ToPlayer) -> None:
        super().__init__(context)
        self._player = player = place.player
        self._emblem = player.emblem if player else None
        self._fault: Words = ""
        self._work: Task[None] | None = None
        self._name = TextField(Phrase("Type a name"), self._save, partial(self._show_fault, ""))
        self._name.longest = LONGEST_NAME
        self._name.suggest(player.name if player else "")
        too_long = Phrase("A name has at most {count} letters.", count=LONGEST_NAME)
        self._name.editor.on_overflow = partial(self.app.tell, too_long, passing=True)
        self.focus = self._name
        self._view = RosterView(self, self._suggest_emblem)

    def build(self, area: Box) -> Iterator[Widget]:
        yield backdrop(self, area)
        area = wide_page(area)
        title = Phrase("Name and emblem") if self._player else Phrase("New player")
        yield from title_row(self, area, title)
        area = centred(area, 1004, 520)
        left, middle, right = columns(cut_bottom(area, 58, 22), [1.25, 1, 1.25], 16)
        yield from self._own_card(cut_left(area, 330, 16))
        yield Panel(area)
        inner = inset(area, 20, 18)
        yield Heading(cut_top(inner, 40, 8), Phrase("Choose an emblem"), 28, theme.GOLD)
        for cell, emblem in zip(grid(inner, 6, 3, 4), Emblem, strict=True):
            choose = partial(self._choose, emblem)
            yield _EmblemButton(cell, emblem.value, choose, chosen=emblem is self._emblem)
        label = Phrase("Save") if self._player else Phrase("Start")
        yield Button(middle, label, self._save, primary=True, size=22)
        if player := self._player:
            export = partial(self._export, player)
            yield Button(cut_left(left, 190), Phrase("Export"), export, symbol="download")
            if self._view.roster and (others := self._view.roster.others(player)):
                remove = partial(self._begin, self._remove, player, others[0])
                yield Button(cut_right(right, 190), Phrase("Remove"), remove, symbol="trash")

    def _own_card(self, box: Box) -> Iterator[Widget]:
        yield Panel(box)
        inner = inset(box, 22)
        fault, name = cut_bottom(inner, 72, 10), cut_bottom(inner, 52, 18)
        if emblem := self._emblem:
            yield Painted(inner, lambda canvas, it: draw_emblem(canvas, emblem, it.center, 220))
        yield self._name.at(name)
        yield Label(fault, self._fault, 16, theme.BAD, align="centre", wrapped=True)

    def _suggest_emblem(self, roster: Roster) -> None:
        self._emblem = self._emblem or roster.free_emblem()

    def _choose(self, emblem: Emblem) -> None:
        self._emblem, self.focus = emblem, self.focus or self._name

    def _show_fault(self, fault: Words) -> None:
        self._fault, self.focus = fault, self._name

    def _begin(self, script: Callable[..., Steps[None]], *players: Player) -> None:
        """Play a script to its end whatever becomes of this screen, and never two at once."""
        if not self._work or self._work.done():
            self._work = self.app.play(script(*players))

    def _save(self) -> None:
        self._begin(self._keep)

    def _keep(self) -> Steps[None]:
        app, player, name = self.app, self._player, tidy_name(self._name.text)
        roster = yield from app.disk_task(partial(Roster, app.store))
        emblem = self._emblem or roster.free_emblem()
        if fault := self._fault_in(name, roster.others(player)):
            self._show_fault(fault)
        elif player:
            yield from app.disk_task(
                partial(roster.change, player, player_name=name, emblem=emblem)
            )
            self.back()
        elif folder := (yield from add_player(self.context, partial(roster.add, name, emblem))):
            yield from switch_to(self.context, folder)

    def _fault_in(self, name: str, others: list[Player]) -> Phrase | None:
        if self._player and name == self._player.name:
            return None
        if not name:
            return Phrase("Type a name first.") if others else None
        if is_taken(name, [str(each.label) for each in others]):
            return Phrase("Another player has that name.")
        # Letters that no font has are somebody's name all the same, and a notice says what to do.
        pictures = "".join(c for c in name if unicodedata.category(c) in ("So", "Sk", "Co", "Cn"))
        if not self.app.canvas.typesetter.fonts.can_draw(pictures):
            return Phrase("No font here can show that picture. Choose an emblem instead.")
        return None

    def _export(self, player: Player) -> None:
        def script() -> Script:
            try:
                data = yield from self.app.disk_task(partial(pack, self.app.store, player))
            except RecordError as error:
                why = Phrase("Cannot save {name}: {cause}", name=player.label, cause=error.message)
                tell_of_failure(self.context, Phrase("Nothing was saved"), why)
            else:
                stem = "-".join(["xiangqi", *re.findall(r"[^\x00-/:-@\[-`{-\x7f]+", player.name)])
                self.go(ToSaveFile(stem + PLAYER_SUFFIX, data))

        self.request.play(script())

    def _remove(self, player: Player, successor: Player) -> Steps[None]:
        if (yield from remove_player(self.context, player, successor.folder)):
            self.back()
            self.go(ToPlayers())
            told = Phrase("{name} was removed. To undo that, choose Removed.", name=player.label)
            self.app.tell(told)
