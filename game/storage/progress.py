"""What the player has achieved."""

from dataclasses import dataclass, field

from game.rules import Side
from game.storage.saved_game import Summary

_GAMES_REMEMBERED = 100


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
class Bookmark:
    """The unfinished game that Continue resumes: the last one played in any window."""

    game: str = ""


@dataclass
class Progress:
    ladder: dict[str, Standing] = field(default_factory=dict)
    counted_games: list[str] = field(default_factory=list)  # the latest, so none counts twice
    current_game: str = ""  # where format version 1 kept the bookmark
    lessons_done: list[str] = field(default_factory=list)
    puzzle_rating: int = 0  # 0 until the first puzzle
    puzzles_seen: list[str] = field(default_factory=list)
    best_rush: int = 0

    def standing(self, level: int) -> Standing:
        return self.ladder.get(str(level), Standing())

    def count_game(self, name: str, game: Summary) -> None:
        if name not in self.counted_games:
            self.counted_games = [*self.counted_games, name][-_GAMES_REMEMBERED:]
            self.add_result(game.opponent, game.side, game.winner, game.assisted)

    def add_result(self, level: int, side: Side, winner: Side | None, assisted: bool) -> None:
        standing = self.ladder.setdefault(str(level), Standing())
        if winner is None:
            standing.draws += 1
        elif winner is not side:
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
