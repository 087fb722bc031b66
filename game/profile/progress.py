"""What the player has achieved."""

from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from game.profile import rating_model, upgrades
from game.profile.games.scoring import GameScore, MatingMove
from game.profile.opponents import Opponent, ladder, rival_at
from game.profile.rating_history import RatingHistory
from game.rules import Side
from game.system.files.codec import SALVAGED
from game.system.files.versions import JsonFormat

_GAMES_REMEMBERED = 100
_ATTEMPTS_REMEMBERED = 10  # at each puzzle


@dataclass
class WinLossRecord:
    """The player's record against one opponent."""

    wins: int = 0
    draws: int = 0
    losses: int = 0
    unaided_wins_as: list[Side] = field(default_factory=list)

    @property
    def stars(self) -> int:
        """A win, a win without undo or hint, and that with each colour."""
        return bool(self.wins) + len(set(self.unaided_wins_as))

    @property
    def points(self) -> tuple[float, float]:
        """Scored and conceded. Wins are left out if every one of them had help."""
        wins = self.wins if self.unaided_wins_as else 0
        return wins + self.draws / 2, self.losses + self.draws / 2

    def add(self, side: Side, winner: Side | None, assisted: bool) -> None:
        if winner is None:
            self.draws += 1
        elif winner is not side:
            self.losses += 1
        else:
            self.wins += 1
            if not assisted and side not in self.unaided_wins_as:
                self.unaided_wins_as.append(side)


@dataclass(frozen=True)
class CollectedMate:
    """A named mate that the player has given."""

    count: int
    first_day: date
    fen: str  # of the latest, before its move
    move: str  # in ICCS


class PuzzleResult(StrEnum):
    """How the first try at a puzzle ended."""

    SOLVED = "solved"
    MISSED = "missed"
    HINTED = "hinted"
    GIVEN_UP = "given up"


@dataclass(frozen=True)
class Attempt:
    result: PuzzleResult
    day: date  # by the player's own calendar


@dataclass(frozen=True)
class Revisit:
    """How far a missed puzzle, a blunder or an ending has come on its way to sticking."""

    day: date  # of the last miss or success
    successes: int = 0  # since the last miss


@dataclass(frozen=True)
class Blunder:
    """Two moves in ICCS."""

    played: str
    better: str


@dataclass
class DrillRecord:
    """How the player has done at the drills of one ending."""

    finished: int = 0
    clean: int = 0  # of those, with no hint and nothing thrown away


@dataclass
class LessonRecord:
    """How the player has done at one lesson."""

    stars: int = 0  # the best so far
    step: int = 0  # where the unfinished try goes on, counted from 0
    slips: int = 0  # the wrong moves and hints of that try


@dataclass
class StageRecord:
    """How the player has done at one stage of the campaign."""

    stars: list[int] = field(default_factory=list)  # which of its three were won, counted from 0


@dataclass
class Bookmark:
    """The unfinished game that Continue resumes: the last one played in any window."""

    game: str = ""


@dataclass
class Progress:
    win_loss: dict[str, WinLossRecord] = field(default_factory=dict)  # by the opponent's id
    counted_games: list[str] = field(default_factory=list)  # the latest, so none counts twice
    current_game: str = ""  # where format version 1 kept the bookmark
    lessons_done: list[str] = field(default_factory=list)
    lessons: dict[str, LessonRecord] = field(default_factory=dict)  # by the lesson's id
    puzzle_rating: int | None = None
    puzzle_attempts: dict[str, list[Attempt]] = field(default_factory=dict)  # by the puzzle's id
    best_rush: int = 0
    # A blunder goes by the FEN before it, and a revisit by that FEN, a puzzle's id or `ending ID`.
    blunders: dict[str, Blunder] = field(default_factory=dict, metadata=SALVAGED)
    revisits: dict[str, Revisit] = field(default_factory=dict, metadata=SALVAGED)
    daily_solved: list[date] = field(default_factory=list, metadata=SALVAGED)  # in solving order
    best_streak: int = 0
    stages: dict[str, StageRecord] = field(default_factory=dict, metadata=SALVAGED)  # by id
    career: RatingHistory = field(default_factory=RatingHistory)
    mates: dict[str, CollectedMate] = field(default_factory=dict, metadata=SALVAGED)  # by name
    endings: dict[str, DrillRecord] = field(default_factory=dict, metadata=SALVAGED)  # by id

    def __post_init__(self) -> None:
        if not rating_model.is_sound(self.career.chances):  # a newcomer, or from before ratings
            self.career.start_from((it.elo, *self.against(it).points) for it in ladder() if it.elo)

    @property
    def rating(self) -> int | None:
        return self.career.rating

    @property
    def strength(self) -> int:
        """The rating or, until there is one, the best guess at it."""
        return self.rating or self.career.best_guess

    @property
    def rival(self) -> Opponent:
        """The Rival, at the strength at which it would play now."""
        return rival_at(self.strength)

    def against(self, opponent: Opponent) -> WinLossRecord:
        return self.win_loss.get(opponent.id, WinLossRecord())

    def count_game(self, name: str, game: GameScore, day: date) -> None:
        if name in self.counted_games:
            return
        self.counted_games = [*self.counted_games, name][-_GAMES_REMEMBERED:]
        opponent = game.setup.opponent
        if game.setup.is_counted:
            self.add_result(opponent, game.setup.side, game.winner, game.assisted)
        if game.is_rated:
            self.career.add(day, opponent, game.result)
        if game.mate:
            self.add_mate(game.mate, day)

    def add_result(
        self, opponent: Opponent, side: Side, winner: Side | None, assisted: bool
    ) -> None:
        self.win_loss.setdefault(opponent.id, WinLossRecord()).add(side, winner, assisted)

    def add_mate(self, mate: MatingMove, day: date) -> None:
        earlier = self.mates.pop(mate.name, None)  # so that the latest comes last
        count, first_day = (earlier.count + 1, earlier.first_day) if earlier else (1, day)
        self.mates[mate.name] = CollectedMate(count, first_day, mate.fen, mate.move)

    def add_lesson(self, lesson_id: str) -> None:
        if lesson_id not in self.lessons_done:
            self.lessons_done.append(lesson_id)

    def add_puzzle(self, puzzle_id: str, attempt: Attempt, new_rating: int) -> None:
        self.puzzle_rating = new_rating
        self.add_attempt(puzzle_id, attempt)

    def add_attempt(self, puzzle_id: str, attempt: Attempt) -> None:
        attempts = [*self.puzzle_attempts.get(puzzle_id, []), attempt]
        self.puzzle_attempts[puzzle_id] = attempts[-_ATTEMPTS_REMEMBERED:]

    def add_blunder(self, fen: str, blunder: Blunder, day: date) -> None:
        self.blunders.setdefault(fen, blunder)
        self.revisits.setdefault(fen, Revisit(day))

    def add_drill(self, ending_id: str, clean: bool) -> None:
        record = self.endings.setdefault(ending_id, DrillRecord())
        record.finished += 1
        record.clean += clean

    def add_rush(self, score: int) -> None:
        self.best_rush = max(self.best_rush, score)


PROGRESS_FORMAT = JsonFormat(
    "progress.json",
    Progress,
    version=7,
    upgrades={3: upgrades.progress_to_3, 7: upgrades.progress_to_7},
)
BOOKMARK_FORMAT = JsonFormat("continue.json", Bookmark, version=2)
