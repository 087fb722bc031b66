"""What is stored of the puzzles: the rating, the attempts, the best rush and the last served."""

from dataclasses import dataclass, field
from datetime import date

from game.coach.exercises.problem import PuzzleResult
from game.system.files.versions import JsonFormat

_ATTEMPTS_REMEMBERED = 10  # at each puzzle
_SERVED_REMEMBERED = 10


@dataclass(frozen=True)
class Attempt:
    result: PuzzleResult
    day: date  # by the player's own calendar


@dataclass
class PuzzlesRecord:
    rating: int | None = None
    attempts: dict[str, list[Attempt]] = field(default_factory=dict)  # by the puzzle's id
    best_rush: int = 0
    served: list[str] = field(default_factory=list)  # ids, the latest last, be they tried or not

    def add_served(self, puzzle_id: str) -> None:
        self.served = [*self.served, puzzle_id][-_SERVED_REMEMBERED:]

    def add_attempt(self, puzzle_id: str, attempt: Attempt, new_rating: int | None = None) -> None:
        attempts = [*self.attempts.get(puzzle_id, []), attempt]
        self.attempts[puzzle_id] = attempts[-_ATTEMPTS_REMEMBERED:]
        self.rating = new_rating or self.rating

    def add_rush(self, score: int) -> None:
        self.best_rush = max(self.best_rush, score)


PUZZLES_RECORD = JsonFormat("puzzles", PuzzlesRecord, version=2)
