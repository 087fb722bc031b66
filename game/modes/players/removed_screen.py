"""The players who have been removed, to bring back or to erase for good."""

from collections.abc import Callable, Iterator
from functools import partial

from game.language import Phrase
from game.modes.players.widgets.look import backdrop, draw_player, title_row
from game.modes.players.widgets.roster_view import RosterView
from game.modes.players.widgets.switching import tell_of_failure
from game.profile.players.roster import Player, Roster
from game.scenes.screen import Screen, ScreenContext
from game.system.files.folder import cause_of
from game.ui.core.scripts import Script
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_bottom, cut_right, wide_page
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Label, Painted, Panel, Widget

_GRIDS = (4, 1), (4, 2)


class RemovedScreen(Screen):
    """It closes by itself once nobody is left on it."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._view = RosterView(self, self._leave_if_empty)

    def build(self, area: Box) -> Iterator[Widget]:
        yield backdrop(self, area)
        area = wide_page(area)
        yield from title_row(self, area, Phrase("Removed players"))
        note = Phrase("Their games and progress are kept until you erase them.")
        yield Label(cut_bottom(area, 40), note, theme.LARGE, align="centre")
        if roster := self._view.roster:
            yield from self._view.cards(area, roster.removed, _GRIDS, self._card)

    def _leave_if_empty(self, roster: Roster) -> None:
        if not roster.removed:
            self.back()

    def _card(self, box: Box, player: Player) -> Iterator[Widget]:
        row = cut_bottom(box, 44, 10)
        erase = cut_right(row, 52, 8)
        yield Panel(box)
        yield Painted(box, partial(draw_player, player))
        yield Button(row, Phrase("Bring back"), partial(self._do, Roster.bring_back, player))
        label = Phrase("Erase {name}", name=player.label)
        yield Button(erase, label, partial(self._ask_to_erase, player), icon="trash")

    def _ask_to_erase(self, player: Player) -> None:
        text = Phrase(
            "All the games, drafts and progress of {name} will be deleted. This cannot be undone.",
            name=player.label,
        )
        erase = partial(self._do, Roster.erase, player)
        self.warn(Phrase("Erase for good?"), text, (Phrase("Erase"), erase))

    def _do(self, change: Callable[[Roster, Player], None], player: Player) -> None:
        def script() -> Script:
            store = self.app.store
            try:
                yield from self.app.disk_task(lambda: change(Roster(store), player))
            except OSError as error:
                cause = cause_of(error)
                why = Phrase("Cannot erase {name}: {cause}", name=player.label, cause=cause)
                tell_of_failure(self.context, Phrase("Something went wrong"), why)
            self._view.read()

        if not self.request.playing:
            self.request.play(script())
