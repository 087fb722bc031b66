"""The streak of days with play, on a calendar whose date and time zone may change at any moment."""

from collections.abc import Sequence
from datetime import date
from functools import lru_cache

DAYS_OFF = 1  # that a streak survives at a time, since a flight east can skip a date


def streak_on(played: Sequence[date], day: date) -> int:
    """The streak that is alive on `day`. `played` is in the order of playing, not of the dates."""
    if played and played[-1] > day:  # the date has been put back
        return max(_run_up_to(day, played), _run_up_to(played[-1], played))
    return _run_up_to(day, played)


@lru_cache(1)  # a screen asks on every frame
def longest_streak(played: tuple[date, ...]) -> int:
    """The longest of the streaks, each measured on the last day before a break."""
    following = [*played[1:], date.max]
    ends = (n for n, day in enumerate(played) if (following[n] - day).days > DAYS_OFF + 1)
    return max((_run_up_to(played[end], played[: end + 1]) for end in ends), default=0)


def _run_up_to(day: date, played: Sequence[date]) -> int:
    """The streak that ends by `day`. Play under a wrong date fills a day left empty."""
    length = misdated = 0
    for earlier in reversed(played):
        empty_days = (day - earlier).days - 1
        if earlier <= day and empty_days <= DAYS_OFF + misdated:
            day, length, misdated = earlier, length + misdated + 1, 0
        else:
            misdated += 1
    return length
