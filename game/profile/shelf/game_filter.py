"""What a player asks of a book's list, and that question as SQL."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from functools import cache

from game.openings.ecco import openings
from game.profile.shelf.name_search import key_in_every_language, search_key
from game.rules import Side

_CODES = re.compile(r"([a-e]\d{0,2})(?:[-–~]([a-e]?\d\d))?")
_YEARS = re.compile(r"(\d{0,4})\s*(?:([-–~])\s*(\d{0,4}))?年?")
_WINS = {Side.RED: "1-0", Side.BLACK: "0-1"}
_MOST_WORDS = 12


class ResultFilter(Enum):
    """How a game ended for the player who is looked for or, with none named, for the colour."""

    WON = auto()
    DRAWN = auto()
    LOST = auto()


class SortColumn(StrEnum):
    """What a list can be sorted by. Each value is a column of the index."""

    NUMBER = "number"
    TITLE = "title_order"
    RED = "red_key"
    BLACK = "black_key"
    RESULT = "result"
    DATE = "date"
    OPENING = "opening"
    EVENT = "event"
    PLIES = "plies"
    MATE_IN = "mate_in"


@dataclass(frozen=True)
class GameFilter:
    """The games that are wanted, and their order. The texts are as they were typed."""

    words: str = ""  # of players, titles, events or openings
    opening: str = ""  # a code such as C70, C7 or C70-79, or words of its name in any language
    years: str = ""  # 2004, 2001-2005 or 2001-
    side: Side | None = None  # that the player had
    result: ResultFilter | None = None
    order: SortColumn = SortColumn.NUMBER
    is_descending: bool = False

    @property
    def narrows(self) -> bool:
        return any((self.words, self.opening, self.years, self.side, self.result))

    def to_sql(self, names: Sequence[str]) -> tuple[str, list[str]]:
        """The query from WHERE on, and its values. `names` are the words that name a player."""
        query = _Conditions()
        for word in search_words(self.words):
            if word in names:  # not in the event, which may be named after an absent master
                query.require(
                    *(query.holds(it, word) for it in ("red_key", "black_key", "title_key"))
                )
            else:
                query.require(
                    _has_code(opening_codes(word)),
                    query.holds("other_key", word),
                    query.is_problem_numbered(word),
                )
        for word in search_words(self.opening):
            query.require(_has_code(opening_codes(word)), query.holds("opening_key", word))
        if self.years.strip():
            query.require(_is_within(self.years))
        if self.side or self.result:
            sides = [self.side] if self.side else list(Side) if names else [Side.RED]
            query.require(*(f"{query.plays(it, names)} AND {self._ended(it)}" for it in sides))
        direction = "DESC" if self.is_descending else "ASC"
        order = f"coalesce({self.order}, '') = '', {self.order} {direction}, number"  # blanks last
        return f"WHERE {' AND '.join(query.required)} ORDER BY {order}", query.values

    def _ended(self, side: Side) -> str:
        scores = {
            ResultFilter.WON: _WINS[side],
            ResultFilter.DRAWN: "1/2-1/2",
            ResultFilter.LOST: _WINS[side.opponent],
        }
        return f"result = '{scores[self.result]}'" if self.result else "TRUE"


class _Conditions:
    """A query's conditions. What the player typed is only ever among its `values`."""

    def __init__(self) -> None:
        self.required = ["TRUE"]
        self.values: list[str] = []

    def require(self, *any_of: str) -> None:
        self.required.append(f"({' OR '.join(any_of)})")

    def holds(self, column: str, text: str) -> str:
        self.values.append(text)
        return f"instr({column}, ?)"

    def is_problem_numbered(self, text: str) -> str:
        self.values.append(text)
        return "start != '' AND CAST(number AS TEXT) = ?"

    def plays(self, side: Side, names: Sequence[str]) -> str:
        """That side has the whole name or, where two players were typed, the first of them."""
        if not names:
            return "TRUE"
        own, other, whole = f"{side.value}_key", f"{side.opponent.value}_key", "".join(names)
        return (
            f"({self.holds(own, whole)}"
            f" OR {self.holds(own, names[0])} AND NOT {self.holds(other, whole)})"
        )


def search_words(text: str) -> list[str]:
    return search_key(text).split()[:_MOST_WORDS]


def opening_codes(word: str) -> list[str]:
    """The codes that a word stands for: as a code, a range of them, or part of their names."""
    if found := _CODES.fullmatch(word):
        first = found[1].upper()
        last = (first[0] + found[2])[-3:].upper() if found[2] else first
        return [code for code in openings() if first <= code and code[: len(last)] <= last]
    return [code for code, names in opening_names().items() if word in names]


@cache
def opening_names() -> dict[str, str]:
    """Each opening's names in all our languages, with those of the openings that lead to it.

    Making them is too slow for a frame.
    """
    table = openings()
    own = {code: key_in_every_language(opening.name.template) for code, opening in table.items()}
    return {
        code: " ".join(map(own.__getitem__, it.lineage[1:] or it.lineage))
        for code, it in table.items()
    }


def _has_code(codes: Sequence[str]) -> str:
    return f"opening IN ({', '.join(map(repr, codes))})"


def _is_within(years: str) -> str:
    """A year that is only begun, such as 199, stands for all that begin so."""
    if not (found := _YEARS.fullmatch(search_key(years).strip())):
        return "FALSE"
    first, dash, last = found.groups("")
    if len(first) == 4 and len(last) == 2 and last not in ("19", "20"):  # as in 2001-05
        last = first[:2] + last
    last = last if dash else first
    return f"substr(date, 1, 4) BETWEEN '{first.ljust(4, '0')}' AND '{last.ljust(4, '9')}'"
