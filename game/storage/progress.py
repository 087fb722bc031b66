"""What the player has achieved."""

from dataclasses import dataclass, field

from game.rules import Outcome, Side


@dataclass
class Standing:
    """The player's record against one level."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    unaided_wins_as: list[Side] = field(default_factory=list)

    @property
    def stars(self) -> int:
        """A win, a win without undo or hint, and that with each colour."""
        return bool(self.wins) + len(set(self.unaided_wins_as))


@dataclass
class Progress:
    ladder: dict[str, Standing] = field(default_factory=dict)
    current_game: str = ""  # the unfinished game that Continue resumes
    lessons_done: list[str] = field(default_factory=list)
    puzzle_rating: int = 0  # 0 until the first puzzle
    puzzles_seen: list[str] = field(default_factory=list)
    best_rush: int = 0

    def standing(self, level: int) -> Standing:
        return self.ladder.get(str(level), Standing())

    def add_result(self, level: int, side: Side, outcome: Outcome, assisted: bool) -> None:
        standing = self.ladder.setdefault(str(level), Standing())
        if outcome.winner is None:
            standing.draws += 1
        elif outcome.winner is not side:
            standing.losses += 1
        else:
            standing.wins += 1
            if not assisted and side not in standing.unaided_wins_as:
                standing.unaided_wins_as.append(side)

    def add_lesson(self, lesson_id: str) -> None:
        if lesson_id not in self.lessons_done:
            self.lessons_done.append(lesson_id)

    def add_puzzle(self, puzzle_id: str, new_rating: int) -> None:
        self.puzzle_rating = new_rating
        if puzzle_id not in self.puzzles_seen:
            self.puzzles_seen.append(puzzle_id)

    def add_rush(self, score: int) -> None:
        self.best_rush = max(self.best_rush, score)
