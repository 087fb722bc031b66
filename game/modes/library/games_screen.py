"""The player's drafts and games, and the way in for other people's."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.profile.drafts.files import ListedDraft
from game.profile.games.listing import Listing
from game.profile.games.saved_game import Summary
from game.profile.settings import MOST_RECENT_FILES
from game.records import Record
from game.records.saving.origin import Origin
from game.scenes.choices import SIDES
from game.scenes.places import To, ToCollection, ToDraft, ToReplay, ToResume
from game.scenes.screen import Screen, ScreenContext, page
from game.scenes.seats import seats_in, unnamed_seats
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, columns, cut_bottom, cut_left, cut_right
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.widget import Label, Widget

_WIDTHS = (2, 2, 1, 1.3, 1.3)
_NAME_WIDTH, _FILE_WIDTH = 220, 145  # of a draft's, which may be of any length
_READ_AHEAD = 16  # rows on either side of those in view


class GamesScreen(Screen):
    """Lists the drafts and stored games. It reads only the rows in view, so any number is fast."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self.games = self.app.store.games
        self.drafts: list[ListedDraft] = []  # the first rows, ahead of those of `listed`
        self.listed: Listing | None = None
        self.summaries: dict[Path, Summary] = {}
        self.list = ListView(_WIDTHS, self._row, self._open, self._ask_to_delete)
        self.list.empty_text = Phrase("Opening…")
        self.focus = self.list
        self._reading, self._relisting = ScriptPlayer(self), ScriptPlayer(self)
        self._reading.play(self._list_all())

    def notice_return(self) -> None:
        self._relisting.play(self._list_drafts())

    def update(self, seconds: float) -> None:
        if self._reading.playing or not self.listed or not (rows := self.list.rows_in_view()):
            return
        first, last = rows[0][0] - _READ_AHEAD, rows[-1][0] + _READ_AHEAD
        near = range(max(len(self.drafts), first), min(last + 1, self.list.row_count))
        paths = map(self._path, near)
        if unread := [path for path in paths if path not in self.summaries]:
            self._reading.play(self._read_rows(unread))

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Games"))
        bottom = cut_bottom(area, BUTTON_HEIGHT)
        recent = list(self._recent_files(area))
        yield self.list.at(area)
        yield from recent
        yield from button_row(
            cut_right(bottom, 600),
            (Phrase("New score sheet"), self._begin_study),
            (Phrase("Open a file"), self.way_to(To.GAME_FILE)),
            (Phrase("Paste a game"), self.way_to(To.PASTED_GAME)),
        )
        yield Label(bottom, Phrase("You can also drop a game file on the window."), 16, theme.MUTED)

    def _recent_files(self, area: Box) -> Iterator[Widget]:
        if not (files := self.app.settings.recent_files):
            return
        row = cut_bottom(area, 38)
        yield Label(cut_left(row, 130), Phrase("Recent files"), 16, theme.MUTED)
        for cell, path in zip(columns(row, MOST_RECENT_FILES, 8), map(Path, files), strict=False):
            name = self.app.canvas.shortened(path.name, cell.w - 44, theme.SMALL)
            yield Button(cell, name, self.way_to(ToCollection.of_file(path)), size=theme.SMALL)

    def _begin_study(self) -> None:
        self.go(ToReplay(Record(), unnamed_seats(), study=True))

    def _list_all(self) -> Script:
        self.drafts, self.listed = yield from self.app.disk_task(
            lambda: (self.app.store.drafts.listing(), self.games.listing())
        )
        self._count_rows()
        self.list.empty_text = Phrase("Your games will be kept here.")

    def _list_drafts(self) -> Script:
        drafts = yield from self.app.disk_task(self.app.store.drafts.listing)
        self.list.cursor += len(drafts) - len(self.drafts) if self.list.cursor else 0
        self.drafts = drafts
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

    def _row(self, index: int) -> Row:
        if index < len(self.drafts):
            return self._draft_row(self.drafts[index])
        game = self.summaries.get(self._path(index))
        if not game:
            return Row([""] * len(_WIDTHS))
        setup, outcome = game.setup, game.outcome
        name = setup.opponent.listed_as or game.engine_name or SIDES[setup.side.opponent]
        if setup.stage and (title := self.context.campaign.skirmish_title(setup.stage)):
            name = title
        if not outcome:
            result, icon, colour = Phrase("Unfinished: resume"), "play", theme.GOLD
        elif not outcome.winner:
            result, icon, colour = Phrase("Draw"), "file", theme.MUTED
        elif not setup.own_side:
            result, icon, colour = Phrase("{side} won", side=outcome.winner), "file", theme.MUTED
        elif outcome.winner is setup.side:
            result, icon, colour = Phrase("You won"), "tick", theme.GOOD
        else:
            result, icon, colour = Phrase("You lost"), "close", theme.BAD
        side = SIDES[setup.own_side] if setup.own_side else ""
        length = Phrase("Moves: {count}", count=(game.plies + 1) // 2)
        return Row([name, result, side, length, game.date], icon, colour)

    def _draft_row(self, draft: ListedDraft) -> Row:
        tags, origin, fit = draft.heading.tags, draft.heading.origin, self.app.canvas.shortened
        players = " – ".join(filter(None, (tags.get(s, "").strip(" ?") for s in ("Red", "Black"))))
        name = fit(tags.get("Title") or players, _NAME_WIDTH, 16) or Phrase("Untitled")
        file = fit(origin.path.name, _FILE_WIDTH, 16) if origin and origin.fingerprint else ""
        day = draft.heading.edited.partition(" ")[0]
        return Row([name, Phrase("Draft: not saved"), "", file, day], "edit", theme.GOLD)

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
            (self.app.store.drafts if is_draft else self.games).delete(path)
            self._drop(path)

        self.ask(title, text, (Phrase("Delete"), delete), (Phrase("Cancel"), None))
