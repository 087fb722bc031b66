"""The puzzle rating, the puzzles that are served by it, and the player's score at each theme."""

from collections import defaultdict
from random import Random
from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.exercises.problem import PuzzleResult
from game.coach.exercises.puzzle_set import Puzzle, puzzles
from game.coach.ideas.themes import Theme
from game.modes.puzzles.puzzles import PuzzleRun
from game.modes.puzzles.record import PUZZLES_RECORD, Attempt
from game.modes.puzzles.serving import next_puzzle, next_warm_up, recent_puzzles
from game.profile import revisits
from game.profile.progress import Progress
from game.profile.rating_model import expected_score
from game.system.files.document import Document

START_RATING = 400
LOWEST_RATING = 100
STEP = 32  # Elo's factor, once a rating has settled
FIRST_STEP = 240  # upwards only, so that a strong player climbs fast and nobody plunges
WARM_UP = 5  # puzzles to solve before a newcomer leaves those of one move
NO_NEWCOMER = 800  # a rating that needs no warm-up

RECENT = 20  # puzzles, by which a theme is judged
FEWEST_TO_JUDGE = 3
WEAK_BELOW = 0.6  # the share solved


def new_rating(rating: int, puzzle: Puzzle, solved: bool, tried: int, missed: int) -> int:
    """The rating after a puzzle, by Elo. Long steps up shorten with each try, and each miss."""
    expected = expected_score(rating, puzzle.rating)
    step = max(STEP, FIRST_STEP - 8 * tried - 32 * missed) if solved else STEP
    change = max(1, round(step * abs(solved - expected)))
    return max(LOWEST_RATING, rating + (change if solved else -change))


class RatedPuzzles:
    """Serves puzzles near the player's rating, and rates each. A `theme` must have puzzles."""

    def __init__(
        self,
        progress: Document[Progress],
        rng: Random,
        adviser: Adviser | None = None,
        theme: Theme | None = None,
    ) -> None:
        self._progress, self._record = progress, progress.section(PUZZLES_RECORD)
        self._rng = rng
        self._adviser = adviser
        self._theme = theme
        self._choice = puzzles_on(theme) if theme else puzzles()
        self._served: set[str] = set()  # on this visit, be they tried or skipped
        self.results: list[PuzzleResult] = []  # on this visit
        self.trend = [self.rating]  # as the visit began, and after each of those results
        self.serve()

    @property
    def rating(self) -> int:
        return self._record.value.rating or START_RATING

    @property
    def warming_up(self) -> bool:
        """Whether the player is still served the easiest puzzles, and a miss costs nothing."""
        tried, missed = self._tried_and_missed()
        return tried - missed < WARM_UP and self.rating < NO_NEWCOMER

    def serve(self) -> None:
        """Put the next puzzle in `run`."""
        attempts, recent = self._record.value.attempts, recent_puzzles(self._record.value)
        left = [puzzle for puzzle in self._choice if puzzle.id not in self._served]
        if recent and all(puzzle.is_twin_of(recent[-1]) for puzzle in left):
            self._served, left = set(), list(self._choice)  # they come round again
        easy = None
        if self.warming_up and not self._theme:
            easy = next_warm_up((puzzle for puzzle in left if puzzle.id not in attempts), recent)
        self._puzzle = puzzle = easy or next_puzzle(self.rating, attempts, self._rng, left, recent)
        self._record.update(lambda record: record.add_served(puzzle.id))
        self._served.add(puzzle.id)
        self.run = PuzzleRun(puzzle, self._rate, self._adviser)
        self.is_repeat = puzzle.id in attempts  # and so not rated
        self.change: int | None = None  # what this puzzle did to the rating

    def _tried_and_missed(self) -> tuple[int, int]:
        """The puzzles tried, and those of them that are known to have been missed at first."""
        attempts = self._record.value.attempts.values()
        missed = sum(each[0].result is not PuzzleResult.SOLVED for each in attempts if each)
        return len(attempts), missed

    def _rate(self, result: PuzzleResult) -> None:
        puzzle, solved, rating = self._puzzle, result is PuzzleResult.SOLVED, self.rating
        if not self.is_repeat and (solved or not self.warming_up):
            rating = new_rating(rating, puzzle, solved, *self._tried_and_missed())
        self.change, attempt = rating - self.rating, Attempt(result, revisits.today())
        self.results.append(result)
        self.trend.append(rating)
        revisits.reschedule(self._progress, puzzle.id, solved)
        self._record.update(lambda record: record.add_attempt(puzzle.id, attempt, rating))


def puzzles_on(theme: Theme) -> tuple[Puzzle, ...]:
    return tuple(puzzle for puzzle in puzzles() if theme in puzzle.themes)


class ThemeScore(NamedTuple):
    """How the player has done at a theme's most recent puzzles, by the latest attempt at each."""

    theme: Theme
    in_set: int
    tried: int
    solved: int

    @property
    def share(self) -> float:
        return self.solved / self.tried if self.tried else 0

    @property
    def is_judged(self) -> bool:
        return self.tried >= FEWEST_TO_JUDGE

    @property
    def is_weak(self) -> bool:
        return self.is_judged and self.share < WEAK_BELOW


def theme_scores(progress: Document[Progress]) -> dict[Theme, ThemeScore]:
    """The score at every theme that has puzzles."""
    record = progress.section(PUZZLES_RECORD).value
    by_theme: dict[Theme, list[list[Attempt]]] = defaultdict(list)
    for puzzle in puzzles():
        for theme in puzzle.themes:
            by_theme[theme].append(record.attempts.get(puzzle.id, []))
    return {theme: _score(theme, attempts) for theme, attempts in by_theme.items()}


def _score(theme: Theme, attempts: list[list[Attempt]]) -> ThemeScore:
    recent = sorted((each[-1] for each in attempts if each), key=lambda it: it.day)[-RECENT:]
    solved = sum(attempt.result is PuzzleResult.SOLVED for attempt in recent)
    return ThemeScore(theme, len(attempts), len(recent), solved)


def weak_themes(scores: dict[Theme, ThemeScore]) -> list[ThemeScore]:
    """The weak themes, the worst first. A success and a miss are added, so few tries weigh less."""
    weak = (score for score in scores.values() if score.is_weak)
    return sorted(weak, key=lambda score: (score.solved + 1) / (score.tried + 2))
