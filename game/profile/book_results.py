"""How a player did at the problems of any book, and a copy of each one that was missed.

They have a file of their own, since the copies would weigh on every change to the progress.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from game.profile import revisits
from game.profile.progress import Progress
from game.records import Record, list_games
from game.system.files.codec import SKIP_DAMAGED
from game.system.files.document import Document
from game.system.files.folder import Folder
from game.system.files.versions import JsonFormat

_REVISIT_PREFIX = "book "


class BookResult(StrEnum):
    """How a problem stands. The values are stored, so they never change."""

    SOLVED = "solved"  # and never missed
    CORRECTED = "corrected"  # solved after a miss, a hint or a look at the solution
    MISSED = "missed"

    @property
    def is_solved(self) -> bool:
        return self is not BookResult.MISSED


@dataclass(frozen=True)
class ProblemCopy:
    """A problem kept whole, so that it can come back when its book is not at hand."""

    book: str  # its title
    number: int  # in that book, from 1
    pgn: str

    def read(self) -> Record:
        """Raises RecordError if the text has been damaged."""
        return list_games(self.pgn.encode(errors="replace"))[0].read()


@dataclass
class BooksRecord:
    """Both by the problem's id. A copy stays until the problem has stuck."""

    results: dict[str, BookResult] = field(default_factory=dict, metadata=SKIP_DAMAGED)
    missed: dict[str, ProblemCopy] = field(default_factory=dict, metadata=SKIP_DAMAGED)

    def add_miss(self, problem_id: str, copy: ProblemCopy) -> None:
        self.results[problem_id], self.missed[problem_id] = BookResult.MISSED, copy

    def add_solved(self, problem_id: str) -> None:
        is_clean = self.results.get(problem_id, BookResult.SOLVED) is BookResult.SOLVED
        self.results[problem_id] = BookResult.SOLVED if is_clean else BookResult.CORRECTED


BOOKS_RECORD = JsonFormat("book-results", BooksRecord, version=1)


def revisit_key(problem_id: str) -> str:
    """What the schedule of revisits knows a book's problem by."""
    return _REVISIT_PREFIX + problem_id


class BookResults:
    """One player's results, with the schedule on which their misses come back."""

    def __init__(self, folder: Folder, progress: Document[Progress]) -> None:
        self._progress, self._record = progress, Document(folder, BOOKS_RECORD)

    def count_due(self) -> int:
        """How many missed problems are due today."""
        waits = revisits.waiting(self._progress.value, revisits.today())
        return sum(waits.get(key) == 0 for key in self.by_revisit_key)

    def of(self, problem_id: str) -> BookResult | None:
        """None if it has not been tried."""
        return self._record.value.results.get(problem_id)

    def is_solved(self, problem_id: str) -> bool:
        result = self.of(problem_id)
        return result is not None and result.is_solved

    @property
    def missed(self) -> Mapping[str, ProblemCopy]:
        """The problems that were missed and have yet to stick, by id, the earliest first."""
        return self._record.value.missed

    @property
    def by_revisit_key(self) -> dict[str, ProblemCopy]:
        """The same, by what the schedule of revisits knows them by."""
        return {revisit_key(problem_id): copy for problem_id, copy in self.missed.items()}

    def forget(self, key: str) -> None:
        """Drop the copy that has that revisit key."""
        problem_id = key.removeprefix(_REVISIT_PREFIX)
        self._record.update(lambda record: record.missed.pop(problem_id, None))

    def note_miss(self, problem_id: str, copy: ProblemCopy) -> None:
        """A first try has failed, so the problem comes back tomorrow."""
        self._record.update(lambda record: record.add_miss(problem_id, copy))
        revisits.reschedule(self._progress, revisit_key(problem_id), solved=False)

    def note_solved(self, problem_id: str, at_first_try: bool) -> None:
        self._record.update(lambda record: record.add_solved(problem_id))
        if at_first_try and problem_id in self.missed:
            revisits.reschedule(self._progress, key := revisit_key(problem_id), solved=True)
            if key not in revisits.waiting(self._progress.value, revisits.today()):
                self.forget(key)
