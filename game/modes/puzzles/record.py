"""What is stored of the puzzles: the puzzle rating, the attempts at each, and the best rush."""

from dataclasses import dataclass, field
from datetime import date

from game.coach.exercises.problem import PuzzleResult
from game.system.files.versions import JsonFormat

_ATTEMPTS_REMEMBERED = 10  # at each puzzle


@dataclass(frozen=True)
class Attempt:
    result: PuzzleResult
    day: date  # by the player's own calendar


@dataclass
class PuzzlesRecord:
    rating: int | None = None
    attempts: dict[str, list[Attempt]] = field(default_factory=dict)  # by the puzzle's id
    best_rush: int = 0

    def add_attempt(self, puzzle_id: str, attempt: Attempt, new_rating: int | None = None) -> None:
        attempts = [*self.attempts.get(puzzle_id, []), attempt]
        self.attempts[puzzle_id] = attempts[-_ATTEMPTS_REMEMBERED:]
        self.rating = new_rating or self.rating

    def add_rush(self, score: int) -> None:
        self.best_rush = max(self.best_rush, score)


PUZZLES_RECORD = JsonFormat("puzzles", PuzzlesRecord, version=1)
