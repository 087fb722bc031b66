"""The places that only this mode goes to."""

from collections.abc import Callable
from typing import NamedTuple

from game.modes.stratagems.run.codes import RunCode
from game.modes.stratagems.run.run import Run


class ToRunStart(NamedTuple):
    """The way into a run, with a commander or a rank chosen. None leaves the usual choice."""

    commander_number: int | None = None
    rank: int | None = None


class ToRun(NamedTuple):
    """Whichever screen a run has come to."""

    run: Run


class ToCamps(NamedTuple):
    """The choice before a battle."""

    run: Run


class ToOffers(NamedTuple):
    """The choice after a win."""

    run: Run


class ToTally(NamedTuple):
    """The end of a run."""

    run: Run


class ToCodeEntry(NamedTuple):
    """The form for a friend's code."""

    on_enter: Callable[[RunCode], object]
    text: str = ""  # that has just been pasted
