"""The one loop: fixed update steps, with drawing interpolated between them."""

import os
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from importlib import import_module

import pygame

from game.system.tasks import frame_under_way
from game.ui.core.events import Events, GlobalInput
from game.ui.core.scene_stack import SceneStack
from game.ui.draw.tween import STEP

FRAMES_PER_SECOND = 60
_MINIMISED_FRAMES_PER_SECOND = 5
_LONGEST_CATCH_UP = 0.25  # seconds; after a stall, the rest is dropped and not raced through
_LOADING_THREADS = 1 if (os.cpu_count() or 1) <= 2 else 2  # the frames need a core of their own
_TURN_SECONDS = 0.001  # for which one thread keeps another waiting; Python's own is five times that
# The coach needs it in the middle of a frame, and its tables take longer than one to build.
_SLOW_IMPORT = "game.bot.evaluation.terms"


class Loop:
    """Runs the game: events, then the steps that are due, then a frame if anything changed."""

    def __init__(self, stack: SceneStack, global_input: GlobalInput) -> None:
        self.app = stack.app
        self.stack = stack
        self._events = Events(stack, global_input)
        self._accumulated = 0.0

    def start(self) -> None:
        """Show the first frame, and from then on load pictures beside the frames."""
        sys.setswitchinterval(_TURN_SECONDS)
        loader = self.app.canvas.loader
        workers = loader.workers = loader.workers or ThreadPoolExecutor(_LOADING_THREADS)
        self._events.handle(pygame.event.get())
        self.stack.draw_scenes(is_hidden=True)  # to set the workers loading
        loader.waits = True  # there is no older frame to show meanwhile
        try:
            self.frame(0)
        finally:
            loader.waits = False
        workers.submit(import_module, _SLOW_IMPORT)

    def run(self) -> None:
        self.start()
        clock, last = pygame.Clock(), time.monotonic()
        while self.app.running:
            now = time.monotonic()
            self.frame(now - last)
            last = now
            clock.tick(_MINIMISED_FRAMES_PER_SECOND if self.app.minimised else FRAMES_PER_SECOND)

    @frame_under_way()
    def frame(self, elapsed: float) -> bool:
        """Run one frame, `elapsed` seconds after the last, and say whether it was drawn."""
        app = self.app
        app.warm_up.begin_frame()
        self._events.handle(pygame.event.get())
        # Minimised, game time all but stands still, and so costs little.
        self._accumulated += min(elapsed, STEP if app.minimised else _LONGEST_CATCH_UP)
        while self._accumulated >= STEP:
            self._accumulated -= STEP
            self.stack.step()
        if not app.needs_drawing:
            return False
        app.timeline.ahead = self._accumulated
        self.stack.draw()
        app.timeline.ahead = 0.0
        return True
