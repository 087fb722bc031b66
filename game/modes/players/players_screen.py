"""Who is playing: a card for each player, and the ways to add, compare and bring back players."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.modes.players.widgets.look import backdrop, draw_player, title_row
from game.modes.players.widgets.roster_view import RosterView
from game.modes.players.widgets.switching import switch_to
from game.profile.players.roster import Player
from game.scenes.places import To, ToImportPlayer, ToPickFile, ToPlayer, ToPlayers
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import Task
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_left, cut_right, wide_page
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.widget import Label, Widget

_GRIDS = (4, 1), (4, 2), (6, 3), (8, 4)  # across and down; the last holds a class


class PlayersScreen(Screen):
    """A click on a card hands the window over to that player."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._view = RosterView(self)
        self._switching: Task[bool] | None = None
        self.focus = self.app.store.folder.path  # so that Enter goes on as the same player

    def build(self, area: Box) -> Iterator[Widget]:
        yield backdrop(self, area)
        area = wide_page(area)
        yield from title_row(self, area, Phrase("Who is playing?"))
        if not (roster := self._view.roster):
            return
        left, middle, right = columns(cut_bottom(area, 58, 18), [1.25, 1, 1.25], 16)
        is_alone = len(roster.listed) == 1
        if is_alone:
            note = Phrase("Each player has their own games, ratings and progress.")
            yield Label(cut_bottom(area, 30), note, theme.LARGE, align="centre")
        yield from self._view.cards(area, roster.listed, _GRIDS, self._card)
        if not is_alone:
            compare = self.way_to(To.COMPARE_PLAYERS)
            yield Button(cut_left(left, 190), Phrase("Compare"), compare, symbol="trophy")
        add = self.way_to(ToPlayer(None))
        yield Button(middle, Phrase("New player"), add, primary=True, symbol="plus", size=22)
        yield Button(cut_right(right, 150), Phrase("Import"), self._pick_file, symbol="folder")
        if roster.removed:
            removed = self.way_to(To.REMOVED_PLAYERS)
            yield Button(cut_right(right, 180), Phrase("Removed"), removed, symbol="undo")

    def _card(self, box: Box, player: Player) -> Iterator[Widget]:
        height = min(40, box.h / 5)
        edit = centred(cut_bottom(box, height, height / 4), 56, height)
        yield Card(
            box,
            player.label,
            partial(self._choose, player),
            chosen=player.folder == self.app.store.folder.path,
            face=partial(draw_player, player),
            stands_for=player.folder,
            tip="" if self.app.canvas.fits(player.name, box.w * 0.8, theme.BODY) else player.name,
        )
        label = Phrase("Edit {name}", name=player.label)
        yield Button(edit, label, self.way_to(ToPlayer(player)), icon="edit")

    def _choose(self, player: Player) -> None:
        if self._switching and not self._switching.done():
            return
        if player.folder == self.app.store.folder.path:
            self.back()
        else:
            self._switching = self.app.play(switch_to(self.context, player.folder))

    def _pick_file(self) -> None:
        title = Phrase("Import a player")
        self.go(ToPickFile(title, lambda path: self.go(ToImportPlayer(path)), is_game_file=True))


def show_players(context: ScreenContext, place: ToPlayers) -> PlayersScreen:
    """The players as they are now, in place of any earlier page of them."""
    for scene in [each for each in context.stack.scenes if isinstance(each, PlayersScreen)]:
        scene.back()
    return PlayersScreen(context)
