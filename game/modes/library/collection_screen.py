"""The games in a file. A file of one game goes straight on to its replay."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import TypeAlias

from game.language import Phrase, as_sentence
from game.modes.library.widgets.game_list import GameList, GameRow
from game.modes.library.widgets.preview import GamePreview, Previewed
from game.modes.library.widgets.rows import entry_row
from game.profile.shelf.name_search import search_key
from game.records import Entry, Record, RecordError, list_games, read_file
from game.records.saving.origin import Origin
from game.scenes.places import ToCollection, ToReplay
from game.scenes.screen import Screen, ScreenContext
from game.scenes.seats import tagged_seats
from game.system.files.browsing import stamp_of
from game.system.tasks import in_background
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_left, cut_right, cut_top, wide_page
from game.ui.draw.text.lettering import can_letter, lettered_width
from game.ui.widgets.buttons import Button
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Heading, Label, Widget

_TITLE_SIZE = 38

_Found: TypeAlias = tuple[tuple[int, ...] | None, list[tuple[Entry, str]]]


class CollectionScreen(Screen):
    """Lists a file's games, with a filter, and opens the one that is chosen."""

    def __init__(self, context: ScreenContext, place: ToCollection) -> None:
        super().__init__(context)
        self.name, self._path = place.name, place.path
        self._stamp: tuple[int, ...] | None = None  # of the file, as it was listed
        self.entries: list[tuple[Entry, str]] = []  # each with the text that is searched
        self.shown: list[Entry] = []
        self.list = GameList(self._row, self._open)
        self.list.empty_text = Phrase("Opening…")
        self._preview = GamePreview(self, self.list, self._previewed)
        self.filter = TextField(
            Phrase("Filter by player or title"), self._to_list, self._apply_filter
        )
        self.focus = self.filter
        self._reading = ScriptPlayer(self)
        self._reading.play(self._list(place.find_games))

    def build(self, area: Box) -> Iterator[Widget]:
        area = wide_page(area)
        top = cut_top(area, BUTTON_HEIGHT, 16)
        yield Button(cut_left(top, 52, 16), Phrase("Back"), self.back, icon="back")
        yield self._title(top)
        preview, row = cut_right(area, area.w * 0.3, 18), cut_top(area, BUTTON_HEIGHT)
        count = Phrase("{shown} of {total}", shown=len(self.shown), total=len(self.entries))
        yield Label(cut_right(row, 150), count, colour=theme.MUTED, align="right")
        yield self.filter.at(row)
        yield self.list.within(area, least=160)
        if self.shown:
            cursor = self.list.cursor
            replay = partial(self._open, cursor)
            yield from self._preview.widgets(preview, self._row(cursor), Phrase("Replay"), replay)

    def _title(self, box: Box) -> Widget:
        """A file's name is lettered only if we have all its letters, and it is short."""
        name = str(self.name)
        if can_letter(name) and lettered_width(name) * _TITLE_SIZE <= box.w:
            return Heading(box, name, _TITLE_SIZE, align="left")
        return Label(box, name, theme.HEADING, bold=True)

    def _list(self, find_games: Callable[[], list[Entry]]) -> Script:
        try:
            stamp, entries = yield from in_background(partial(self._stamped, find_games))
        except RecordError as error:
            self._refuse(error)
            return
        if len(entries) > 1:
            yield from self.list.prepare(self.app.canvas, (entry_row(e) for e, _ in entries))
        self._stamp, self.entries = stamp, entries
        if self._path and self._stamp:
            self.app.change_settings(self.app.settings.with_recent(str(self._path)))
        if len(self.entries) == 1:
            yield from self._read(self.entries[0][0])
        else:
            self.list.empty_text = Phrase("No game has that player or title.")
            self._apply_filter()

    def _stamped(self, find_games: Callable[[], list[Entry]]) -> _Found:
        stamp = stamp_of(self._path) if self._path else None
        return stamp, [(e, _search_text(e)) for e in find_games()]

    def notice_return(self) -> None:
        if not self._reading.playing:
            self._reading.play(self._refresh())

    def _refresh(self) -> Script:
        """List the file again if it has changed, as it does when one of its games is saved."""

        def look() -> _Found | None:
            if (path := self._path) and stamp_of(path) not in (None, self._stamp):
                with suppress(RecordError):  # what was listed can still be opened
                    return self._stamped(lambda: list_games(read_file(path)))
            return None

        if found := (yield from in_background(look)):
            self._stamp, self.entries = found
            self._filter_rows()
            self.list.shorten(len(self.shown))

    def _read_latest(self, entry: Entry) -> Script:
        yield from self._refresh()
        yield from self._read(next((e for e, _ in self.entries if e.number == entry.number), entry))

    def _read(self, entry: Entry) -> Script:
        def read() -> tuple[Record, Origin | None]:
            record, path = entry.read(), self._path if self._stamp else None
            return record, Origin.of(path, entry.number, record) if path else None

        try:
            record, origin = yield from in_background(read)
        except RecordError as error:
            self._refuse(error)
            return
        self._leave_if_nothing_else()
        several = [each for each, _ in self.entries] if len(self.entries) > 1 else []
        seats, branches = tagged_seats(record), record.has_variations
        self.go(ToReplay(record, seats, study=branches, collection=several, origin=origin))

    def _refuse(self, error: RecordError) -> None:
        self._leave_if_nothing_else()
        title = Phrase("Cannot open {name}", name=self.name)
        if isinstance(self.name, Phrase):  # it has no file's name
            title = Phrase("Cannot open this text")
        self.ask(title, as_sentence(error.message), (Phrase("OK"), None))

    def _leave_if_nothing_else(self) -> None:
        if len(self.entries) <= 1:
            self.back()

    def _apply_filter(self) -> None:
        self._filter_rows()
        self.list.reset(len(self.shown))
        self.app.redraw()

    def _filter_rows(self) -> None:
        words = search_key(self.filter.text).split()
        self.shown = [entry for entry, text in self.entries if all(word in text for word in words)]

    def _to_list(self) -> None:
        self.focus = self.list

    def _row(self, index: int) -> GameRow:
        return entry_row(self.shown[index])

    def _previewed(self, index: int) -> Previewed:
        entry = self.shown[index]
        return Previewed((self._stamp, entry.number), entry.read)

    def _open(self, index: int) -> None:
        self._reading.cancel()  # a refresh, which opening begins with anyway
        self.request.play(self._read_latest(self.shown[index]))


def _search_text(entry: Entry) -> str:
    # Files pad a two-character name with a space, which nobody types.
    texts = (entry.tags.get(tag, "") for tag in ("Red", "Black", "Title"))
    return " ".join("".join(search_key(text).split()) for text in texts)
