"""The stack of scenes and the services that they share."""

import math
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import Any, TypeVar

import pygame
from pygame import Surface
from pygame.event import Event

from game import language
from game.language import Phrase
from game.records.notation.moves import Notation
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui.core.audio import Audio
from game.ui.core.background import in_background
from game.ui.core.clicks import Clicks
from game.ui.core.scene import Scene
from game.ui.core.window import Window
from game.ui.draw import theme
from game.ui.draw.backdrop import lacquer
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Spot
from game.ui.draw.text.fonts import Fonts
from game.ui.draw.text.typesetter import Typesetter
from game.ui.draw.tween import STEP, Timeline, Tween
from game.ui.widgets.keys import REPEATING, key_name
from game.ui.widgets.toasts import Toasts

T = TypeVar("T")

_FADE_SECONDS = 0.22
_LAST_ERRANDS_SECONDS = 3
_TOOLTIP_DELAY = 0.25
_LARGER_TEXT = 1.2

INSTALL_A_FONT = Phrase(
    "No installed font has these letters. Install Noto Sans CJK for Chinese, or Noto Sans for "
    "other languages, then start the game again."
)


class App:
    def __init__(self, window: Window, store: Store) -> None:
        self.window = window
        self.store = store
        self.timeline = Timeline()
        self.audio = Audio()
        self.toasts = Toasts()
        self.clicks = Clicks(self.timeline)
        self.scenes: list[Scene] = []
        self.errands: dict[Future[Any], Callable[[Any], object]] = {}
        self.composing = ""  # an input method's unfinished text
        self.running = True
        self.minimised = False
        self.pointer: Spot | None = None
        self.pointer_rests = False  # it has moved and stopped, so a tooltip may show
        self.keyboard_in_use = False
        self.on_spare_key: Callable[[str], object] = lambda name: None
        self.on_drop: Callable[[Event], object] = lambda event: None
        self.on_close_request: Callable[[], object] = self.quit
        self._close_requested = False  # since the last step
        self._dirty = True
        self._rests_at = math.inf
        self._held_keys: set[int] = set()
        self._fading: tuple[Surface, Tween] | None = None
        self._told_of_fonts = False
        self.canvas = Canvas(window.surface, Typesetter(Fonts()))
        self.apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings.value

    @property
    def notation(self) -> Notation:
        wanted = Notation(self.settings.notation or language.current().notation)
        return wanted if self.can_write(wanted) else Notation.WXF

    def can_write(self, notation: Notation) -> bool:
        return notation is not Notation.CHINESE or self.canvas.typesetter.fonts.can_draw("进進")

    def change_settings(self, **fields: object) -> None:
        self.store.settings.set(**fields)
        self.apply_settings()

    def setter(self, name: str, value: object) -> Callable[[], None]:
        return lambda: self.change_settings(**{name: value})

    def apply_settings(self) -> None:
        settings, canvas = self.settings, self.canvas
        language.use(settings.language or language.best_for(self.window.locales()))
        if not canvas.typesetter.fonts.can_draw(language.current().letters):
            language.use(language.ENGLISH)
            self._tell_of_fonts()
        if canvas.typesetter.fonts.traditional != language.current().traditional:
            canvas.typesetter = Typesetter(Fonts(language.current().traditional))
        canvas.text_scale = _LARGER_TEXT if settings.larger_text else 1.0
        canvas.piece_set = settings.piece_set
        canvas.board_theme = theme.BOARD_THEMES.get(settings.theme, canvas.board_theme)
        self.audio.volume = 0 if settings.muted else settings.volume / 100
        self.timeline.speed = settings.animation_speed / 100
        self.timeline.reduced_motion = settings.reduced_motion
        self.redraw()

    def run_errand(self, work: Callable[[], T], then: Callable[[T], object]) -> None:
        """Do `work`, which may wait on the disk, beside the loop. A later step calls `then`."""
        self.errands[in_background(work)] = then

    # The scene stack

    def push(self, scene: Scene) -> None:
        if self.scenes:
            self.scenes[-1].abandon_press()
            self._change_view(scene)
        self.scenes.append(scene)

    def remove(self, scene: Scene) -> None:
        """Close `scene` and everything above it."""
        if scene not in self.scenes:
            return
        self._change_view(scene)
        while scene in self.scenes:
            self.scenes.pop().close()
        if self.scenes:
            self.scenes[-1].resume()

    def replace(self, old: Scene, new: Scene) -> None:
        self.remove(old)
        self.push(new)

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        while self.scenes:
            self.scenes.pop().close()
        wait(self.errands, _LAST_ERRANDS_SECONDS)  # one may be saving a file
        self.errands.clear()
        self.store.close()

    # What the loop calls

    def handle(self, event: Event) -> None:
        self.redraw()
        scene = self.scenes[-1]
        match event.type:
            case pygame.WINDOWCLOSE:
                self._close_requested = True
                self.on_close_request()
            case pygame.QUIT if not self._close_requested:  # SDL sends it after WINDOWCLOSE too
                self.quit()
            case pygame.WINDOWSIZECHANGED:
                self._resize()
            case pygame.WINDOWMINIMIZED | pygame.WINDOWHIDDEN:
                self.minimised = True
            case pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED | pygame.WINDOWSHOWN:
                self.minimised = False
            case pygame.WINDOWFOCUSLOST:
                self._held_keys.clear()
                self.composing = ""
                scene.abandon_press()
            case pygame.WINDOWLEAVE:
                self.pointer = None
            case pygame.MOUSEMOTION:
                scene.drag(self._point_at(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._point_at(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                scene.release(self._point_at(event))
            case pygame.MOUSEWHEEL if self.pointer:
                scene.scroll(self.pointer, -2 * event.y)
            case pygame.KEYDOWN if not self.composing:  # else the keys are the input method's
                self._key_down(event)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.TEXTEDITING if scene.text_box():
                self.composing = event.text
            case pygame.TEXTINPUT:
                self.composing = ""
                scene.type_text(event.text)
            case pygame.DROPFILE | pygame.DROPTEXT:
                self.on_drop(event)

    def step(self) -> None:
        self.timeline.now += STEP
        self._close_requested = False
        for errand in [errand for errand in self.errands if errand.done()]:
            self.errands.pop(errand)(errand.result())
            self.redraw()
        for scene in self._in_view():
            scene.step(STEP)
        if self.timeline.now >= self._rests_at:
            self.pointer_rests, self._rests_at = True, math.inf
            self.redraw()
        while self.store.folder.notices:
            self.tell(self.store.folder.notices.pop(0))
        if self.canvas.typesetter.fonts.missing:
            self._tell_of_fonts()
        if self.toasts.step(STEP) or self.timeline.busy:
            self.redraw()

    def redraw(self) -> None:
        self._dirty = True

    def tell(self, text: Phrase) -> None:
        self.toasts.add(text)
        self.redraw()

    @property
    def needs_drawing(self) -> bool:
        return (self._dirty or self.timeline.busy) and not self.minimised

    def draw(self) -> None:
        if self.window.surface.size != self.canvas.size:
            self._resize()
        canvas = self.canvas
        canvas.surface = self.window.surface
        canvas.cut_short.clear()
        canvas.surface.blit(canvas.picture("lacquer", canvas.size, lambda: lacquer(canvas.size)))
        for scene in self._in_view():
            if scene.overlay:
                canvas.surface.fill((96, 96, 96), special_flags=pygame.BLEND_RGB_MULT)
            scene.draw(canvas, on_top=scene is self.scenes[-1])
        if self._fading and not self._fading[1].done:
            self._fading[0].set_alpha(round(255 * (1 - self._fading[1].progress)))
            canvas.surface.blit(self._fading[0])
        else:
            self._fading = None
        self.toasts.draw(canvas)
        text_box = self.scenes[-1].text_box()
        self.composing = self.composing if text_box else ""
        self.window.accept_text(canvas.pixels(text_box) if text_box else None)
        self.window.show()
        self._dirty = False

    def _in_view(self) -> list[Scene]:
        first = max((i for i, scene in enumerate(self.scenes) if not scene.overlay), default=0)
        return self.scenes[first:]

    def _change_view(self, scene: Scene) -> None:
        """Dissolve from the last frame. The new scene takes input at once."""
        self.clicks.note_change()
        self.composing = ""
        self.redraw()
        if not scene.overlay and not (self._fading and self._fading[1].progress == 0):
            self._fading = self.window.surface.copy(), self.timeline.tween(_FADE_SECONDS)

    def _resize(self) -> None:
        self._fading = None
        self.canvas.resize(self.window.surface)

    def _press(self, spot: Spot) -> None:
        if self.clicks.is_echo(spot):
            return
        self.clicks.note_press(spot)
        self.composing = ""
        if self.toasts.dismiss_at(spot):
            self.clicks.note_change()
        else:
            self.scenes[-1].press(spot)

    def _point_at(self, event: Event) -> Spot:
        units = self.window.pixels_per_point / self.canvas.scale
        self.pointer = (event.pos[0] * units, event.pos[1] * units)
        self.keyboard_in_use = self.pointer_rests = False
        moved = event.type == pygame.MOUSEMOTION
        self._rests_at = self.timeline.now + _TOOLTIP_DELAY if moved else math.inf
        return self.pointer

    def _key_down(self, event: Event) -> None:
        name, scene = key_name(event), self.scenes[-1]
        repeated = event.key in self._held_keys
        self._held_keys.add(event.key)
        if not name or (repeated and name not in REPEATING):
            return
        self.keyboard_in_use = True
        if name == "f11":
            self.window.toggle_full_screen()
        elif not scene.key(name):
            self.on_spare_key(name)

    def _tell_of_fonts(self) -> None:
        if not self._told_of_fonts:
            self._told_of_fonts = True
            self.tell(INSTALL_A_FONT)
