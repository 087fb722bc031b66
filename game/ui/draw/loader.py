"""Decodes and scales pictures beside the frames, so that no frame waits long for them."""

import time
from collections.abc import Callable, Hashable, Iterator
from concurrent.futures import Executor, Future
from contextlib import contextmanager
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.draw.cache import PICTURES

_SECONDS = 0.012  # after a frame has spent this on pictures, it takes up none that can wait


class Slot(NamedTuple):
    """A place on screen whose last picture can stand in for the next, stretched to `size`."""

    name: Hashable
    size: tuple[int, int]


class Loader:
    """Gives pictures from the cache, and has `workers` load those that a frame has no time for.

    A frame that lacks a picture is drawn without it, and is followed by others until one is whole.
    With no workers every frame is whole, however long it takes, as tests and screenshots need.
    """

    def __init__(self, clock: Callable[[], float] = time.perf_counter) -> None:
        self.workers: Executor | None = None
        self.waits = False  # for the workers, so that frames are whole even with them
        self.misses = 0  # how many pictures this frame has gone without
        self.seconds_spent = 0.0  # on pictures, by this frame
        self.put_off: set[Hashable] = set()  # by this frame, which so needs another after it
        self._overdue: set[Hashable] = set()  # what the last frame put off
        self._clock = clock
        self._is_hidden = False
        self._jobs: dict[Hashable, Future[Surface]] = {}
        self._wanted: set[Hashable] = set()  # of the jobs, by this frame
        # By the names of their slots, the pictures shown in this frame and in the one before.
        self._shown: dict[Hashable, Surface] = {}
        self._stand_ins: dict[Hashable, Surface] = {}

    @property
    def is_busy(self) -> bool:
        """Whether this frame has spent its time for pictures."""
        return self.seconds_spent > _SECONDS

    def begin_drawing(self, is_hidden: bool) -> None:
        """A frame that `is_hidden` by a fade leaves all its loading to the workers."""
        self.misses, self.seconds_spent, self._is_hidden = 0, 0.0, is_hidden
        self._overdue, self.put_off = self.put_off, set()

    def end_drawing(self) -> None:
        """Give up the pictures that are no longer asked for, such as those of a passing size."""
        for key in self._jobs.keys() - self._wanted:
            self._jobs.pop(key).cancel()
        self._wanted, self._stand_ins, self._shown = set(), self._shown, {}

    def fetch(
        self,
        key: Hashable,
        load: Callable[[], Surface],
        finish: Callable[[Surface], Surface] = lambda image: image,
        slot: Slot | None = None,
        can_wait: bool = False,
    ) -> Surface | None:
        """The picture `finish(load())`. Until it is ready, the last one in its `slot`, or None.

        `load` may run on another thread, so it must use no surface that is also drawn. In a
        frame that is seen, a picture with no stand-in is loaded at once unless it `can_wait`.
        """
        stand_in = self._stand_ins.get(slot.name) if slot else None
        can_wait = can_wait or self._is_hidden or bool(stand_in) or key in self._jobs
        image = PICTURES.get(key) or self._make(key, load, finish, can_wait)
        if not image:
            self.misses += 1
        if slot and (shown := image or stand_in):
            self._shown[slot.name] = shown
            return image or stretched(shown, slot.size)
        return image

    def puts_off(self, name: Hashable) -> bool:
        """Whether this frame leaves some drawing to the next. Nothing is put off twice running."""
        if self.workers and not self.waits and name not in self._overdue:
            self.put_off.add(name)
        return name in self.put_off

    @contextmanager
    def spending_time(self) -> Iterator[None]:
        """Count what is done within as part of the frame's time for pictures."""
        start = self._clock()
        yield
        self.seconds_spent += self._clock() - start

    def _make(
        self,
        key: Hashable,
        load: Callable[[], Surface],
        finish: Callable[[Surface], Surface],
        can_wait: bool,
    ) -> Surface | None:
        if self.workers and not self.waits and can_wait:
            self._wanted.add(key)
            if key not in self._jobs:
                self._jobs[key] = self.workers.submit(load)
            if self.is_busy or not self._jobs[key].done():
                return None
        job = self._jobs.pop(key, None)
        with self.spending_time():
            return PICTURES.put(key, finish(job.result() if job and not job.cancel() else load()))


def stretched(image: Surface, size: tuple[int, int]) -> Surface:
    """`image` at `size`, quickly and roughly, for a stand-in while the window is resized."""
    return image if image.size == size else pygame.transform.scale(image, size)
