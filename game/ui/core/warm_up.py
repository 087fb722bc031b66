"""Spreads the first drawing of a screen over several frames, while the fade hides it."""

import time
from collections.abc import Callable

_SECONDS = 0.012  # after this much new work, a frame begins no other widget


class WarmUp:
    """A widget's first drawing sets text and fills caches, and is many times slower than its next.

    So each frame draws the widgets that are warm, and as many more as it has time for. Only the new
    ones are timed, so that even a slow computer gets further with each frame.
    """

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.was_cut_short = False  # the frame being drawn, or else the last
        self._clock = clock
        self._new_work_began = 0.0
        self._is_under_way = False
        self._drawn = 0  # widgets, by this frame
        self._stopped_at: int | None = None  # the widget that the last frame had no time for

    def begin_screen(self) -> None:
        self._is_under_way, self._stopped_at = True, None

    def begin_frame(self) -> None:
        """Call this before the frame's events, since opening a screen is new work too."""
        self._new_work_began = self._clock()

    def begin_drawing(self) -> None:
        self._drawn, self.was_cut_short = 0, False

    def end_drawing(self) -> None:
        self._is_under_way = self.was_cut_short

    def has_time(self, loading_seconds: float) -> bool:
        """Whether to draw one more widget, in a frame that has spent that long on pictures."""
        if self._is_under_way and not self.was_cut_short:
            if self._stopped_at is not None and self._drawn <= self._stopped_at:
                self._new_work_began = self._clock() - loading_seconds
            elif self._clock() - self._new_work_began > _SECONDS:
                self._stopped_at, self.was_cut_short = self._drawn, True
            self._drawn += 1
        return not self.was_cut_short
