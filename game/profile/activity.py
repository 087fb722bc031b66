"""What the player has done on each day, in any mode. Today's goals and the streak are read from it.

A mode reports with one line, such as `activity.note(progress, Deed.LESSON)`.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date
from enum import StrEnum

from game.profile import revisits
from game.profile.progress import Progress
from game.system.files.codec import SKIP_DAMAGED
from game.system.files.document import Document
from game.system.files.versions import JsonFormat

DAYS_REMEMBERED = 7  # in full, so that a date which is put back finds its day as it was left


class Deed(StrEnum):
    """Something that a player does. The values are stored, so they never change."""

    PLAY = "play"  # real moves that no other deed counts, as in a game that is not over
    GAME = "game"
    CAPTURE = "capture"
    CHECK = "check"
    STAGE = "stage"
    BATTLE = "battle"  # won, in Stratagems
    LESSON = "lesson"
    PUZZLE = "puzzle"
    DAILY_PUZZLE = "daily puzzle"
    RUSH = "rush"  # its count is the day's best score
    DRILL = "drill"
    RETRY = "retry"

    @property
    def keeps_streak(self) -> bool:
        """One capture or check is not yet real play: the game may be resigned at once."""
        return self not in (Deed.CAPTURE, Deed.CHECK)


@dataclass
class DayActivity:
    """One day's deeds, and the puzzles that must not count again on it."""

    counts: dict[str, int] = field(default_factory=dict)  # by the deed's value
    solved: list[str] = field(default_factory=list)
    shown: list[str] = field(default_factory=list)  # those whose answer the player has seen


@dataclass
class Activity:
    """Every day with real play, and the latest few in full."""

    days_played: list[date] = field(default_factory=list, metadata=SKIP_DAMAGED)  # as played
    days: dict[str, DayActivity] = field(default_factory=dict, metadata=SKIP_DAMAGED)  # by date

    def on(self, day: date) -> DayActivity:
        return self.days.get(day.isoformat(), DayActivity())

    def count(self, deed: Deed, day: date) -> int:
        return self.on(day).counts.get(deed, 0)

    def set_count(self, deed: Deed, day: date, count: int) -> None:
        self.open_day(day).counts[deed.value] = count
        if deed.keeps_streak and day not in self.days_played:
            self.days_played.append(day)

    def open_day(self, day: date) -> DayActivity:
        """The day's entry, to be changed. The one that was changed longest ago makes room."""
        entry = self.days[day.isoformat()] = self.days.pop(day.isoformat(), DayActivity())
        self.days = dict(list(self.days.items())[-DAYS_REMEMBERED:])
        return entry


ACTIVITY_RECORD = JsonFormat("activity", Activity, version=1)


def read(progress: Document[Progress]) -> Activity:
    return progress.section(ACTIVITY_RECORD).value


def note(progress: Document[Progress], deed: Deed, count: int = 1, day: date | None = None) -> None:
    """Add to the count of `deed`, today unless another `day` is given."""
    _change(progress, lambda it, day: it.set_count(deed, day, it.count(deed, day) + count), day)


def note_best(progress: Document[Progress], deed: Deed, score: int) -> None:
    """Raise today's count of `deed` to `score`, if it is lower."""
    _change(progress, lambda it, day: it.set_count(deed, day, max(it.count(deed, day), score)))


def note_play(progress: Document[Progress]) -> None:
    """Keep the streak. It writes once a day, so it may be called for every move."""
    if revisits.today() not in read(progress).days_played:
        note(progress, Deed.PLAY)


def note_puzzle(progress: Document[Progress], puzzle_id: str) -> None:
    """Count a solved puzzle, once a day for each."""

    def change(activity: Activity, day: date) -> None:
        if puzzle_id not in (solved := activity.open_day(day).solved):
            solved.append(puzzle_id)
            activity.set_count(Deed.PUZZLE, day, activity.count(Deed.PUZZLE, day) + 1)

    _change(progress, change)


def note_shown(progress: Document[Progress], puzzle_id: str) -> None:
    """Remember for today that the player has seen a puzzle's answer."""
    if not was_shown(progress, puzzle_id):
        _change(progress, lambda it, day: it.open_day(day).shown.append(puzzle_id))


def was_shown(progress: Document[Progress], puzzle_id: str) -> bool:
    return puzzle_id in read(progress).on(revisits.today()).shown


def _change(
    progress: Document[Progress], change: Callable[[Activity, date], None], day: date | None = None
) -> None:
    """The date is read now, since the change is made again on disk, maybe after midnight."""
    dated = day or revisits.today()
    progress.section(ACTIVITY_RECORD).update(lambda activity: change(activity, dated))
