"""Puzzles served by the player's rating, which the first try at each one moves."""

from datetime import date
from random import Random

from game.storage.files.document import Document
from game.storage.progress import Attempt, Progress, PuzzleResult
from game.training.puzzles import Puzzle, PuzzleRun, next_puzzle

START_RATING = 800
LOWEST_RATING = 100


def new_rating(rating: int, puzzle: Puzzle, solved: bool, attempts_so_far: int) -> int:
    """Elo's update, in long steps for a player who has tried few puzzles so far."""
    expected = 1 / (1 + 10 ** (min(puzzle.rating - rating, 2000) / 400))
    step = max(32, 120 - 6 * attempts_so_far)
    change = max(1, round(step * abs(solved - expected)))
    return max(LOWEST_RATING, rating + (change if solved else -change))


class RatedPuzzles:
    def __init__(self, progress: Document[Progress], rng: Random) -> None:
        self._progress = progress
        self._rng = rng
        self.serve()

    @property
    def rating(self) -> int:
        return self._progress.value.puzzle_rating or START_RATING

    def serve(self) -> None:
        puzzle = next_puzzle(self.rating, self._progress.value.puzzle_attempts, self._rng)
        self.run = PuzzleRun(puzzle, self._rate)
        self.change: int | None = None  # what this puzzle did to the rating

    def _rate(self, result: PuzzleResult) -> None:
        puzzle, tried = self.run.puzzle, len(self._progress.value.puzzle_attempts)
        rating = new_rating(self.rating, puzzle, result is PuzzleResult.SOLVED, tried)
        self.change, attempt = rating - self.rating, Attempt(result, date.today())
        self._progress.update(lambda progress: progress.add_puzzle(puzzle.id, attempt, rating))
