"""The player's own games, and the way in for other people's."""

from collections.abc import Iterator
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.language import Phrase
from game.scenes.names import SIDES, player_names
from game.scenes.screen import Screen, page
from game.storage.saved_game import Summary
from game.storage.terms import SECOND_PLAYER
from game.ui import theme
from game.ui.job import in_background
from game.ui.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_right
from game.ui.lists import ListView, Row
from game.ui.widgets import Label, Widget, button_row

if TYPE_CHECKING:
    from game.scenes.director import Director


class GamesScreen(Screen):
    def __init__(self, go: "Director") -> None:
        super().__init__(go)
        self.games: list[tuple[Path, Summary]] = []
        self.list = ListView([2, 2, 1, 1.3, 1.3], self._row, self._open, self._ask_to_delete)
        self.focus = self.list
        self._listing: Future[list[tuple[Path, Summary]]] | None = None
        self._reload()

    def update(self, seconds: float) -> None:
        if self._listing and self._listing.done():
            self.games, self._listing = self._listing.result(), None
            self.list.reset(len(self.games), self.list.cursor)
            self.list.empty_text = Phrase("Your games will be kept here.")
            self.app.redraw()

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Games"))
        bottom = cut_bottom(area, BUTTON_HEIGHT)
        yield self.list.at(area)
        yield from button_row(
            cut_right(bottom, 380),
            (Phrase("Open a file"), self.go.pick_file),
            (Phrase("Paste a game"), self.go.paste),
        )
        yield Label(bottom, Phrase("You can also drop a game file on the window."), 16, theme.MUTED)

    def _reload(self) -> None:
        self._listing = in_background(self.app.store.games.summaries)

    def _row(self, index: int) -> Row:
        game = self.games[index][1]
        two_players = game.opponent == SECOND_PLAYER
        rival = player_names(game.opponent, game.side, game.opponent_name)[game.side.opponent]
        if not game.finished:
            result, icon, colour = Phrase("Unfinished: resume"), "play", theme.GOLD
        elif not game.winner:
            result, icon, colour = Phrase("Draw"), "file", theme.MUTED
        elif two_players:
            result, icon, colour = Phrase("{side} won", side=game.winner), "file", theme.MUTED
        elif game.winner is game.side:
            result, icon, colour = Phrase("You won"), "tick", theme.GOOD
        else:
            result, icon, colour = Phrase("You lost"), "close", theme.BAD
        length = Phrase("Moves: {count}", count=(game.plies + 1) // 2)
        who = (Phrase("Two players"), "") if two_players else (rival, SIDES[game.side])
        return Row([who[0], result, who[1], length, game.date], icon, colour)

    def _open(self, index: int) -> None:
        path, game = self.games[index]
        if not game.finished:
            self.go.resume(path)
        elif record := self.app.store.games.record(path):
            names = player_names(game.opponent, game.side, game.opponent_name)
            self.go.replay(record, names, game.side)
        self._reload()  # in case the file has gone or was set aside

    def _ask_to_delete(self, index: int) -> None:
        self.go.ask(
            Phrase("Delete this game?"),
            Phrase("Your stars and your record stay as they are."),
            (Phrase("Delete"), partial(self._delete, self.games[index][0])),
            (Phrase("Cancel"), None),
        )

    def _delete(self, path: Path) -> None:
        self.app.store.games.delete(path)
        self._reload()
