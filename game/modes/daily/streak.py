"""The streak of daily puzzles, on a calendar whose date and time zone may change at any moment."""

from collections.abc import Sequence
from datetime import date

DAYS_OFF = 1  # that a streak survives at a time, since a flight east can skip a date


def streak_on(solved: Sequence[date], day: date) -> int:
    """The streak that is alive on `day`. `solved` is in the order of solving, not of the dates."""
    if solved and solved[-1] > day:  # the date has been put back
        return max(_run_up_to(day, solved), _run_up_to(solved[-1], solved))
    return _run_up_to(day, solved)


def _run_up_to(day: date, solved: Sequence[date]) -> int:
    """The streak that ends by `day`. A puzzle solved under a wrong date fills a day left empty."""
    length = misdated = 0
    for earlier in reversed(solved):
        empty_days = (day - earlier).days - 1
        if earlier <= day and empty_days <= DAYS_OFF + misdated:
            day, length, misdated = earlier, length + misdated + 1, 0
        else:
            misdated += 1
    return length
