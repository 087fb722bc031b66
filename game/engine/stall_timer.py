"""Timing an engine, so that neither its stalls nor the computer's are taken for thinking."""

import time

# Seconds.
LONGEST_TICK = 0.1  # in any longer one, the whole computer was asleep or too busy
LONGEST_PAUSE = 0.5  # between two lines from an engine that is at work


class StallTimer:
    """Measures how long an engine has taken, worked and been silent."""

    def __init__(self) -> None:
        self.elapsed = 0.0
        self.silence = 0.0  # since the engine was last heard
        self.worked = 0.0  # the part of `elapsed` in which it is known to have been running
        self._last_tick = time.monotonic()

    def tick(self, heard: bool) -> None:
        """Bring the times up to date. Call it many times a second."""
        now = time.monotonic()
        seconds = min(now - self._last_tick, LONGEST_TICK)
        self._last_tick = now
        self.elapsed += seconds
        self.silence += seconds
        if heard:
            if self.silence <= LONGEST_PAUSE:
                self.worked += self.silence
            self.silence = 0.0
