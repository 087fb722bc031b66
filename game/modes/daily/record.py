"""What is stored of the daily puzzle: the days that it was solved on, and the best streak."""

from dataclasses import dataclass, field
from datetime import date

from game.modes.daily.streak import streak_on
from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat


@dataclass
class DailyRecord:
    solved_days: list[date] = field(default_factory=list, metadata=SKIP_DAMAGED)  # as solved
    best_streak: int = 0

    def add_day(self, day: date) -> None:
        if day not in self.solved_days:
            self.solved_days.append(day)
        self.best_streak = max(self.best_streak, streak_on(self.solved_days, day))


DAILY_RECORD = JsonFormat("daily", DailyRecord, version=1)
