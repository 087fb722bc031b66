"""A book as it is solved: its problems read one by one, and how the player stands in it."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.exercises.book_problem import BookProblem
from game.coach.exercises.book_run import BookRun
from game.coach.exercises.problem import PuzzleResult
from game.coach.exercises.puzzle_set import problem_id
from game.profile.book_results import BookResult, BookResults, ProblemCopy
from game.records import Entry, RecordError, write_pgn

_LONGEST_TITLE = 60  # characters


class Page(NamedTuple):
    """A problem that has been read, with the copy to keep if it is missed."""

    problem: BookProblem
    copy: ProblemCopy

    @classmethod
    def read(cls, book_title: str, entry: Entry) -> "Page":
        """Raises RecordError. It may wait for the disk."""
        record = entry.read()
        copy = ProblemCopy(book_title, entry.number, write_pgn(record))
        return cls(BookProblem.from_record(record), copy)

    def run(
        self, results: BookResults, adviser: Adviser, on_first_try: Callable[[], object]
    ) -> BookRun:
        """A try at the problem that counts for the player."""
        problem = self.problem

        def note_first_try(result: PuzzleResult) -> None:
            if result is not PuzzleResult.SOLVED and problem.line:
                results.note_miss(problem.id, self.copy)
            on_first_try()

        def note_solved(result: PuzzleResult | None) -> None:
            results.note_solved(problem.id, at_first_try=result is PuzzleResult.SOLVED)

        return BookRun(problem, adviser, note_first_try, note_solved)


def shortened(title: str) -> str:
    """A title on one line, and no longer than a card has room for."""
    title = " ".join(title.split())
    return title if len(title) <= _LONGEST_TITLE else title[:_LONGEST_TITLE] + "…"


def read_ids(entries: Sequence[Entry], results: BookResults) -> list[str | None]:
    """The id of each problem, or None if it cannot be read. It may wait for the disk."""
    ids: list[str | None] = []
    for entry in entries:
        tagged = problem_id(entry.tags.get("FEN", ""))
        try:  # one that has been tried need not be read, so a book opens at once far into it
            ids.append(tagged if results.of(tagged) else problem_id(entry.read().game.start_fen))
        except RecordError:
            ids.append(None)
    return ids


class BookStanding:
    """The player's results in one book, as far as the ids of its problems have been read."""

    def __init__(self, size: int, results: BookResults) -> None:
        self.size, self._results = size, results
        self.ids: list[str | None] = []  # from the first problem on, as `read_ids` gives them
        self.counts: Counter[BookResult | None] = Counter()

    @property
    def is_complete(self) -> bool:
        return len(self.ids) == self.size

    @property
    def solved(self) -> int:
        return self.counts[BookResult.SOLVED] + self.counts[BookResult.CORRECTED]

    @property
    def solvable(self) -> int:
        """All but those that were found unreadable."""
        return self.size - len(self.ids) + self.counts.total()

    def add_ids(self, ids: Sequence[str | None]) -> None:
        self.ids += ids
        self.counts.update(map(self._results.of, filter(None, ids)))

    def count_again(self) -> None:
        """A result has changed."""
        self.counts = Counter(map(self._results.of, filter(None, self.ids)))

    def result_at(self, index: int) -> BookResult | None:
        known = self.ids[index] if index < len(self.ids) else None
        return self._results.of(known) if known else None

    def first_unsolved(self) -> int | None:
        if self.solved == self.counts.total():
            return None
        results = ((index, self._results.of(it)) for index, it in enumerate(self.ids) if it)
        return next((index for index, result in results if not (result and result.is_solved)), None)
