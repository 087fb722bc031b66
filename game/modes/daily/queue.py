"""A day's training: the daily puzzle, and then what is due."""

from datetime import date
from functools import partial
from random import Random

from game.coach.adviser import Adviser
from game.coach.exercises.book_problem import BookProblem
from game.coach.exercises.problem import Problem, PuzzleResult
from game.coach.exercises.puzzle_set import Puzzle, puzzles
from game.coach.exercises.second_try import SecondTry
from game.modes.daily.due import recall_blunder
from game.modes.daily.record import DAILY_RECORD
from game.modes.endgames.endgames import endgames
from game.modes.endgames.practice import EndgamePractice
from game.modes.puzzles.book import BookPage
from game.modes.puzzles.puzzles import PuzzleRun
from game.modes.puzzles.record import PUZZLES_RECORD, Attempt
from game.profile import activity, revisits
from game.profile.activity import Deed
from game.profile.book_results import BookResults, ProblemCopy
from game.profile.progress import Progress
from game.records import RecordError
from game.system.files.document import Document

MODERATE = (0.3, 0.7)  # the stretch of the set, from easiest to hardest, that gives daily puzzles


def daily_puzzle(day: date) -> Puzzle:
    """A day's puzzle, the same for everyone. None repeats until each moderate one has been set."""
    by_rating = sorted(puzzles(), key=lambda puzzle: (puzzle.rating, puzzle.id))
    first, last = (round(share * len(by_rating)) for share in MODERATE)
    shuffled = sorted(by_rating[first:last], key=lambda puzzle: puzzle.id)
    return shuffled[day.toordinal() % len(shuffled)]


class DailyQueue:
    """Serves the day's problems in turn, until `problem` is None. Midnight does not end one."""

    def __init__(
        self,
        progress: Document[Progress],
        adviser: Adviser,
        rng: Random | None = None,
        with_daily: bool = True,
        books: BookResults | None = None,
    ) -> None:
        self._books = books
        self.book_copy: ProblemCopy | None = None  # that `problem` was made from, if it is a book's
        self._progress, self._record = progress, progress.section(DAILY_RECORD)
        self._adviser, self._with_daily = adviser, with_daily
        self._puzzles = {puzzle.id: puzzle for puzzle in puzzles()}
        self._endgames = {endgame.key: endgame for endgame in endgames()}
        self._rng = rng or Random()
        self._passed: set[str] = set()  # so that what is skipped waits for another visit
        self.day = revisits.today()
        self.problem: Problem | None = None
        self.is_daily = False
        self.results: list[PuzzleResult | None] = []  # of those left behind on this visit
        self.due: list[str] = []  # what follows `problem`
        self.next_wait: int | None = None  # days until more is due
        self._serve()

    @property
    def finished(self) -> int:
        return len(self.results)

    @property
    def solved_days(self) -> list[date]:
        return self._record.value.solved_days

    @property
    def is_stale(self) -> bool:
        """Whether the date has changed since the queue was made up."""
        return self.day != revisits.today()

    @property
    def daily_comes_again(self) -> bool:
        """Whether the daily puzzle was given up, and can still be solved today."""
        given_up = self.problem is not None and self.problem.over and not self.problem.solved
        return self.is_daily and given_up

    @property
    def has_skipped(self) -> bool:
        return self.next_wait == 0 or self._awaits_daily

    @property
    def _awaits_daily(self) -> bool:
        return self._with_daily and self.day not in self.solved_days

    def advance(self) -> None:
        if self.is_stale or not self.problem:
            self.day, self.results = revisits.today(), []
            self._passed.clear()
        elif self.daily_comes_again:
            self._passed.remove(self.day.isoformat())
        else:
            self.results.append(self.problem.result)
        self._serve()

    def _serve(self) -> None:
        self._copies = self._books.by_revisit_key if self._books else {}
        waits = revisits.waiting(self._progress.value, self.day)
        soonest_first = sorted(waits, key=waits.__getitem__)
        self.next_wait = next((waits[key] for key in soonest_first if self._exists(key)), None)
        fresh = (key for key, wait in waits.items() if not wait and key not in self._passed)
        self.due = list(filter(self._exists, fresh))
        daily_key = self.day.isoformat()
        self.is_daily = self._awaits_daily and daily_key not in self._passed
        self.book_copy = None
        if self.is_daily:
            self._passed.add(daily_key)
            self.problem = self._daily(self.day)
        elif self.due:
            self._passed.add(key := self.due.pop(self._first_unlike_the_last()))
            self.book_copy = self._copies.get(key)
            try:
                self.problem = self._revisit(key)
            except RecordError:  # a book's problem, whose copy has been damaged
                assert self._books
                self._books.forget(key)
                self._serve()
        else:
            self.problem = None

    def _first_unlike_the_last(self) -> int:
        """The index in `due` of the first that is no near-twin of the puzzle in hand, if any is."""
        last = self._puzzles.get(self.problem.id) if self.problem else None
        for index, puzzle in enumerate(map(self._puzzles.get, self.due)):
            if not (last and puzzle and puzzle.is_twin_of(last)):
                return index
        return 0

    def _exists(self, key: str) -> bool:
        """Whether `key` can be served: a puzzle may have left the set, or a blunder be damaged."""
        is_shipped = key in self._puzzles or key in self._endgames
        return is_shipped or key in self._copies or bool(recall_blunder(self._progress.value, key))

    def _revisit(self, key: str) -> Problem:
        note_retry = partial(activity.note, self._progress, Deed.RETRY)
        if self._books and (copy := self._copies.get(key)):
            page = BookPage(BookProblem.from_record(copy.read()), copy)
            return page.run(self._books, self._adviser, note_retry)
        if endgame := self._endgames.get(key):
            return EndgamePractice(self._progress).drill(endgame, self._rng, note_retry)
        on_result = partial(self._note_retry, key)
        if mistake := recall_blunder(self._progress.value, key):
            return SecondTry(self._adviser, mistake, on_result)
        return PuzzleRun(self._puzzles[key], on_result, self._adviser)

    def _note_retry(self, key: str, result: PuzzleResult) -> None:
        """Any first try counts as a retry, since after it the problem is no longer due."""
        self._reschedule(key, result)
        activity.note(self._progress, Deed.RETRY)

    def _reschedule(self, key: str, result: PuzzleResult) -> None:
        revisits.reschedule(self._progress, key, result is PuzzleResult.SOLVED)

    def _daily(self, day: date) -> Problem:
        puzzle, tried = daily_puzzle(day), self._progress.section(PUZZLES_RECORD)

        def note_first_try(result: PuzzleResult) -> None:
            if all(attempt.day != day for attempt in tried.value.attempts.get(puzzle.id, [])):
                self._reschedule(puzzle.id, result)
                tried.update(lambda record: record.add_attempt(puzzle.id, Attempt(result, day)))

        def on_solved() -> None:
            self._record.update(lambda record: record.add_day(day))
            activity.note(self._progress, Deed.DAILY_PUZZLE, day=day)

        return PuzzleRun(puzzle, note_first_try, self._adviser, on_solved)
