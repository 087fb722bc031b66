"""What has been played from this position: by masters, by the player, or in a book."""

from collections.abc import Callable, Iterator
from enum import Enum
from functools import partial

from game.language import Phrase, as_sentence
from game.modes.study.explorer import BookGames, OwnGames, PositionQuery, PositionStats
from game.modes.study.position_search import PositionSearch
from game.modes.study.view import Tab
from game.modes.study.widgets.explorer_lists import (
    RESULT_HEADINGS,
    BookList,
    CompactList,
    MoveResultsList,
)
from game.modes.study.widgets.found_games import found_row, open_found
from game.openings.masters import master_counts
from game.profile.shelf.book import Book
from game.records.tree_editor import TreeEditor
from game.rules import Move, Position, Side
from game.scenes import keys
from game.scenes.places import ToReplay
from game.scenes.screen import Screen
from game.system.tasks import SlicedTask
from game.ui.board.marks import Mark, arrow
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.lists import Row
from game.ui.widgets.widget import Label, Panel, ProgressBar, Widget, Words

_HEADING_HEIGHT = 24


class ExplorerSource(Enum):
    """Whose games the second tab counts."""

    OWN = Phrase("Mine")
    AS_RED = Phrase("As Red")
    AS_BLACK = Phrase("As Black")
    BOOK = Phrase("A book")


_OWN_SIDES = {ExplorerSource.AS_RED: Side.RED, ExplorerSource.AS_BLACK: Side.BLACK}


class ExplorerPanel(Part):
    """The Masters and Games tabs of the study tools."""

    def __init__(
        self,
        screen: Screen,
        editor: TreeEditor,
        place: ToReplay,
        shown_tab: Callable[[], Tab | None],
    ) -> None:
        super().__init__(screen)
        self._screen, self._editor, self._shown_tab = screen, editor, shown_tab
        self._own_games = OwnGames(self.app.store.games)
        self._own = self._search = PositionSearch(self._own_games)
        self._source = ExplorerSource.OWN
        self._book: BookGames | None = None
        self._shelved: list[Book] = []  # to choose from, while the player does
        self._books = BookList(lambda row: self._shelved[row], self._choose_book)
        self._lists_games = False
        self._moves = MoveResultsList(self._name_move, self._play)
        self._games = CompactList(self._game_row, self._open)
        self._searching = ScriptPlayer(screen)
        self._position = editor.game.position  # that the rows are for
        self._rows_are_for: object = None
        if place.book:
            self._search_book(place.book.book)

    def catch_up(self) -> None:
        tab, position, search = self._shown_tab(), self._editor.game.position, self._search
        if position.rules.is_jieqi:
            return
        if tab is Tab.GAMES:
            search.query = PositionQuery(position, _OWN_SIDES.get(self._source))
            if not search.is_settled and not self._searching.playing:
                self._searching.play(self._settle(search))
        if self._rows_are_for != (wanted := (tab, position, search, search.stats)):
            self._rows_are_for = wanted
            if tab is Tab.MASTERS:
                self._list_master_moves(position)
            elif tab is Tab.GAMES:
                self._list_found(search.stats)
            self.app.redraw()

    def key(self, name: str) -> bool:
        """Esc closes the choice of books."""
        if name != keys.BACK or not self._shelved or self._shown_tab() is not Tab.GAMES:
            return False
        self._shelved = []
        return True

    def masters(self, area: Box) -> Iterator[Widget]:
        """Fill `area` with what masters played."""
        total = self._moves.total
        heading = Phrase("Master games: {count}", count=total) if total else Tab.MASTERS.value
        return self._move_rows(area, heading)

    def games(self, area: Box) -> Iterator[Widget]:
        """Fill `area` with what the player, or those in a book, did."""
        search = self._search
        yield from self._choices(cut_top(area, 28, 6))
        if self._shelved:
            top = cut_top(area, _HEADING_HEIGHT, 0)
            yield from _under_heading(top, self._books.within(area))
            yield _heading_label(inset(top, 12, 0), Phrase("Look this position up in:"))
            return
        if self._source is ExplorerSource.BOOK and self._book:
            row = cut_top(area, 28, 6)
            title = self.app.canvas.shortened(str(self._book.book.title), row.w - 70, 14, bold=True)
            yield Button(row, title, self._offer_books, symbol="book", size=14)
        strip = Box(area.x + 8, area.y + _HEADING_HEIGHT - 2, area.w - 16, 2)
        heading = self._heading(search.stats)
        if self._lists_games:
            top = cut_top(area, _HEADING_HEIGHT, 0)
            yield from _under_heading(top, self._games.within(area))
            yield _heading_label(inset(top, 12, 0), heading)
        else:
            yield from self._move_rows(area, heading)
        if search.stats and search.is_reading:
            yield ProgressBar(strip, search.stats.share_read)

    def marks(self) -> Iterator[Mark]:
        """The arrow of the move under the pointer or, if the keyboard is in use, the cursor."""
        app, rows = self.app, self._moves
        lists_games = (self._lists_games or self._shelved) and self._shown_tab() is Tab.GAMES
        if lists_games or not self._is_current or not rows.moves:
            return
        if app.keyboard_in_use:
            row = rows.cursor if self.scene.focus is rows else None
        else:
            row = rows.row_under(app.pointer) if app.pointer and self.scene.is_on_top else None
        if row is not None:
            yield arrow(rows.moves[row])

    # Moves

    @property
    def _is_current(self) -> bool:
        return self._position == self._editor.game.position

    def _list_master_moves(self, position: Position) -> None:
        self._show_place(position)
        played = master_counts().at(position)
        self._moves.show(played.moves if played else {})
        self._moves.empty_text = Phrase("Too few master games reached this position.")

    def _list_found(self, stats: PositionStats | None) -> None:
        self._show_place(stats.position if stats else self._position)
        self._moves.show(stats.moves if stats else {})
        self._games.shorten(len(stats.games) if stats else 0)
        self._moves.empty_text = self._games.empty_text = self._why_empty(stats)

    def _show_place(self, position: Position) -> None:
        if position != self._position:
            self._position = position
            self._to_top()

    def _to_top(self) -> None:
        self._moves.reset(0)
        self._games.reset(0)

    def _move_rows(self, area: Box, heading: Words) -> Iterator[Widget]:
        top = cut_top(area, _HEADING_HEIGHT, 0)
        yield from _under_heading(top, self._moves.within(area))
        top = inset(top, 12, 0)
        if self._moves.moves:
            over_results = self._moves.results_box()
            over_results.y, over_results.h = top.y, top.h
            top.w = over_results.x - top.x
            for cell, words in zip(columns(over_results, 3, 0), RESULT_HEADINGS, strict=True):
                yield Label(inset(cell, 1, 0), words, 12, theme.MUTED, align="centre")
        yield _heading_label(top, heading)

    def _name_move(self, move: Move) -> str:
        return self.app.name_move(self._position, move)

    def _play(self, move: Move) -> None:
        if self._is_current:
            self._editor.play(move)

    # The second tab

    def _settle(self, search: PositionSearch) -> Script:
        yield from SlicedTask(search.settle())

    def _choices(self, row: Box) -> Iterator[Widget]:
        switch, chosen = (
            cut_right(row, 34, 8),
            ExplorerSource.BOOK if self._shelved else self._source,
        )
        for cell, source in zip(columns(row, len(ExplorerSource), 4), ExplorerSource, strict=True):
            choose = partial(self._choose, source)
            yield Button(cell, source.value, choose, chosen=source is chosen, size=13)
        yield Button(
            switch, Phrase("List"), self._switch_lists, icon="list", chosen=self._lists_games
        )

    def _choose(self, source: ExplorerSource) -> None:
        if source is not ExplorerSource.BOOK:
            self._use(source, self._own)
        elif self._book and self._source is not source:
            self._search_book(self._book.book)
        else:
            self._offer_books()

    def _offer_books(self) -> None:
        self._shelved = self.app.store.shelf.books
        self._books.reset(len(self._shelved))

    def _choose_book(self, row: int) -> None:
        self.app.clicks.note_change()
        self._search_book(self._shelved[row])

    def _search_book(self, book: Book) -> None:
        self._book = BookGames(self.app.store.shelf, book)
        self._use(ExplorerSource.BOOK, PositionSearch(self._book))

    def _use(self, source: ExplorerSource, search: PositionSearch) -> None:
        self._source, self._search, self._shelved, self._rows_are_for = source, search, [], None
        self._searching.cancel()
        self._to_top()

    def _switch_lists(self) -> None:
        self._lists_games, self._shelved = not self._lists_games, []

    def _heading(self, stats: PositionStats | None) -> Words:
        if not stats:
            return ""
        count = len(stats.games)
        if self._search.is_reading:
            share = f"{stats.share_read:.0%}"
            return Phrase("Games: {count} ({share} read)", count=count, share=share)
        if stats.unreadable:
            return Phrase("Games: {count} ({bad} unreadable)", count=count, bad=stats.unreadable)
        return Phrase("Games: {count}", count=count)

    def _why_empty(self, stats: PositionStats | None) -> Words:
        if not stats or self._search.is_reading:
            return Phrase("Reading the games…")
        if stats.failure:
            return as_sentence(stats.failure)
        if stats.games:
            return Phrase("The games that reached this position ended here.")
        return Phrase("None of these games reached this position.")

    def _game_row(self, row: int) -> Row:
        assert self._search.stats
        game = self._search.stats.games[row]
        return found_row(self.app, game, self._own_games.setup_of(game))

    def _open(self, row: int) -> None:
        assert self._search.stats
        book = self._book.book if self._book and self._source is ExplorerSource.BOOK else None
        self._screen.request.play(open_found(self._screen, book, self._search.stats, row))


def _under_heading(top: Box, rows: Widget) -> tuple[Widget, Widget]:
    """The list, on a panel that reaches up behind its heading."""
    return Panel(top.union(rows.box)), rows


def _heading_label(box: Box, heading: Words) -> Label:
    return Label(box, heading, 13, theme.MUTED)
