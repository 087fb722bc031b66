"""What is stored of Today: the days of solved daily puzzles, the best streak, and the goals."""

from dataclasses import dataclass, field
from datetime import date

from game.language import Phrase
from game.profile.activity import DAYS_REMEMBERED, Deed
from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat


@dataclass
class Goal:
    """To do `deed` so many times in a day."""

    deed: Deed
    target: int
    told: bool = False  # that it has been reached

    def __post_init__(self) -> None:
        if self.target < 1:
            raise ValueError("a goal asks for nothing")

    @property
    def words(self) -> Phrase:
        """What the goal asks, in a few words."""
        count = self.target
        checks = (
            Phrase("Give {count} checks in games", count=count)
            if count > 1
            else Phrase("Give a check in a game")
        )
        return {
            Deed.STAGE: Phrase("Clear a campaign stage"),
            Deed.CAPTURE: Phrase("Take {count} pieces in games", count=count),
            Deed.CHECK: checks,
            Deed.GAME: Phrase("Finish a game"),
            Deed.BATTLE: Phrase("Win a Stratagems battle"),
            Deed.PUZZLE: Phrase("Solve {count} puzzles", count=count),
            Deed.DAILY_PUZZLE: Phrase("Solve the daily puzzle"),
            Deed.RUSH: Phrase("Reach {count} in Rush", count=count),
            Deed.LESSON: Phrase("Finish a lesson"),
            Deed.DRILL: Phrase("Finish an ending drill"),
            Deed.RETRY: Phrase("Retry something due"),
            Deed.PLAY: Phrase("Play"),
        }[self.deed]


@dataclass
class DailyRecord:
    solved_days: list[date] = field(default_factory=list, metadata=SKIP_DAMAGED)  # as solved
    best_streak: int = 0  # a record that the stored days may be too few to show
    goals: dict[str, list[Goal]] = field(default_factory=dict, metadata=SKIP_DAMAGED)  # by date

    def add_day(self, day: date) -> None:
        if day not in self.solved_days:
            self.solved_days.append(day)

    def goals_on(self, day: date) -> list[Goal]:
        return self.goals.get(day.isoformat(), [])

    def set_goals(self, day: date, targets: dict[Deed, int]) -> None:
        """Fix a day's goals, unless another window has done so."""
        if not self.goals_on(day):
            self.goals[day.isoformat()] = [Goal(*each) for each in targets.items()]
            self.goals = dict(list(self.goals.items())[-DAYS_REMEMBERED:])

    def mark_told(self, day: date, deed: Deed) -> None:
        for goal in self.goals_on(day):
            goal.told |= goal.deed is deed


DAILY_RECORD = JsonFormat("daily", DailyRecord, version=2)
