"""The left of the worksheet screen: a kind of source, and one source of that kind."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from enum import Enum
from functools import partial
from typing import NamedTuple

from game.coach.ideas.themes import Theme
from game.language import Phrase
from game.modes.worksheets.sources import (
    Difficulty,
    Mistake,
    MistakeKind,
    ProblemOffer,
    book_offer,
    count_themes,
    list_mistakes,
    mistakes_offer,
    theme_offer,
)
from game.records import Entry
from game.scenes.picture_cards import seal_card
from game.scenes.places import ToWorksheet
from game.system.tasks import in_background
from game.ui.board.seal import Seal
from game.ui.core.scene import Part, Scene
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_bottom, cut_top
from game.ui.widgets.buttons import choices
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.widget import Widget, Words


class Source(NamedTuple):
    """One row of the list."""

    name: Words
    size: int  # in problems
    title: Words  # for its worksheet
    make_offer: Callable[[], ProblemOffer]  # it blocks, and may raise RecordError
    if_empty: Phrase = Phrase("Open a file of problems in the Library, and it stays on the shelf.")


class SourceKind(Enum):
    """The cards above the list, each with its seal, its name and a line about it."""

    BOOK = Seal("書书", theme.OCHRE), Phrase("A book"), Phrase("From the shelf")
    THEME = Seal("題题", theme.INDIGO), Phrase("A theme"), Phrase("From our puzzles")
    MISTAKES = Seal("誤误", theme.JADE), Phrase("Mistakes"), Phrase("What was missed")


_DIFFICULTIES = [
    (Phrase("Mixed"), Difficulty.MIXED),
    (Phrase("Easy"), Difficulty.EASY),
    (Phrase("Medium"), Difficulty.MEDIUM),
    (Phrase("Hard"), Difficulty.HARD),
]
# Each kind's name, and what would fill it.
_MISTAKES: dict[MistakeKind | None, tuple[Phrase, Phrase]] = {
    None: (
        Phrase("All mistakes"),
        Phrase("Missed puzzles, missed problems from books and blunders in games gather here."),
    ),
    MistakeKind.PUZZLE: (
        Phrase("Missed puzzles"),
        Phrase("A puzzle comes here when the first try at it fails."),
    ),
    MistakeKind.BOOK_PROBLEM: (
        Phrase("Missed in books"),
        Phrase("A book’s problem comes here when the first try at it fails."),
    ),
    MistakeKind.BLUNDER: (
        Phrase("Blunders in games"),
        Phrase("Play a game, and its review brings the worst moves here."),
    ),
}


class SourcePicker(Part):
    """Lists the sources beside the frames, and calls `on_pick` with each one that is chosen."""

    def __init__(
        self, scene: Scene, place: ToWorksheet, on_pick: Callable[[Source], object]
    ) -> None:
        super().__init__(scene)
        self._on_pick, self._results = on_pick, self.app.store.book_results
        self.kind = SourceKind.THEME if place.theme else SourceKind.MISTAKES
        if place.entries:
            self.kind = SourceKind.BOOK
        self._difficulty = Difficulty.MIXED
        self._sources: dict[SourceKind, list[Source]] = {}
        self._rows = dict.fromkeys(SourceKind, 0)  # the one chosen under each kind
        self.list = ListView([5, 1], self._row, self._pick_row, opens_on_arrival=True)
        self.list.wraps = True
        ScriptPlayer(scene).play(self._list_sources(place))

    def widgets(self, area: Box) -> Iterator[Widget]:
        for kind in SourceKind:
            seal, name, about = kind.value
            card = seal_card(cut_top(area, 66), seal, name, about, partial(self.pick_kind, kind))
            yield replace(card, chosen=kind is self.kind)
        if self.kind is SourceKind.THEME:
            row = cut_bottom(area, 44)
            yield from choices(row, _DIFFICULTIES, self._difficulty, self._pick_difficulty)
        if self._sources:
            yield self.list.within(area)

    def pick_kind(self, kind: SourceKind) -> None:
        if kind is not self.kind:
            self.kind = kind
            self._show_kind()

    def _list_sources(self, place: ToWorksheet) -> Script:
        # Copies, since the records may change while another thread reads them.
        progress, missed = self.app.store.progress.value, self._results.by_revisit_key
        kept = replace(progress, revisits={**progress.revisits}, blunders={**progress.blunders})
        themes, mistakes = yield from in_background(
            lambda: (count_themes(), list_mistakes(kept, missed))
        )
        self._sources = {
            SourceKind.BOOK: self._books(place),
            SourceKind.THEME: [self._theme(each, count) for each, count in themes.items()],
            SourceKind.MISTAKES: [self._mistakes(mistakes, kind) for kind in _MISTAKES],
        }
        if place.theme in themes:
            self._rows[SourceKind.THEME] = list(themes).index(place.theme)
        self._show_kind()

    def _books(self, place: ToWorksheet) -> list[Source]:
        """Any entries that the screen was given, and then the shelf's books of problems."""
        shelf, size = self.app.store.shelf, len(place.entries)
        books = [book for book in shelf.books if book.is_of_problems]
        if place.entries:  # if they are a whole book, it is not listed twice
            books = [it for it in books if (it.title, it.games) != (place.title, size)]
        shelved = [self._book(it.title, it.games, partial(shelf.entries, it)) for it in books]
        given = self._book(place.title, size, lambda: place.entries)
        if any(it.title == place.title for it in books):
            given = given._replace(name=Phrase("As listed: {name}", name=place.title))
        return [given] * bool(size) + shelved

    def _book(self, title: Words, size: int, list_entries: Callable[[], Sequence[Entry]]) -> Source:
        is_solved = self._results.is_solved
        return Source(title, size, title, lambda: book_offer(list_entries(), is_solved))

    def _theme(self, chosen: Theme, size: int) -> Source:
        label = chosen.label
        return Source(label, size, label, lambda: theme_offer(chosen, self._difficulty))

    def _mistakes(self, mistakes: list[Mistake], kind: MistakeKind | None) -> Source:
        name, if_empty = _MISTAKES[kind]
        listed = [mistake for mistake in mistakes if kind in (None, mistake.kind)]
        title = Phrase("Mistakes to try again")
        return Source(name, len(listed), title, partial(mistakes_offer, listed), if_empty)

    def _row(self, index: int) -> Row:
        source = self._sources[self.kind][index]
        return Row([source.name, str(source.size)])

    def _pick_row(self, row: int) -> None:
        if row != self._rows[self.kind]:  # or the ticks would be lost
            self._rows[self.kind] = row
            self._on_pick(self._sources[self.kind][row])

    def _pick_difficulty(self, difficulty: Difficulty) -> None:
        if difficulty is not self._difficulty:
            self._difficulty = difficulty
            self._show_kind()

    def _show_kind(self) -> None:
        if sources := self._sources.get(self.kind):
            self.list.reset(len(sources), row := self._rows[self.kind])
            self._on_pick(sources[row])
