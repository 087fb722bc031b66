"""Decodes and scales pictures beside the frames, so that no frame waits long for them."""

import time
from collections.abc import Callable, Hashable
from concurrent.futures import Executor, Future

import pygame
from pygame import Surface

from game.ui.draw.cache import PICTURES

_LOADING_SECONDS = 0.008  # after a frame has spent this on pictures, it begins no other
_NEW_WIDGETS_SECONDS = 0.012  # the same, for the widgets of a screen that is still hidden


class Loader:
    """Gives pictures from the cache, and has `workers` load those that a frame has no time for.

    A frame that lacks a picture is drawn without it, and is followed by others until one is whole.
    With no workers every frame is whole, however long it takes, as tests and screenshots need.
    """

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.workers: Executor | None = None
        self.waits = False  # for the workers, so that frames are whole even with them
        self.misses = 0  # how many things this frame has gone without
        self.was_cut_short = False
        self._clock = clock
        self._spent = self._new_work_began = 0.0
        self._widgets = 0  # drawn by this frame
        # The widget at which a new screen was last cut short, or -1. None once all are warm.
        self._stopped_at: int | None = None
        self._jobs: dict[Hashable, Future[Surface]] = {}
        self._wanted: set[Hashable] = set()
        # By slot, the pictures shown in this frame and in the one before.
        self._shown: dict[Hashable, Surface] = {}
        self._stand_ins: dict[Hashable, Surface] = {}

    def begin_frame(self) -> None:
        """Start the frame's clock, before its events, which may open a screen."""
        self._new_work_began = self._clock()

    def begin_screen(self) -> None:
        """Note that a new screen lies beneath a fade, so that its first frames may be cut short."""
        self._stopped_at = -1 if self.workers else None

    def begin_drawing(self) -> None:
        self.misses, self._widgets, self._spent, self.was_cut_short = 0, 0, 0.0, False

    def end_drawing(self) -> None:
        """Give up the pictures that are no longer asked for, such as those of a passing size."""
        self._stopped_at = None
        for key in self._jobs.keys() - self._wanted:
            self._jobs.pop(key).cancel()
        self._wanted, self._stand_ins, self._shown = set(), self._shown, {}

    def has_time(self) -> bool:
        """Whether to draw one more widget. A widget's first drawing is slow, as it fills caches.

        The clock starts again after those that are warm, so even a slow computer gets further.
        """
        if self._stopped_at is None or self.was_cut_short:
            return not self.was_cut_short
        if self._widgets <= self._stopped_at:
            self._new_work_began = self._clock()
        elif self._clock() - self._new_work_began > _NEW_WIDGETS_SECONDS:
            self._stopped_at, self.was_cut_short = self._widgets, True
            self.misses += 1
        self._widgets += 1
        return not self.was_cut_short

    def fetch(
        self,
        key: Hashable,
        load: Callable[[], Surface],
        finish: Callable[[Surface], Surface] = lambda image: image,
        slot: Hashable = None,
        is_large: bool = False,
    ) -> Surface | None:
        """The picture `finish(load())`, or None until it is ready.

        `load` may run on another thread, so it must use no surface that is also drawn. A small
        picture is loaded at once if the frame has time. One with a `slot` replaces the picture that
        the last frame had in that slot, which is returned meanwhile.
        """
        stand_in = self._stand_ins.get(slot)
        image = PICTURES.get(key) or self._make(key, load, finish, is_large or bool(stand_in))
        if not image:
            self.misses += 1
            image = stand_in
        if image and slot:
            self._shown[slot] = image
        return image

    def _make(
        self,
        key: Hashable,
        load: Callable[[], Surface],
        finish: Callable[[Surface], Surface],
        can_wait: bool,
    ) -> Surface | None:
        start, is_busy = self._clock(), self._spent > _LOADING_SECONDS
        if self.workers and not self.waits and (can_wait or is_busy or key in self._jobs):
            self._wanted.add(key)
            if key not in self._jobs:
                self._jobs[key] = self.workers.submit(load)
            if is_busy or not self._jobs[key].done():
                return None
        job = self._jobs.pop(key, None)
        image = PICTURES.put(key, finish(job.result() if job and not job.cancel() else load()))
        self._spent += self._clock() - start
        return image


def stretched(image: Surface, size: tuple[int, int]) -> Surface:
    """`image` at `size`, quickly and roughly, for a stand-in while the window is resized."""
    return image if image.size == size else pygame.transform.scale(image, size)
