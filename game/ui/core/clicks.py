"""Keeps the second half of a double click off whatever the first half has brought up."""

import math

from game.ui.draw.layout import Spot
from game.ui.draw.tween import Timeline

DOUBLE_CLICK_SECONDS = 0.45
_REACH = 8  # units that a hand drifts between the two


class Clicks:
    """Remembers the last press, at a spot or of a key by its name, to tell a stray one."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._last: Spot | str = ""
        self._time = -math.inf
        self._changed = self._awaits_pause = False

    def admit(self, press: Spot | str) -> bool:
        """Note a press, and say whether it is to count."""
        if self.is_echo(press):
            if self._awaits_pause:
                self._time = self._timeline.now
            return False
        self._last, self._time = press, self._timeline.now
        self._changed = self._awaits_pause = False
        return True

    def note_change(self) -> None:
        """Note that something else now lies under the pointer."""
        self._changed = True

    def await_pause(self) -> None:
        """Drop the rest of a run of quick presses, which were meant to hurry what came before."""
        self._changed = self._awaits_pause = True

    def is_echo(self, press: Spot | str) -> bool:
        """Whether `press` only repeats the last one, on something that is new."""
        if not self._changed or self._timeline.now - self._time >= DOUBLE_CLICK_SECONDS:
            return False
        if isinstance(press, str) or isinstance(self._last, str):
            # Esc is always a way out, however quickly it is pressed.
            return self._awaits_pause and press == self._last and press != "escape"
        return math.dist(press, self._last) < _REACH
