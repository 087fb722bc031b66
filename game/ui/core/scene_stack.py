"""The stack of scenes. The top one takes the input, and those in view run and are drawn."""

from functools import partial
from typing import Protocol
from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.ui.core.app import App
from game.ui.core.fade import Fade
from game.ui.core.scene import Scene
from game.ui.draw import theme
from game.ui.draw.cache import PICTURES
from game.ui.draw.canvas import Canvas
from game.ui.draw.loader import Slot
from game.ui.draw.memory import return_freed_memory
from game.ui.draw.tween import STEP
from game.ui.scenery.landscapes import cropped
from game.ui.widgets.landscape import Landscape

_SPARE_BYTES_A_PIXEL = 12  # of the window: pictures out of view may weigh as much as three windows


class Banner(Protocol):
    """Something that shows above every scene, and takes no input."""

    def step(self) -> None: ...
    def draw(self, canvas: Canvas) -> None: ...


class SceneStack:
    """The open scenes, from the menu up. It steps and draws them, and fades between them."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.scenes: list[Scene] = []
        self.banner: Banner | None = None
        self._fade: Fade | None = None
        self._has_landscape: WeakKeyDictionary[Scene, bool] = WeakKeyDictionary()

    @property
    def top(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        if self.scenes:
            for covered in () if scene.overlay else self._in_view():
                covered.cover()
            self.top.abandon_press()
            self.top.is_on_top = False
            self._change_view(scene)
        self.scenes.append(scene)
        scene.is_on_top = True
        scene.catch_up()

    def remove(self, scene: Scene) -> None:
        """Close `scene` and everything above it."""
        if scene not in self.scenes:
            return
        self._change_view(scene)
        while scene in self.scenes:
            self.scenes.pop().close()
        if self.scenes:
            self.top.is_on_top = True

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().close()

    def step(self) -> None:
        self.app.step()
        for scene in self._in_view():
            scene.step(STEP)
        if self.banner and self.scenes:
            self.banner.step()
        self.catch_up()

    def catch_up(self) -> None:
        """Let the scenes in view follow what has just changed."""
        for scene in self._in_view():
            scene.catch_up()

    def resize(self) -> None:
        self._fade = None
        self.app.canvas.resize(self.app.window.surface)

    def draw(self) -> None:
        """Draw a frame, and show it."""
        app, canvas = self.app, self.app.canvas
        self.draw_scenes(is_hidden=bool(self._fade and self._fade.is_waiting))
        if not app.warm_up.was_cut_short:  # or else what is still needed is not yet known
            self._drop_what_was_not_drawn()
        if self._fade:
            self._fade.draw(canvas.surface, app.frame_is_whole)
            if self._fade.done:
                self._fade = None
                return_freed_memory()
        if self.banner:
            self.banner.draw(canvas)
        app.toasts.draw(canvas, self.top.toasts_top)
        text_box = self.top.text_box()
        app.composing = app.composing if text_box else ""
        app.window.accept_text(canvas.pixels(text_box) if text_box else None)
        app.window.show()
        app.dirty = bool(self._fade) or not app.frame_is_whole

    def draw_scenes(self, is_hidden: bool) -> None:
        """Draw the scenes in view, and nothing above them. `is_hidden` if nobody will see it."""
        canvas, surface = self.app.canvas, self.app.window.surface
        if surface.size != canvas.size:
            self.resize()
        canvas.surface = surface
        canvas.cut_short.clear()
        canvas.loader.begin_drawing(is_hidden)
        self.app.warm_up.begin_drawing()
        if self._needs_backdrop():
            slot = Slot("backdrop", canvas.size)
            load = partial(cropped, "backdrop", canvas.size)
            if backdrop := canvas.loader.fetch(slot, load, Surface.convert, slot, can_wait=True):
                canvas.surface.blit(backdrop)
            else:
                canvas.surface.fill(theme.LACQUER)
        for scene in self._in_view():
            if scene.overlay:
                canvas.surface.fill((96, 96, 96), special_flags=pygame.BLEND_RGB_MULT)
            scene.draw(canvas)
        self.app.warm_up.end_drawing()

    def _drop_what_was_not_drawn(self) -> None:
        width, height = self.app.canvas.size
        self.app.ambience.end_frame()
        self.app.canvas.loader.end_drawing()
        PICTURES.end_frame(_SPARE_BYTES_A_PIXEL * width * height)

    def _in_view(self) -> list[Scene]:
        first = max((i for i, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        return self.scenes[first:]

    def _needs_backdrop(self) -> bool:
        """Not under a scene that fills the window with a landscape. Each scene is asked once."""
        scene, area = self._in_view()[0], self.app.canvas.area
        if scene not in self._has_landscape:
            views = (widget for widget in scene.widgets() if isinstance(widget, Landscape))
            self._has_landscape[scene] = any(view.box.contains(area) for view in views)
        return not self._has_landscape[scene]

    def _change_view(self, scene: Scene) -> None:
        """Dissolve from the last frame. The new scene takes input at once."""
        app = self.app
        app.clicks.note_change()
        app.composing = ""
        app.redraw()
        if scene.overlay:
            return
        if app.canvas.loader.workers:  # without them, every frame is whole
            app.warm_up.begin_screen()
        if not self._fade or self._fade.has_been_drawn:
            self._fade = Fade(app.window.surface, app.timeline)
