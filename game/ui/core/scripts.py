"""Sequences in time, written as generators that yield what they wait for."""

from collections.abc import Callable, Generator
from inspect import GEN_RUNNING, getgeneratorstate
from typing import Any, TypeAlias

from game.system.tasks import Task
from game.ui.core.scene import Part, Scene
from game.ui.draw.tween import Tween

# Seconds at the normal animation speed, the end of a motion, or the end of a task.
Wait: TypeAlias = float | Tween | Task[Any]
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
        self.cancel()
        self._script = script
        self._advance(script)

    def skip(self) -> None:
        """Do now all that the script has left to do. Not for a script that waits for tasks."""
        script, self.skipping = self._script, True
        while script and self._script is script:
            self._advance(script)
        self.skipping = False

    def cancel(self) -> None:
        """Drop the script, and with it any task of its own that it is waiting for."""
        script, self._script = self._script, None
        if script and getgeneratorstate(script) != GEN_RUNNING:
            script.close()

    def update(self, seconds: float) -> None:
        if self._script and self._is_due():
            self._advance(self._script)

    def close(self) -> None:
        self.cancel()

    def _advance(self, script: Script) -> None:
        wait = next(script, None)
        self.app.redraw()
        if self._script is not script:  # it has cancelled itself, or put another in its place
            script.close()
            return
        timeline = self.app.timeline
        if wait is None:
            self._script = None
        elif isinstance(wait, Task):
            self._is_due = wait.poll
        elif isinstance(wait, Tween):
            self._is_due = lambda: timeline.now >= wait.end
        else:
            end = timeline.now + wait / timeline.speed
            self._is_due = lambda: timeline.now >= end


class RequestPlayer(ScriptPlayer):
    """Plays what the player has just asked for, and drops it once anything opens over its scene.

    On a slow disk, a game must not open when the player has been elsewhere and forgotten it.
    """

    def notice_covered(self) -> None:
        self.cancel()

    def update(self, seconds: float) -> None:
        if self.scene.is_on_top:
            super().update(seconds)
        else:  # beneath a dialog
            self.cancel()
