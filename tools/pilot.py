"""Drives the game through real pygame events, for tests, screenshots and benchmarks."""

import os
import threading
import time
from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, TypeVar

import pygame
from pygame import Rect, Surface
from pygame.event import Event

from game.director import Director
from game.match.engine_player import engine_player
from game.match.player import Player
from game.profile.computer import ComputerSettings
from game.profile.opponents import Opponent
from game.profile.players.roster import open_last_player
from game.rules import Move
from game.rules.points import point_named
from game.scenes.places import Place
from game.ui.board.view import BoardView
from game.ui.core.app import App
from game.ui.core.clicks import DOUBLE_CLICK_SECONDS
from game.ui.core.loop import Loop
from game.ui.core.window import Window
from game.ui.draw.layout import Spot
from game.ui.draw.loader import Loader
from game.ui.draw.tween import STEP
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Widget

W = TypeVar("W", bound=Widget)

_MODIFIERS = {
    "ctrl": pygame.KMOD_LCTRL,
    "shift": pygame.KMOD_LSHIFT,
    "alt": pygame.KMOD_LALT,
    "cmd": pygame.KMOD_LGUI,
    "super": pygame.KMOD_LGUI,
}
_SHIFTED = {"+": "shift+=", "?": "shift+/"}
_NOWHERE = Rect(0, 0, 0, 0)  # as a surface's clip, it turns every blit and fill into nothing


def go_headless() -> None:
    """Use no screen and no sound card, unless the caller chose a driver."""
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")


def key_fields(name: str) -> dict[str, int]:
    """The fields of the event for a key such as `ctrl+z`."""
    *held, key = _SHIFTED.get(name, name).split("+")
    return {"key": pygame.key.key_code(key), "mod": sum(_MODIFIERS[each] for each in held)}


@lru_cache(1)
def _scratch_surface(size: tuple[int, int]) -> Surface:
    return Surface(size)


def let_others_work(seconds: float) -> None:
    """Sleep, if a thread is minding an engine or reading the disk. Nobody waits for the saver."""
    others = set(threading.enumerate()) - {threading.current_thread()}
    if any(thread.name != "saving" for thread in others):
        time.sleep(seconds)


class Pilot:
    """The whole game on one data folder, with a player's hands and eyes, and control of its time.

    Unless it `paints`, each frame still runs all of its drawing code, but with the window clipped
    to nothing. Only `picture` then gives true pixels.
    """

    def __init__(
        self, folder: Path, size: tuple[int, int] = (1280, 800), seed: int = 1, paints: bool = True
    ) -> None:
        self.paints = paints
        self.opponent: Player | None = None  # seated in place of the bot in each game from now on
        self.app = App(Window(size), open_last_player(folder))
        self.director = Director(self.app, seed, self._engine_player)
        self.stack = self.director.stack
        self.loop = Loop(self.stack, self.director)
        self.waits_for_disk = True
        self.frame()

    @property
    def scene(self) -> Any:
        return self.stack.top

    def close(self) -> None:
        self.director.close()
        self.app.close()
        self.app.window.close()
        pygame.event.clear()

    def _engine_player(
        self, opponent: Opponent, settings: Callable[[], ComputerSettings], seed: int | None
    ) -> Player:
        return self.opponent or engine_player(opponent, settings, seed)

    # Short cuts past the menus

    def go(self, place: Place) -> None:
        self.director.go(place)
        self.frame()

    def set(self, **settings: Any) -> None:
        """Change settings by name, whether they are the player's or the computer's."""
        shared = {name: settings.pop(name) for name in vars(self.app.computer) if name in settings}
        self.app.change_computer(replace(self.app.computer, **shared))
        self.app.change_settings(replace(self.app.settings, **settings))

    # Looking

    def every(self, kind: type[W]) -> list[W]:
        return [widget for widget in self.scene.widgets() if isinstance(widget, kind)]

    def find(self, kind: type[W]) -> W | None:
        """The first widget of that kind on the screen."""
        return next(iter(self.every(kind)), None)

    def the(self, kind: type[W]) -> W:
        if widget := self.find(kind):
            return widget
        raise LookupError(f"no {kind.__name__} beside: {self.words()}")

    def controls(self) -> list[Widget]:
        return [widget for widget in self.scene.widgets() if widget.interactive]

    def focused(self) -> Widget | None:
        return self.stack.top.focused()

    def words(self) -> str:
        """All the text that the top scene draws, in the order drawn."""
        return " ".join(text for text, *_ in self.drawn("text", "paragraph", "heading") if text)

    def drawn(self, *methods: str) -> list[tuple[Any, ...]]:
        """The positional arguments of the top scene's calls to those methods of the canvas."""
        canvas, calls = self.app.canvas, []

        def noting(draw: Callable[..., object]) -> Callable[..., object]:
            def note(*args: Any, **options: Any) -> object:
                calls.append(tuple(map(copy, args)))  # a box may be cut down afterwards
                return draw(*args, **options)

            return note

        # It draws elsewhere, since a scene drawn twice over itself would spoil the window.
        looking = copy(canvas)
        looking.loader = Loader()  # which leaves no picture out
        looking.surface = _scratch_surface(canvas.size)
        looking.surface.set_clip(_NOWHERE)
        vars(looking).update(layer=lambda name, box, inputs, draw, lags=False: draw())  # no repeats
        vars(looking).update(patch_layer=lambda *args: None)
        vars(looking).update(offscreen=lambda name, size, inputs, draw: draw() or Surface((1, 1)))
        vars(looking).update({name: noting(getattr(looking, name)) for name in methods})
        self.scene.draw(looking)
        return calls

    def picture(self) -> Surface:
        """The pixels of the window. A pilot that did not paint does so from now on."""
        if not self.paints:
            self.paints = True
            self.app.window.surface.set_clip(None)
            self.stack.resize()  # which forgets the layers that were kept unpainted
            self.stack.draw()
        return self.app.window.surface

    # Time

    def frame(self) -> None:
        if not self.paints:
            self.app.window.surface.set_clip(_NOWHERE)
        self.loop.frame(STEP)

    def run(self, seconds: float) -> None:
        """Let game time pass, as fast as it can be computed."""
        for _ in range(round(seconds / STEP)):
            self.stack.step()
        self.frame()

    def until(self, condition: Callable[[], object], patience: float = 60, stride: int = 1) -> None:
        """Take `stride` steps at a time until `condition` holds, leaving child processes time."""
        deadline = time.monotonic() + patience
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"still waiting beside: {self.words()}")
            for _ in range(stride):
                self.stack.step()
                let_others_work(0.001)
        self.frame()

    def finish_disk_work(self) -> None:
        """Let the disk answer what the game has asked of it, as it would before the next input."""
        while self.waits_for_disk and self.app.wait_for_disk():
            self.frame()

    # Input

    def send(self, kind: int, **fields: Any) -> None:
        pygame.event.post(Event(kind, **fields))
        self.frame()
        self.finish_disk_work()

    def mouse(self, kind: int, spot: Spot, button: int = pygame.BUTTON_LEFT) -> None:
        points = self.app.canvas.scale / self.app.window.pixels_per_point
        self.send(kind, pos=(round(spot[0] * points), round(spot[1] * points)), button=button)

    def hover(self, spot: Spot) -> None:
        self.mouse(pygame.MOUSEMOTION, spot)

    def click(self, spot: Spot) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, spot)
        self.mouse(pygame.MOUSEBUTTONUP, spot)

    def drag(self, start: Spot, end: Spot) -> None:
        self.mouse(pygame.MOUSEBUTTONDOWN, start)
        self.hover(end)
        self.mouse(pygame.MOUSEBUTTONUP, end)

    def button(self, english: str) -> Button:
        """The button whose label has that English template, or reads so."""
        for widget in self.scene.widgets():
            label = widget.label if isinstance(widget, Button) else None
            if english in (getattr(label, "template", None), str(label)):
                assert isinstance(widget, Button)
                return widget
        raise LookupError(f"no button {english!r} beside: {self.words()}")

    def press(self, english: str) -> None:
        self.click_afresh(self.button(english).box.center)

    def click_afresh(self, spot: Spot) -> None:
        """One deliberate click, never the second half of a double one."""
        if self.app.clicks.is_echo(spot):
            self.run(DOUBLE_CLICK_SECONDS + STEP)
        self.click(spot)

    def spot(self, point: str) -> Spot:
        x, y = self.the(BoardView).grid.centre(point_named(point))
        return x, y

    def move(self, move: Move | str) -> None:
        text = move if isinstance(move, str) else move.iccs()
        self.click(self.spot(text[:2]))
        self.click(self.spot(text[2:4]))

    def key(self, *names: str) -> None:
        """Press keys named as pygame names them, such as `return` or `ctrl+z`."""
        for name in names:
            fields = key_fields(name)
            pygame.event.post(Event(pygame.KEYDOWN, fields))
            if len(name) == 1 and self.scene.text_box():
                pygame.event.post(Event(pygame.TEXTINPUT, text=name))
            self.send(pygame.KEYUP, **fields)

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.frame()

    def screenshot(self, path: Path) -> None:
        pygame.image.save(self.picture(), path)
