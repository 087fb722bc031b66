"""Keeps the second half of a double click off whatever the first half has brought up."""

import math

from game.ui.draw.layout import Spot
from game.ui.draw.tween import Timeline

DOUBLE_CLICK_SECONDS = 0.45
_REACH = 8  # units that a hand drifts between the two


class Clicks:
    """Remembers the last press, to tell the stray half of a double click from a new click."""

    def __init__(self, timeline: Timeline) -> None:
        self._timeline = timeline
        self._spot: Spot = (0, 0)
        self._time = -math.inf
        self._changed = False

    def note_press(self, spot: Spot) -> None:
        self._spot, self._time, self._changed = spot, self._timeline.now, False

    def note_change(self) -> None:
        """Note that something else now lies under the pointer."""
        self._changed = True

    def is_echo(self, spot: Spot) -> bool:
        """Whether a press at `spot` is the second of a double click, on something that is new."""
        soon = self._timeline.now - self._time < DOUBLE_CLICK_SECONDS
        return self._changed and soon and math.dist(spot, self._spot) < _REACH
