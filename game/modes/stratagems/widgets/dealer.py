"""The motion of a row of things to choose from: dealt, lifted, and one of them slammed home."""

from collections.abc import Callable, Hashable
from dataclasses import KW_ONLY, dataclass
from typing import NamedTuple

from game.ui.core.audio import Sound
from game.ui.core.scene import Part, Scene
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import State

_DEAL_SECONDS, _DEAL_GAP, _LIFT_SECONDS = 0.36, 0.13, 0.12
_POSES = 3  # of a lift, so that few pictures are made


class Motion(NamedTuple):
    """How far one of the row has come, each from 0 to 1."""

    arrival: float
    lift: float


@dataclass
class Dealt(Button):
    """One of the row. `face` draws all of it, given where it belongs."""

    _: KW_ONLY
    index: int
    face: Callable[[Canvas, Box], None]

    @property
    def identity(self) -> Hashable:
        return Dealt, self.index

    def draw(self, canvas: Canvas, state: State) -> None:
        self.face(canvas, self.box)

    def draw_focus(self, canvas: Canvas) -> None:
        """It is lifted and lit instead."""


class Dealer(Part):
    """Deals a screen's `Dealt` widgets, and lifts the one under the pointer or the focus."""

    def __init__(self, scene: Scene, count: int, is_instant: bool = False) -> None:
        """If it `is_instant`, they are all in place from the start."""
        super().__init__(scene)
        self.lifted: int | None = None
        self.was_dealing = False  # when the last click or key came, which then only hurried it
        self._sounds = ScriptPlayer(scene)
        self._lay(count)
        if not is_instant:
            self.deal(count)

    def deal(self, count: int) -> None:
        def sounds() -> Script:
            for _ in range(count):
                self.app.audio.play(Sound.DEAL)
                yield _DEAL_GAP

        timeline = self.app.timeline
        self._lay(count)
        self._arrivals = [timeline.tween(_DEAL_SECONDS, n * _DEAL_GAP) for n in range(count)]
        self._sounds.play(sounds())

    def _lay(self, count: int) -> None:
        ended = Tween(self.app.timeline)
        self._arrivals, self._lifts, self.lifted = [ended] * count, [ended] * count, None
        self._noticed: Hashable = None

    def motion(self, index: int) -> Motion:
        t = self._lifts[index].progress
        lift = round(_POSES * (t if index == self.lifted else 1 - t)) / _POSES
        return Motion(ease_out(self._arrivals[index].progress), lift)

    def notice_input(self) -> None:
        self.was_dealing = not self._arrivals[-1].done
        self._sounds.cancel()
        # A key goes on from whatever the pointer had lifted, unless it is meant for a main button.
        scene = self.scene
        if self.app.keyboard_in_use and scene.focus is None and self.lifted is not None:
            has_main = any(isinstance(it, Button) and it.primary for it in scene.widgets())
            scene.focus = None if has_main else (Dealt, self.lifted)

    def catch_up(self) -> None:
        app, scene = self.app, self.scene
        noticed = app.pointer, app.keyboard_in_use, scene.focus, scene.is_on_top, app.canvas.size
        if noticed == self._noticed:
            return
        self._noticed, before, self.lifted = noticed, self.lifted, None
        for widget in scene.widgets() if scene.is_on_top else ():
            is_pointed_at = app.pointer and widget.box.collidepoint(app.pointer)
            is_meant = widget.identity == scene.focus if app.keyboard_in_use else is_pointed_at
            if isinstance(widget, Dealt) and is_meant:
                self.lifted = widget.index
        if self.lifted != before:
            for index in {before, self.lifted}:
                if index is not None:
                    self._lifts[index] = app.timeline.tween(_LIFT_SECONDS)
            if self.lifted is not None:
                app.audio.play(Sound.SELECT)
