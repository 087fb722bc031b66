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


class BookPage(NamedTuple):
    """A problem that has been read, with the copy to keep if it is missed."""

    problem: BookProblem
    copy: ProblemCopy

    @classmethod
    def read(cls, book_title: str, entry: Entry) -> "BookPage":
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


class ListedProblem(NamedTuple):
    """What the standing in a book needs to know of an entry."""

    id: str | None  # None if it cannot be read
    has_moves: bool = True


def list_problems(entries: Sequence[Entry], results: BookResults) -> list[ListedProblem]:
    """It may wait for the disk."""
    return [_listed(entry, results) for entry in entries]


def _listed(entry: Entry, results: BookResults) -> ListedProblem:
    """One that has been tried need not be read, so a book opens at once far into it."""
    if results.of(tagged := problem_id(entry.tags.get("FEN", ""))):
        return ListedProblem(tagged)
    try:
        game = entry.read().game
    except RecordError:
        return ListedProblem(None)
    return ListedProblem(problem_id(game.start_fen), bool(game.moves))


class BookStanding:
    """The player's results in one book, as far as its problems have been listed."""

    def __init__(self, size: int, results: BookResults) -> None:
        self.size, self._results = size, results
        self.listed: list[ListedProblem] = []  # from the first problem on
        self.counts: Counter[BookResult | None] = Counter()

    @property
    def is_complete(self) -> bool:
        return len(self.listed) == self.size

    @property
    def solved(self) -> int:
        return self.counts[BookResult.SOLVED] + self.counts[BookResult.CORRECTED]

    @property
    def solvable(self) -> int:
        """All but those that were found unreadable."""
        return self.size - len(self.listed) + self.counts.total()

    def add(self, listed: Sequence[ListedProblem]) -> None:
        self.listed += listed
        self.counts.update(self._results.of(each.id) for each in listed if each.id)

    def count_again(self) -> None:
        """A result has changed."""
        self.counts = Counter(self._results.of(each.id) for each in self.listed if each.id)

    def result_at(self, index: int) -> BookResult | None:
        known = self.listed[index].id if index < len(self.listed) else None
        return self._results.of(known) if known else None

    def first_unsolved(self) -> int | None:
        """One without moves may have no mate, and would hold the book up, so those come last."""
        without_moves = None
        for index, (known, has_moves) in enumerate(self.listed):
            if known and not self._results.is_solved(known):
                if has_moves:
                    return index
                without_moves = index if without_moves is None else without_moves
        return without_moves if self.is_complete else None
