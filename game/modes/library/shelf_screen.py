"""The shelf: every book on this computer, a page of covers at a time."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from math import ceil

from game.coach.exercises.puzzle_set import problem_id
from game.language import Phrase
from game.modes.library.widgets.book_actions import ask_to_remove
from game.modes.library.widgets.book_cover import BookCover, draw_plank
from game.profile.shelf.book import Book
from game.profile.shelf.game_filter import GameFilter, search_words
from game.profile.shelf.name_search import search_key
from game.records import RecordError
from game.scenes.places import To, ToBook
from game.scenes.screen import Screen, ScreenContext
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    Spot,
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
from game.ui.widgets.widget import Label, Painted, Widget

_ACROSS, _DOWN = 5, 2
_A_PAGE = _ACROSS * _DOWN
_COVER_SIZE = (176, 240)
_ROW_HEIGHT = 284


class ShelfScreen(Screen):
    """Our own book comes first, and then the latest to be added."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._shelf, self._results = self.app.store.shelf, self.app.store.book_results
        self._page = 0
        self._solved: dict[str, int] = {}  # by a book's id
        self._search = TextField(Phrase("Find a book"), self._open_first, partial(self._turn_to, 0))
        self._counting = ScriptPlayer(self)
        self.notice_return()

    def notice_return(self) -> None:
        self._turn_to(self._page)

    def scroll(self, spot: Spot, rows: int) -> None:
        if rows:
            self._turn_to(self._page + (1 if rows > 0 else -1))

    def build(self, area: Box) -> Iterator[Widget]:
        area = wide_page(area)
        top = cut_top(area, BUTTON_HEIGHT, 10)
        has_pages = len(self._shelf.books) > _A_PAGE or self._search.text
        search = cut_right(top, 320)
        yield from self.header(top, Phrase("Shelf"))
        if has_pages:
            yield self._search.at(search)
        foot, books = cut_bottom(area, 58, 18), self._on_this_page()
        down = _DOWN if has_pages or len(books) > _ACROSS else 1
        for number, row in enumerate(grid(centred(area, area.w, down * _ROW_HEIGHT), 1, down, 30)):
            yield Painted(cut_bottom(row, 16, 0), draw_plank)
            cells = columns(inset(row, 14, 0), _ACROSS)
            for cell, book in zip(cells, books[number * _ACROSS :], strict=False):
                yield from self._cover(cell, book)
        if not books:
            yield Label(
                centred(area, area.w, 260), Phrase("No book has that name."), align="centre"
            )
        add = cut_right(foot, 280, 20)
        yield from self._pages(foot) if self._page_count > 1 else self._invitation(foot)
        yield Button(add, Phrase("Add a book"), self.way_to(To.GAME_FILE), primary=True, size=24)

    def _cover(self, cell: Box, book: Book) -> Iterator[Widget]:
        box = centred(cut_bottom(cell, _COVER_SIZE[1], 0), *_COVER_SIZE)
        remove = None if book.is_our_own else partial(self._remove, book)
        yield BookCover(
            box,
            book.title,
            self.way_to(ToBook(book)),
            book=book,
            solved=self._solved.get(book.id, 0),
            remove=remove,
            stands_for=book.id,
        )

    def _invitation(self, box: Box) -> Iterator[Widget]:
        words = Phrase(
            "Any file or folder of games that you open stays here, for everyone at this computer."
        )
        yield Label(box, words, theme.BODY, align="right")

    def _pages(self, box: Box) -> Iterator[Widget]:
        row, page, count = inset(box, 0, 6), self._page, self._page_count
        back = partial(self._turn_to, page - 1) if page else None
        on = partial(self._turn_to, page + 1) if page + 1 < count else None
        yield Button(cut_left(row, 56), Phrase("Previous"), back, icon="previous")
        yield Label(cut_left(row, 90), f"{page + 1} / {count}", bold=True, align="centre")
        yield Button(cut_left(row, 56), Phrase("Next"), on, icon="next")

    def _matching(self) -> list[Book]:
        words = search_words(self._search.text)
        named = ((book, search_key(str(book.title))) for book in self._shelf.books)
        return [book for book, name in named if all(word in name for word in words)]

    @property
    def _page_count(self) -> int:
        return ceil(len(self._matching()) / _A_PAGE)

    def _on_this_page(self) -> list[Book]:
        return self._matching()[self._page * _A_PAGE :][:_A_PAGE]

    def _turn_to(self, page: int) -> None:
        self._page = max(0, min(page, self._page_count - 1))
        self._counting.play(self._count_solved())

    def _open_first(self) -> None:
        if books := self._on_this_page():
            self.go(ToBook(books[0]))

    def _remove(self, book: Book) -> None:
        self.request.play(ask_to_remove(self, book, lambda: self._turn_to(self._page)))

    def _count_solved(self) -> Script:
        for book in self._on_this_page():
            if book.is_of_problems:
                self._solved[book.id] = yield from self.app.disk_task(partial(self._count, book))

    def _count(self, book: Book) -> int:
        with suppress(RecordError):  # opening the book will say why
            starts = (game.start for game in self._shelf.index(book).find(GameFilter()))
            return sum(self._results.is_solved(problem_id(start)) for start in starts if start)
        return 0
