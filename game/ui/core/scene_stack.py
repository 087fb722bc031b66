"""The stack of scenes. The top one takes the input, and those in view run and are drawn."""

from weakref import WeakKeyDictionary

import pygame
from pygame import Surface

from game.ui.core.app import App
from game.ui.core.scene import Scene
from game.ui.draw.tween import STEP, Tween
from game.ui.scenery.landscapes import cropped
from game.ui.widgets.landscape import Landscape

_FADE_SECONDS = 0.22


class SceneStack:
    """The open scenes, from the menu up. It steps and draws them, and fades between them."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.scenes: list[Scene] = []
        self._fading: tuple[Surface, Tween] | None = None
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
        self.catch_up()

    def catch_up(self) -> None:
        """Let the scenes in view follow what has just changed."""
        for scene in self._in_view():
            scene.catch_up()

    def resize(self) -> None:
        self._fading = None
        self.app.canvas.resize(self.app.window.surface)

    def draw(self) -> None:
        app = self.app
        if app.window.surface.size != app.canvas.size:
            self.resize()
        canvas = app.canvas
        canvas.surface = app.window.surface
        canvas.cut_short.clear()
        if self._needs_backdrop():
            dim = canvas.picture("backdrop", canvas.size, lambda: cropped("backdrop", canvas.size))
            canvas.surface.blit(dim)
        for scene in self._in_view():
            if scene.overlay:
                canvas.surface.fill((96, 96, 96), special_flags=pygame.BLEND_RGB_MULT)
            scene.draw(canvas)
        app.ambience.end_frame()
        if self._fading and not self._fading[1].done:
            self._fading[0].set_alpha(round(255 * (1 - self._fading[1].progress)))
            canvas.surface.blit(self._fading[0])
        else:
            self._fading = None
        app.toasts.draw(canvas, self.top.toasts_top)
        text_box = self.top.text_box()
        app.composing = app.composing if text_box else ""
        app.window.accept_text(canvas.pixels(text_box) if text_box else None)
        app.window.show()
        app.dirty = False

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
        if not scene.overlay and not (self._fading and self._fading[1].progress == 0):
            self._fading = app.window.surface.copy(), app.timeline.tween(_FADE_SECONDS)
