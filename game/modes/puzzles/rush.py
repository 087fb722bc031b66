"""Rush: as many puzzles as possible before the time or the lives run out, each a little harder."""

from random import Random

from game.coach.exercises.problem import PuzzleResult
from game.coach.exercises.puzzle_set import Puzzle
from game.modes.puzzles.puzzles import PuzzleRun
from game.modes.puzzles.record import PUZZLES_RECORD
from game.modes.puzzles.serving import next_puzzle, recent_puzzles
from game.profile import activity, revisits
from game.profile.activity import Deed
from game.profile.progress import Progress
from game.system.files.document import Document

SECONDS = 180
LIVES = 3
FIRST_RATING = 400
RATING_STEP = 45
COMBO = 3  # puzzles in a row that earn time
BONUSES = (5, 10, 15)  # seconds, for the first such run, the second, and each after that


class Rush:
    """One rush: its clock, lives and score, and the puzzle in hand, `run`."""

    def __init__(self, progress: Document[Progress], rng: Random) -> None:
        self.seconds_left = float(SECONDS)
        self.lives = LIVES
        self.score = 0
        self.combo = 0  # puzzles solved since the last miss
        self.results: list[PuzzleResult] = []
        self.misses: list[Puzzle] = []
        self._progress, self._record = progress, progress.section(PUZZLES_RECORD)
        self._best_before = self._record.value.best_rush
        self._rng = rng
        self._seen: set[str] = set()
        self.serve()

    @property
    def over(self) -> bool:
        return self.lives == 0 or self.seconds_left == 0

    @property
    def best(self) -> int:
        return max(self._best_before, self.score)

    @property
    def is_record(self) -> bool:
        return self.score > self._best_before

    @property
    def next_bonus(self) -> int:
        return BONUSES[min(self.combo // COMBO, len(BONUSES) - 1)]

    def update(self, seconds: float) -> None:
        if not self.over:
            self.seconds_left = max(0.0, self.seconds_left - seconds)
        if self.over:
            self.run.close()

    def serve(self) -> None:
        rating, recent = FIRST_RATING + RATING_STEP * self.score, recent_puzzles(self._record.value)
        puzzle = next_puzzle(rating, self._seen, self._rng, recent=recent)
        self._record.update(lambda record: record.add_served(puzzle.id))
        self._seen.add(puzzle.id)
        self.run = PuzzleRun(puzzle, self._count)
        self.earned = 0  # the seconds that this puzzle has won

    def _count(self, result: PuzzleResult) -> None:
        self.run.close()  # there is no second try
        self.results.append(result)
        if result is PuzzleResult.SOLVED:
            if (self.combo + 1) % COMBO == 0:
                self.earned = self.next_bonus
                self.seconds_left += self.earned
            self.combo += 1
            self.score = score = self.score + 1
            self._record.update(lambda record: record.add_rush(score))
            activity.note_best(self._progress, Deed.RUSH, score)
        else:
            self.lives, self.combo = self.lives - 1, 0
            self.misses.append(self.run.puzzle)
            revisits.reschedule(self._progress, self.run.puzzle.id, solved=False)
            if self.over:
                activity.note_play(self._progress)
