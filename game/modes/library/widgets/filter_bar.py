"""The fields and choices that narrow down a book's list."""

from collections.abc import Iterator
from enum import Enum

from game.language import Phrase
from game.modes.library.widgets.book_search import BookSearch
from game.profile.book_results import BookResult
from game.profile.shelf.game_filter import ResultFilter
from game.rules import Side
from game.ui.draw.layout import Box, columns, cut_right, cut_top
from game.ui.widgets.buttons import Button, choices
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Action, Widget, Words

_FIELD_HEIGHT, _CHOICE_HEIGHT = 44, 38
_ALL = Phrase("All")
_FOR_GAMES, _FOR_PROBLEMS = Phrase("Player, title or event"), Phrase("Number or title")
_SIDES: list[tuple[Words, Side | None]] = [
    (Phrase("Either"), None),
    (Phrase("As Red"), Side.RED),
    (Phrase("As Black"), Side.BLACK),
]
_PLAYERS_RESULTS = (Phrase("Wins"), Phrase("Draws"), Phrase("Losses"))
_REDS_RESULTS = (
    Phrase("{side} won", side=Side.RED),
    Phrase("Draw"),
    Phrase("{side} won", side=Side.BLACK),
)


class ProblemFilter(Enum):
    """Which problems are listed, by how the player did at them."""

    ALL = _ALL
    UNSOLVED = Phrase("Not solved")
    MISSED = Phrase("Missed")

    def allows(self, result: BookResult | None) -> bool:
        if self is ProblemFilter.UNSOLVED:
            return not (result and result.is_solved)
        return self is ProblemFilter.ALL or result in (BookResult.MISSED, BookResult.CORRECTED)


class FilterBar:
    """It changes what a `BookSearch` wants. Problems are chosen by `problems` as well."""

    def __init__(self, search: BookSearch, on_enter: Action, on_problems: Action) -> None:
        self._search, self._on_problems = search, on_problems
        self.problems = ProblemFilter.ALL
        self.words = TextField(_FOR_GAMES, on_enter, self._take_text)
        self._opening = TextField(Phrase("Opening or code"), on_enter, self._take_text)
        self._years = TextField(Phrase("Years"), on_enter, self._take_text)

    def for_games(self, area: Box) -> Iterator[Widget]:
        """Cut from the top of `area`."""
        search, wanted = self._search, self._search.wanted
        cells = columns(cut_top(area, _FIELD_HEIGHT, 8), (5, 3.8, 2.2), 8)
        for field, cell in zip((self.words, self._opening, self._years), cells, strict=True):
            yield field.at(cell)
        row = cut_top(area, _CHOICE_HEIGHT, 10)
        clear = self._clear_button(row)
        sides, results = columns(row, (5, 7), 8)
        yield from choices(sides, _SIDES, wanted.side, lambda side: search.change(side=side))
        is_personal = wanted.side or (search.found and search.found.names_a_player)
        labels = _PLAYERS_RESULTS if is_personal else _REDS_RESULTS
        options: list[tuple[Words, ResultFilter | None]] = [
            (_ALL, None),
            *zip(labels, ResultFilter, strict=True),
        ]
        yield from choices(results, options, wanted.result, lambda it: search.change(result=it))
        yield clear

    def for_problems(self, area: Box) -> Iterator[Widget]:
        """Cut from the top of `area`."""
        field, kinds = columns(cut_top(area, _FIELD_HEIGHT, 10), 2, 8)
        yield self.words.at(field)
        options = [(each.value, each) for each in ProblemFilter]
        yield from choices(kinds, options, self.problems, self._choose_problems)

    def suit(self, are_problems: bool) -> None:
        """Start afresh, for a list of games or of problems."""
        self.words.prompt = _FOR_PROBLEMS if are_problems else _FOR_GAMES
        self.clear()

    def clear(self) -> None:
        self.words.text = self._opening.text = self._years.text = ""
        self._search.change(words="", opening="", years="", side=None, result=None)

    def _clear_button(self, row: Box) -> Button:
        clear = self.clear if self._search.wanted.narrows else None
        return Button(cut_right(row, 44, 8), Phrase("Clear the filter"), clear, icon="close")

    def _take_text(self) -> None:
        self._search.change(
            words=self.words.text, opening=self._opening.text, years=self._years.text
        )

    def _choose_problems(self, chosen: ProblemFilter) -> None:
        self.problems = chosen
        self._on_problems()
