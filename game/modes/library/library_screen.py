"""The Library: the player's drafts and games, and the ways to other people's."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.modes.library.widgets.front_page import invitation, ways
from game.modes.library.widgets.game_list import GameList, GameRow
from game.modes.library.widgets.preview import GamePreview, Previewed
from game.modes.library.widgets.rows import draft_row, own_game_row
from game.profile.drafts.files import ListedDraft
from game.profile.games.listing import Listing
from game.profile.games.saved_game import Summary
from game.records.saving.origin import Origin
from game.scenes.places import ToDraft, ToReplay, ToResume
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import seats_in
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.layout import Box, cut_left, cut_right, wide_page
from game.ui.widgets.widget import Widget

_READ_AHEAD = 16  # rows on either side of those in view


class LibraryScreen(Screen):
    """Lists the drafts and stored games. It reads only the rows in view, so any number is fast."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.games = self.app.store.games
        self.drafts: list[ListedDraft] = []  # the first rows, ahead of those of `listed`
        self.listed: Listing | None = None
        self.summaries: dict[Path, Summary] = {}
        self.list = GameList(self._row, self._open, self._ask_to_delete)
        self._preview = GamePreview(self, self.list, self._previewed)
        self.focus = self.list
        self._reading = ScriptPlayer(self)
        self._reading.play(self._list_all())

    def notice_return(self) -> None:
        self._reading.play(self._list_all())

    def update(self, seconds: float) -> None:
        if self._reading.playing or not self.listed or not (rows := self.list.rows_in_view()):
            return
        first, last = rows[0][0] - _READ_AHEAD, rows[-1][0] + _READ_AHEAD
        near = range(max(len(self.drafts), first), min(last + 1, self.list.row_count))
        paths = map(self._path, near)
        if unread := [path for path in paths if path not in self.summaries]:
            self._reading.play(self._read_rows(unread))

    def build(self, area: Box) -> Iterator[Widget]:
        area = wide_page(area)
        yield from self.header(area, Phrase("Library"))
        left = cut_left(area, max(250, area.w * 0.22), 18)
        if self.list.row_count:
            preview, cursor = cut_right(area, area.w * 0.4, 18), self.list.cursor
            yield self.list.within(area)
            if row := self._row(cursor):
                label, action = self._way_to_open(cursor), partial(self._open, cursor)
                yield from self._preview.widgets(preview, row, label, action)
        elif self.listed is not None:
            yield from invitation(self, area)
        yield from ways(self, left)

    def _list_all(self) -> Script:
        """The cursor stays on its game, though new rows come in above it."""
        before = self.list.row_count
        self.drafts, self.listed = yield from self.app.disk_task(
            lambda: (self.app.store.drafts.listing(), self.games.listing())
        )
        self.summaries = {path: game for path, game in self.summaries.items() if game.outcome}
        self.list.cursor += len(self.drafts) + len(self.listed) - before if self.list.cursor else 0
        self._count_rows()

    def _count_rows(self) -> None:
        self.list.shorten(len(self.drafts) + len(self.listed or ()))

    def _read_rows(self, paths: list[Path]) -> Script:
        found = yield from self.app.disk_task(lambda: {p: self.games.summary(p) for p in paths})
        for path, summary in found.items():
            if summary:
                self.summaries[path] = summary
            else:
                self._drop(path)

    def _drop(self, path: Path) -> None:
        assert self.listed is not None
        self.listed.remove(path)
        self.drafts = [draft for draft in self.drafts if draft.path != path]
        self._count_rows()

    def _path(self, index: int) -> Path:
        if index < len(self.drafts):
            return self.drafts[index].path
        assert self.listed
        return self.listed[index - len(self.drafts)]

    def _row(self, index: int) -> GameRow | None:
        if index < len(self.drafts):
            return draft_row(self.drafts[index])
        game = self.summaries.get(self._path(index))
        return own_game_row(game, self.context.campaign) if game else None

    def _previewed(self, index: int) -> Previewed | None:
        path = self._path(index)
        if index < len(self.drafts):
            heading, read = self.drafts[index].heading, partial(self.app.store.drafts.record, path)
            return Previewed((path, heading), read, heading.bottom)
        game = self.summaries.get(path)
        return Previewed(path, partial(self.games.record, path), game.setup.side) if game else None

    def _way_to_open(self, index: int) -> Phrase:
        if index < len(self.drafts):
            return Phrase("Open the draft")
        return Phrase("Replay") if self.summaries[self._path(index)].outcome else Phrase("Resume")

    def _open(self, index: int) -> None:
        path = self._path(index)
        game = self.summaries.get(path)
        if index < len(self.drafts):
            self.go(ToDraft(path, if_gone=partial(self._drop, path)))
        elif game and game.outcome:
            self.request.play(self._replay(path, game))
        elif game:
            self.go(ToResume(path, partial(self._drop, path)))

    def _replay(self, path: Path, game: Summary) -> Script:
        record = yield from self.app.disk_task(partial(self.games.record, path))
        if record:
            seats = seats_in(self.app, game)
            self.go(ToReplay(record, seats, game.setup.side, origin=Origin(str(path), 1)))
        else:
            self._drop(path)

    def _ask_to_delete(self, index: int) -> None:
        path, is_draft = self._path(index), index < len(self.drafts)
        title = Phrase("Delete this game?")
        text = Phrase("Your stars and your record stay as they are.")
        if is_draft:
            title = Phrase("Delete this draft?")
            text = Phrase("Its changes will be lost. The game that it came from stays as it is.")

        def delete() -> None:
            store = self.app.store
            (store.drafts.delete if is_draft else store.delete_game)(path)
            self._drop(path)

        self.ask(title, text, (Phrase("Delete"), delete), (Phrase("Cancel"), None))
