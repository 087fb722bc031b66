"""How the day stands: its three goals, and the streak of days with real play."""

from datetime import date
from typing import NamedTuple

from game.modes.daily.record import DAILY_RECORD, Goal
from game.modes.daily.streak import longest_streak, streak_on
from game.profile import activity, revisits
from game.profile.activity import Deed
from game.profile.progress import Progress
from game.system.files.document import Document

GOALS_A_DAY = 3


class ToDue(NamedTuple):
    """The place where what is due is gone over, without the daily puzzle."""

    day: date


class Today:
    """The present day, whichever that is when it is asked. Make one wherever it is needed."""

    def __init__(self, progress: Document[Progress]) -> None:
        self._progress, self._record = progress, progress.section(DAILY_RECORD)

    @property
    def day(self) -> date:
        return revisits.today()

    @property
    def has_begun(self) -> bool:
        return bool(activity.read(self._progress).on(self.day).counts)

    @property
    def is_puzzle_solved(self) -> bool:
        return self.day in self._record.value.solved_days

    # The goals

    @property
    def goals(self) -> list[Goal]:
        """Empty until they have been set."""
        return self._record.value.goals_on(self.day)[:GOALS_A_DAY]

    @property
    def earlier_deeds(self) -> list[Deed]:
        """Those of the last goals that were set."""
        return [goal.deed for goal in next(reversed(self._record.value.goals.values()), [])]

    @property
    def goals_reached(self) -> list[Goal]:
        return [goal for goal in self.goals if self.is_reached(goal)]

    @property
    def next_goal(self) -> Goal | None:
        return next((goal for goal in self.goals if not self.is_reached(goal)), None)

    def count(self, goal: Goal) -> int:
        """How much of the goal is done, up to its target."""
        return min(goal.target, activity.read(self._progress).count(goal.deed, self.day))

    def is_reached(self, goal: Goal) -> bool:
        return self.count(goal) == goal.target

    def set_goals(self, targets: dict[Deed, int]) -> None:
        day = self.day
        self._record.update(lambda record: record.set_goals(day, targets))

    def mark_told(self, goal: Goal) -> None:
        day = self.day
        self._record.update(lambda record: record.mark_told(day, goal.deed))

    # The streak

    @property
    def days_played(self) -> list[date]:
        """In the order of playing. A daily puzzle counts even where no activity was recorded."""
        played = activity.read(self._progress).days_played
        known = set(played)
        return [day for day in self._record.value.solved_days if day not in known] + played

    @property
    def streak(self) -> int:
        return streak_on(self.days_played, self.day)

    @property
    def best_streak(self) -> int:
        longest = longest_streak(tuple(self.days_played))
        return max(self._record.value.best_streak, longest, self.streak)
