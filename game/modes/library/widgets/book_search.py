"""The games of a book that its filter lets through, found beside the frames."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from game.profile.shelf.book import Book
from game.profile.shelf.book_index import BookIndex
from game.profile.shelf.game_filter import GameFilter, SortColumn, opening_names
from game.profile.shelf.listed_game import ListedGame
from game.records import RecordError
from game.scenes.screen import Screen
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme

_REFRESH_SECONDS = 2.0  # while the moves are still being read
_FIRST_ROWS, _MOST_LETTERS, _LETTERS_A_STEP = 16, 200, 40


class SearchResult(NamedTuple):
    """The answer to one filter."""

    book: Book
    book_index: BookIndex
    revision: int  # of the index
    wanted: GameFilter
    games: list[ListedGame]
    names_a_player: bool
    filled: set[SortColumn]  # the columns in which the book has anything to show


class BookSearch(Part):
    """Keeps `found` up with `wanted`, with the index as it grows, and with the book's file."""

    def __init__(
        self,
        screen: Screen,
        on_found: Callable[[SearchResult], object],
        on_error: Callable[[RecordError], object],
    ) -> None:
        super().__init__(screen)
        self.wanted = GameFilter()
        self.found: SearchResult | None = None
        self._on_found, self._on_error = on_found, on_error
        self._finding = ScriptPlayer(screen)
        self._refresh_at = 0.0

    @property
    def share_read(self) -> float:
        return 1 - self.found.book_index.unread / self.found.book.games if self.found else 0

    def begin(self, book: Book) -> None:
        """Answer afresh, after a look at the book's file."""
        self._finding.play(self._find(book, None))

    def change(self, **fields: Any) -> None:
        self.wanted = replace(self.wanted, **fields)
        self.update(0)

    def sort_by(self, column: SortColumn) -> None:
        """A second time turns the order round."""
        is_again = column is self.wanted.order
        self.change(order=column, is_descending=is_again and not self.wanted.is_descending)

    def notice_return(self) -> None:
        if self.found:  # one of its games may have been saved
            self.begin(self.found.book)

    def update(self, seconds: float) -> None:
        if self._finding.playing or not (found := self.found):
            return
        is_due = not found.book_index.unread or self.app.timeline.now >= self._refresh_at
        if found.wanted != self.wanted or (found.revision != found.book_index.revision and is_due):
            self._finding.play(self._find(found.book, found))

    def _find(self, book: Book, last: SearchResult | None) -> Script:
        try:
            found = yield from self.app.disk_task(partial(self._answer, book, last, self.wanted))
        except RecordError as error:
            self._on_error(error)
            return
        if not self.found:
            yield from self._load_fonts(found.games)
        self._on_found(found)
        self.found, self._refresh_at = found, self.app.timeline.now + _REFRESH_SECONDS
        if found.wanted != self.wanted:  # it was changed meanwhile
            self._finding.play(self._find(found.book, found))

    def _load_fonts(self, games: list[ListedGame]) -> Script:
        """Measure the first rows over a few steps: Chinese fonts load too slowly for one frame."""
        text = "".join(it.title + it.red + it.black + it.event for it in games[:_FIRST_ROWS])
        letters = "".join(letter for letter in dict.fromkeys(text) if not letter.isascii())
        for first in range(0, min(len(letters), _MOST_LETTERS), _LETTERS_A_STEP):
            self.app.canvas.text_width(letters[first:][:_LETTERS_A_STEP], theme.SMALL)
            yield 0
        self.app.canvas.text_width(letters[:1], 20, bold=True)

    def _answer(self, book: Book, last: SearchResult | None, wanted: GameFilter) -> SearchResult:
        shelf = self.app.store.shelf
        book = shelf.latest(book) if last else shelf.refresh(book)
        index = shelf.index(book)
        if not book.is_of_problems:
            opening_names()  # now, so that the first letter typed does not wait for them
        revision, has_player = index.revision, bool(index.names_among(wanted.words))
        filled = last.filled if last and last.revision == revision else index.filled_columns()
        return SearchResult(book, index, revision, wanted, index.find(wanted), has_player, filled)
