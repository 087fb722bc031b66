"""One book: its games, to filter, sort and replay, or its problems, with their answers hidden."""

from collections.abc import Callable, Generator, Iterator, Sequence
from functools import partial
from itertools import compress
from pathlib import Path

from game.coach.exercises.puzzle_set import problem_id
from game.language import Phrase, as_sentence
from game.modes.library.opening import OpenedBook, OpenedGame, open_book, open_source
from game.modes.library.widgets.book_actions import BookActions
from game.modes.library.widgets.book_search import BookSearch, SearchResult
from game.modes.library.widgets.filter_bar import FilterBar, ProblemFilter
from game.modes.library.widgets.game_table import GameTable
from game.modes.library.widgets.preview import GamePreview, Previewed
from game.modes.library.widgets.rows import book_game_row, opening_caption, problem_row
from game.profile.book_results import BookResult
from game.profile.shelf.book import Book
from game.profile.shelf.listed_game import ListedGame
from game.records import Entry, RecordError
from game.rules import Side
from game.scenes import keys
from game.scenes.book_games import read_game_at, replay_of
from game.scenes.places import (
    Answer,
    BookCursor,
    Place,
    ToBook,
    ToCollection,
    ToSolve,
    ToWorksheet,
)
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import in_background
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer, Wait
from game.ui.draw import theme
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    wide_page,
)
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Label, ProgressBar, Widget, Words


class BookScreen(Screen):
    """Opens a book, first putting a file on the shelf. A single game goes on to its replay."""

    toasts_top = 90.0

    def __init__(self, context: ScreenContext, place: ToBook | ToCollection) -> None:
        super().__init__(context)
        self._shelf, self._results = self.app.store.shelf, self.app.store.book_results
        self._name = place.book.title if isinstance(place, ToBook) else place.name
        self.table = GameTable(self._open)
        self.table.empty_text = Phrase("Opening…")
        self._search = BookSearch(self, self._list, self._refuse)
        self._filter = FilterBar(self._search, self._focus_table, self._list_again)
        self._preview = GamePreview(self, self.table, self._previewed)
        self._actions = BookActions(self)
        self._last_opened: BookCursor | None = None
        self._solved = 0
        self._is_only_copy = False
        self.focus = self._filter.words
        self._opening = ScriptPlayer(self)
        self._opening.play(self._open_book(place))

    def build(self, area: Box) -> Iterator[Widget]:
        area, found, table = wide_page(area), self._search.found, self.table
        yield from self._top(cut_top(area, BUTTON_HEIGHT, 16))
        preview = cut_right(area, max(270, area.w * 0.26), 18)
        yield from (
            self._filter.for_problems(area) if self._hides_answers else self._filter.for_games(area)
        )
        if found and found.book_index.unread:
            yield from self._indexing(cut_bottom(area, 24, 6))
        yield from table.widgets(area, self._search.wanted, self._search.sort_by)
        if table.games:
            game, action = table.games[table.cursor], partial(self._open, table.cursor)
            if self._hides_answers:
                row, label = problem_row(game, self._result_of(game)), Phrase("Solve")
            else:
                row, label = book_game_row(game), Phrase("Replay")
            yield from self._preview.widgets(
                preview, row, label, action, with_detail=not self._hides_answers
            )

    def shortcuts(self) -> Shortcuts:
        return {keys.BACK: self._actions.call_off} if self._actions.is_busy else {}

    def notice_return(self) -> None:
        if (place := self._last_opened) and place.games is self.table.games:
            self.table.reset(len(place.games), place.at)  # the player may have stepped on

    def _top(self, row: Box) -> Iterator[Widget]:
        found, table = self._search.found, self.table
        yield Button(cut_left(row, 52, 16), Phrase("Back"), self.back, icon="back")
        if not found:
            yield from self._actions.title(row, self._name)
            return
        more, book = cut_right(row, 52, 10), self._shelf.latest(found.book)
        sheet = cut_right(row, 170, 14) if self._hides_answers else None
        count = Phrase("{shown} of {total}", shown=len(table.games), total=book.games)
        if self._hides_answers and found.games:
            count = Phrase("Solved {count} of {total}", count=self._solved, total=len(found.games))
        yield Label(cut_right(row, 190, 14), count, colour=theme.GOLD, bold=True, align="right")
        yield from self._actions.title(row, book.title)
        if sheet:
            action = partial(self._print, book) if table.games else None
            yield Button(sheet, Phrase("Worksheet"), action, symbol="file")
        yield Button(more, Phrase("More"), partial(self._offer_more, book), icon="more")

    def _indexing(self, row: Box) -> Iterator[Widget]:
        share = self._search.share_read
        yield ProgressBar(cut_right(row, row.w * 0.3).inflate(0, -18), share)
        words = Phrase(
            "Reading the moves, to find openings and positions: {share}", share=f"{share:.0%}"
        )
        yield Label(row, words, theme.SMALL)

    # Opening the book

    def _open_book(self, place: ToBook | ToCollection) -> Script:
        try:
            opened = yield from self._read(place)
            if isinstance(opened, OpenedGame):
                self.give_way_to(replay_of(opened.record, opened.origin))
                return
            book, self._is_only_copy = opened
            if book.is_of_problems:
                self._hide_answers(True)
            self._search.begin(book)
            if book.is_of_problems and isinstance(place, ToCollection):
                yield from self._go_with_entries(book, None, partial(ToSolve, book.title))
        except RecordError as error:
            self._refuse(error)

    def _read(self, place: ToBook | ToCollection) -> Generator[Wait, None, OpenedBook | OpenedGame]:
        if isinstance(place, ToCollection):
            read = partial(open_source, self._shelf, place.path, place.data, place.entries)
            opened = yield from in_background(read)
            if place.path:
                self.app.change_settings(self.app.settings.with_recent(str(place.path)))
            return opened
        opened = yield from in_background(partial(open_book, self._shelf, place.book))
        if opened.is_only_copy and (name := Path(place.book.file).name):
            why = Phrase(
                "{name} is gone or cannot be read, so this is the shelf’s copy.", name=name
            )
            self.app.tell(why, passing=True)
        return opened

    def _refuse(self, error: RecordError) -> None:
        if not self._search.found:
            self.back()
        title = Phrase("Cannot open {name}", name=self._name)
        if self._name == Phrase("Pasted text"):
            title = Phrase("Cannot open this text")
        self.ask(title, as_sentence(error.message), (Phrase("OK"), None))

    # The list

    @property
    def _hides_answers(self) -> bool:
        return self.table.result_of is not None

    def _result_of(self, game: ListedGame) -> BookResult | None:
        return self._results.of(problem_id(game.start)) if game.start else None

    def _list(self, found: SearchResult, from_the_top: bool = False) -> None:
        """Keep the cursor on its game, unless the filter is another."""
        table, last, games = self.table, self._search.found, found.games
        number = table.games[table.cursor].number if table.games else None
        if self._hides_answers:
            results = list(map(self._result_of, games))
            self._solved = sum(result.is_solved for result in filter(None, results))
            games = list(compress(games, map(self._filter.problems.allows, results)))
        table.games, table.filled = games, found.filled
        table.empty_text = Phrase("Nothing in this book fits the filter.")
        if from_the_top or not last or last.wanted != found.wanted:
            table.reset(len(games), self._first_unsolved(games))
        else:
            table.cursor = next((at for at, it in enumerate(games) if it.number == number), 0)
            table.shorten(len(games))

    def _first_unsolved(self, games: Sequence[ListedGame]) -> int:
        if not self._hides_answers:
            return 0
        results = enumerate(map(self._result_of, games))
        return next((at for at, result in results if not (result and result.is_solved)), 0)

    def _list_again(self) -> None:
        if found := self._search.found:
            self._list(found, from_the_top=True)

    def _focus_table(self) -> None:
        self.focus = self.table

    def _previewed(self, index: int) -> Previewed:
        found, game = self._search.found, self.table.games[index]
        assert found
        key = found.book.stem, game.number, self._hides_answers, found.wanted.side
        read = partial(found.book_index.read, game.number)
        bottom = found.wanted.side or Side.RED
        return Previewed(key, read, bottom, opening_caption(game), self._hides_answers)

    # Going on

    def _open(self, index: int) -> None:
        assert self._search.found
        book, games = self._shelf.latest(self._search.found.book), self.table.games
        if not self._hides_answers:
            self.request.play(self._replay(BookCursor(book, games, index)))
        elif self._search.wanted.narrows and self._filter.problems is ProblemFilter.ALL:
            # A search only finds the place to begin, and the whole book goes on from there.
            solve = partial(ToSolve, book.title, first=games[index].number - 1)
            self.request.play(self._go_with_entries(book, None, solve))
        else:
            solve = partial(ToSolve, book.title, first=index)
            self.request.play(self._go_with_entries(book, games, solve))

    def _replay(self, place: BookCursor) -> Script:
        try:
            replay = yield from read_game_at(self.app, place)
        except RecordError as error:
            self.ask(
                Phrase("Cannot open this game"), as_sentence(error.message), (Phrase("OK"), None)
            )
            return
        self._last_opened = place
        self.go(replay._replace(bottom=self._search.wanted.side or Side.RED))

    def _print(self, book: Book) -> None:
        worksheet = partial(ToWorksheet, book.title)
        self.request.play(self._go_with_entries(book, self.table.games, worksheet))

    def _go_with_entries(
        self,
        book: Book,
        games: Sequence[ListedGame] | None,
        place_for: Callable[[list[Entry]], Place],
    ) -> Script:
        try:
            entries = yield from self.app.disk_task(partial(self._shelf.entries, book, games))
        except RecordError as error:
            self._refuse(error)
        else:
            self.go(place_for(entries))

    def _offer_more(self, book: Book) -> None:
        answers: list[Answer] = list(self._actions.answers(book, self.table.games))
        if self._hides_answers:
            answers.insert(0, (Phrase("Show the answers"), partial(self._hide_answers, False)))
        elif book.is_of_problems or any(game.start for game in self.table.games):
            answers.insert(0, (Phrase("Solve as problems"), partial(self._hide_answers, True)))
        about: Words = Phrase("The shelf has its only copy.")
        if book.is_our_own:
            about = Phrase("Every move is a check, and every mate is proved.")
        elif not self._is_only_copy:
            about = Phrase("It follows {path}", path=book.file)
        self.ask(Phrase("This book"), about, *answers, (Phrase("Cancel"), None))

    def _hide_answers(self, hides: bool) -> None:
        self.table.result_of = self._result_of if hides else None
        self._filter.suit(hides)
        self._list_again()
