"""From pygame's events to presses, keys and text for the scene on top."""

from collections.abc import Iterable
from pathlib import Path
from typing import Protocol

import pygame
from pygame.event import Event

from game.records.trees.drawings import Pen
from game.ui.core.scene import Shortcuts
from game.ui.core.scene_stack import SceneStack
from game.ui.draw.layout import Spot
from game.ui.widgets.keys import REPEATING, is_typing, key_name


class GlobalInput(Protocol):
    """Takes the input that means the same on every scene."""

    def shortcuts(self) -> Shortcuts: ...
    def open_file(self, path: Path) -> None: ...
    def open_text(self, text: str) -> None: ...
    def quit(self) -> None: ...


class Events:
    """Passes each event to the scene on top, or else to the global input."""

    def __init__(self, stack: SceneStack, global_input: GlobalInput) -> None:
        self.app = stack.app
        self._stack = stack
        self._global_input = global_input
        self._close_requested = False
        self._text_is_meant = True
        self._held_keys: set[int] = set()

    def handle(self, events: Iterable[Event]) -> None:
        self._close_requested, self._text_is_meant = False, True
        for event in events:
            self._handle(event)
            self._stack.catch_up()

    def _handle(self, event: Event) -> None:
        self.app.redraw()
        scene = self._stack.top
        match event.type:
            # Closing the window sends both in one frame. Cmd+Q and logging out send QUIT alone.
            case pygame.WINDOWCLOSE | pygame.QUIT if not self._close_requested:
                self._close_requested = True
                self._global_input.quit()
            case pygame.WINDOWSIZECHANGED:
                self._stack.resize()
                self.app.note_window_change()
            case pygame.WINDOWHIDDEN | pygame.WINDOWSHOWN:
                self.app.minimised = event.type == pygame.WINDOWHIDDEN
            case pygame.WINDOWMINIMIZED | pygame.WINDOWRESTORED | pygame.WINDOWMAXIMIZED:
                self.app.minimised = event.type == pygame.WINDOWMINIMIZED
                self.app.window.notice(event.type)
                self.app.note_window_change()
            case pygame.WINDOWFOCUSGAINED:
                self.app.focused = True
            case pygame.WINDOWFOCUSLOST:
                self.app.focused = False
                self._held_keys.clear()
                self.app.composing = ""
                scene.abandon_press()
            case pygame.WINDOWLEAVE:
                self.app.pointer = None
            case pygame.MOUSEMOTION:
                scene.drag(self._point_at(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_LEFT:
                self._press(self._point_at(event))
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_LEFT:
                scene.release(self._point_at(event))
            case pygame.MOUSEBUTTONDOWN if event.button == pygame.BUTTON_RIGHT:
                scene.begin_drawing(self._point_at(event), _pen_in_hand())
            case pygame.MOUSEBUTTONUP if event.button == pygame.BUTTON_RIGHT:
                scene.end_drawing(self._point_at(event))
            case pygame.MOUSEWHEEL if self.app.pointer:
                scene.scroll(self.app.pointer, -2 * event.y)
            case pygame.KEYDOWN if not self.app.composing:  # else the keys are the input method's
                self._key_down(event)
            case pygame.KEYUP:
                self._held_keys.discard(event.key)
            case pygame.TEXTEDITING if scene.text_box():
                self.app.composing = event.text
            case pygame.TEXTINPUT if self._text_is_meant:
                self.app.composing = ""
                scene.type_text(event.text)
            case pygame.DROPFILE:
                self._global_input.open_file(Path(event.file))
            case pygame.DROPTEXT:
                self._global_input.open_text(event.text)

    def _press(self, spot: Spot) -> None:
        if not self.app.clicks.admit(spot):
            return
        self.app.composing = ""
        if self.app.toasts.dismiss_at(spot):
            self.app.clicks.note_change()
        else:
            self._stack.top.press(spot)

    def _point_at(self, event: Event) -> Spot:
        units = self.app.window.pixels_per_point / self.app.canvas.scale
        spot = (event.pos[0] * units, event.pos[1] * units)
        self.app.point_at(spot, moved=event.type == pygame.MOUSEMOTION)
        return spot

    def _key_down(self, event: Event) -> None:
        name, scene = key_name(event), self._stack.top
        self._text_is_meant = is_typing(event)
        repeated = event.key in self._held_keys
        self._held_keys.add(event.key)
        erasing = name == "delete" and (field := scene.focused()) and field.takes_text
        if not name or (repeated and name not in REPEATING and not erasing):
            return
        if not self.app.clicks.admit(name):
            return
        self.app.keyboard_in_use = True
        if not scene.key(name) and (action := self._global_input.shortcuts().get(name)):
            action()


def _pen_in_hand() -> Pen:
    held = pygame.key.get_mods()
    if held & (pygame.KMOD_CTRL | pygame.KMOD_ALT | pygame.KMOD_GUI):
        return Pen.YELLOW if held & pygame.KMOD_SHIFT else Pen.BLUE
    return Pen.RED if held & pygame.KMOD_SHIFT else Pen.GREEN
