"""A time control of the player's own: its three values as they are typed and named."""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from game.language import Phrase
from game.profile.games.setup import TimeControl

MINUTE, HOUR = 60, 3600


class ClockError(ValueError):
    """A value cannot be used. The `message` tells the player why."""

    def __init__(self, message: Phrase) -> None:
        super().__init__(message)
        self.message = message


class ClockValue(NamedTuple):
    """One of a time control's three values, with its title, bounds and unit. 0 means none."""

    title: Phrase
    unit: int  # of a number that is typed alone
    least: int
    stops: Sequence[int]  # of its slider; the last is the most
    how_to_type: Phrase
    bounds: Phrase

    def read(self, text: str) -> int:
        """The seconds in `15`, `1.5`, `2:30` or `1:30:00`, wide or not. Raises ClockError."""
        text = unicodedata.normalize("NFKC", text).replace("。", ".").replace(",", ".").strip()
        if re.fullmatch(r"[0-9]+(:[0-5][0-9]){1,2}", text):
            parts = reversed(text.split(":"))
            return self.checked(sum(int(part) * 60**place for place, part in enumerate(parts)))
        if re.fullmatch(r"[0-9]*(\.[0-9]+)?", text):
            seconds = round(float(text or 0) * self.unit, 6)
            if seconds.is_integer():
                return self.checked(int(seconds))
        raise ClockError(self.how_to_type)

    def checked(self, seconds: int) -> int:
        """Return `seconds`, or raise ClockError if they are out of bounds."""
        if seconds and not self.least <= seconds <= self.stops[-1]:
            raise ClockError(self.bounds)
        return seconds

    def written(self, seconds: int) -> str:
        """The text that `read` takes for so many seconds."""
        units, rest = divmod(seconds, self.unit)
        return f"{units}:{rest:02}" if rest else str(units)


_MINUTES = (*range(1, 11), 12, 15, 20, 25, 30, 40, 45, 60, 75, 90, 120, 150, 180, 240, 300, 600)
_IN_SECONDS = Phrase("Type a whole number of seconds, such as 30.")

TIME = ClockValue(
    Phrase("Minutes for each side"),
    MINUTE,
    10,
    (30, *(minutes * MINUTE for minutes in _MINUTES)),
    Phrase("Type minutes, such as 15, or minutes and seconds, such as 2:30."),
    Phrase("Each side can have from 10 seconds to 600 minutes."),
)
INCREMENT = ClockValue(
    Phrase("Seconds added per move"),
    1,
    1,
    (1, 2, 3, 4, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300, 600),
    _IN_SECONDS,
    Phrase("At most 600 seconds can be added per move."),
)
MOVE_LIMIT = ClockValue(
    Phrase("Limit for one move, in seconds"),
    1,
    3,
    (5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 240, 300, 600, 1800, HOUR),
    _IN_SECONDS,
    Phrase("The limit for one move can be from 3 to 3600 seconds."),
)
CLOCK_VALUES = (TIME, INCREMENT, MOVE_LIMIT)  # in the order of TimeControl's fields


def control_of(numbers: Sequence[int]) -> TimeControl:
    """The time control with these three values. Raises ClockError if they make none."""
    control = TimeControl(*map(ClockValue.checked, CLOCK_VALUES, numbers))
    if not control.seconds and not control.move_limit:
        raise ClockError(Phrase("Give each side some time, or set a limit for one move."))
    # With no clock, there is nothing to add to.
    return control if control.seconds else control._replace(increment=0)


def remembered(numbers: Sequence[int]) -> TimeControl | None:
    """The control that the settings keep, if they keep a sound one."""
    with suppress(ClockError):
        if len(numbers) == len(CLOCK_VALUES):
            return control_of(numbers)
    return None


def short_name(control: TimeControl) -> Phrase | str:
    """A time control as a button names it, such as `5 + 3`."""
    clock = f"{TIME.written(control.seconds)} + {control.increment}"
    if not control.move_limit:
        return clock
    if not control.seconds:
        return Phrase("{count} s a move", count=control.move_limit)
    return Phrase("{clock}, {count} s a move", clock=clock, count=control.move_limit)
