"""What the benchmarks of the window share: a pilot that times its frames, and budgets."""

import compileall
import gc
import math
import time
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

import pygame

import game
from game.scenes.places import Place
from game.system.tasks import Steps, Task
from game.ui.core.loop import FRAMES_PER_SECOND
from game.ui.draw.tween import STEP
from tools.pilot import Pilot, let_others_work

SIZES = (1280, 800), (2560, 1440)
LONGEST_FRAME_MS = 50
MEGABYTES = 150  # at the first size


class Frame(NamedTuple):
    ms: float  # by the wall clock: its events, its steps, its drawing and showing it
    was_drawn: bool
    screen: str


class TimedPilot(Pilot):
    """Plays as the real loop does: each step has its frame, and pictures load beside them."""

    def __init__(self, folder: Path, size: tuple[int, int]) -> None:
        self.hurries = False  # if so, it rests between frames only while pictures are loading
        self.frames: list[Frame] = []
        self.waits: list[float] = []  # for how many ms each run of frames lacked a picture
        self._clock = pygame.Clock()
        # A player's Python keeps its compiled files, which a developer's may be told not to do.
        compileall.compile_dir(Path(game.__file__).parent, quiet=1)
        gc.freeze()  # as the launcher does
        super().__init__(folder, size)
        if self.app.canvas.size != size:
            raise SystemExit("the screen is too small for a window of {}x{}".format(*size))
        self.loop.start()
        self.frames.clear()  # the game's first frame has a figure of its own

    def frame(self) -> None:
        """Run one frame, and then more for as long as pictures are missing."""
        start = time.perf_counter()
        self._timed_frame()
        if not self.app.frame_is_whole:
            while not self.app.frame_is_whole and self.app.needs_drawing:
                self._clock.tick(FRAMES_PER_SECOND)
                self._timed_frame()
            self.waits.append(1000 * (time.perf_counter() - start))
        self._clock.tick(0 if self.hurries else FRAMES_PER_SECOND)

    def go(self, place: Place) -> None:
        """Open the screen within a frame, as a click would."""

        def at_the_next_step() -> Steps[None]:
            done: Task[None] = Task()
            done.set_result(None)
            yield done
            self.director.go(place)

        self.app.play(at_the_next_step())
        self.frame()

    def run(self, seconds: float) -> None:
        end = self.app.timeline.now + seconds - STEP / 2
        while self.app.timeline.now < end:
            self.frame()

    def until(self, condition: Callable[[], object], patience: float = 60, stride: int = 1) -> None:
        deadline = time.monotonic() + patience
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting beside: {self.words()}")
            self.frame()
            let_others_work(0.001)
        self.frame()

    def _timed_frame(self) -> None:
        start = time.perf_counter()
        was_drawn = self.loop.frame(STEP)
        ms = 1000 * (time.perf_counter() - start)
        self.frames.append(Frame(ms, was_drawn, type(self.scene).__name__))


class Budgets:
    """Prints figures, and remembers whether any was over its budget."""

    def __init__(self) -> None:
        self.missed = False

    def report(self, name: str, value: float, unit: str, budget: float = math.inf) -> None:
        verdict = f" (budget {budget:g}{', MISSED' * (value > budget)})" * (budget < math.inf)
        print(f"{name:52}{value:8.2f} {unit}{verdict}", flush=True)
        self.missed |= value > budget
