"""Sequences in time, written as generators that yield what they wait for."""

from collections.abc import Callable, Generator
from concurrent.futures import Future
from typing import Any, TypeAlias, TypeVar

from game.system.tasks import in_background
from game.ui.core.scene import Part, Scene
from game.ui.draw.tween import Tween

T = TypeVar("T")
# Seconds at the normal animation speed, the end of a motion, or work beside the loop.
Wait: TypeAlias = float | Tween | Future[Any]
Script: TypeAlias = Generator[Wait, None, None]


class ScriptPlayer(Part):
    """Plays one script at a time. It waits while its scene is covered, and dies with it."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.skipping = False
        self._script: Script | None = None
        self._is_due: Callable[[], bool] = lambda: True

    @property
    def playing(self) -> bool:
        return self._script is not None

    def play(self, script: Script) -> None:
        """Cancel what is playing, and run `script` up to its first wait."""
        self._script = script
        self._advance(script)

    def skip(self) -> None:
        """Do now all that the script has left to do."""
        script, self.skipping = self._script, True
        while script and self._script is script:
            self._advance(script)
        self.skipping = False

    def cancel(self) -> None:
        self._script = None

    def update(self, seconds: float) -> None:
        if self._script and self._is_due():
            self._advance(self._script)

    def close(self) -> None:
        self.cancel()

    def _advance(self, script: Script) -> None:
        wait = next(script, None)
        self.app.redraw()
        if self._script is not script:  # it has cancelled itself, or put another in its place
            return
        timeline = self.app.timeline
        if wait is None:
            self._script = None
        elif isinstance(wait, Future):
            self._is_due = wait.done
        elif isinstance(wait, Tween):
            self._is_due = lambda: timeline.now >= wait.end
        else:
            end = timeline.now + wait / timeline.speed
            self._is_due = lambda: timeline.now >= end


def result_of(work: Callable[[], T]) -> Generator[Wait, None, T]:
    """Wait in a script for slow work, and get its result or its exception. Never skip this."""
    future = in_background(work)
    yield future
    return future.result()
