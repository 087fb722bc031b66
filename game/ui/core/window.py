"""The operating system's window."""

import os
import sys
from contextlib import suppress
from dataclasses import replace

import pygame
from pygame import Rect, Surface

from game.profile.computer import WindowState
from game.system.paths import asset

# Sizes are in points, which are larger than pixels on a scaled screen.
SMALLEST = (800, 600)
_PREFERRED = (1280, 800)
_DESKTOP_MARGIN = (40, 110)  # room for the title bar and the task bar


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def first_size(desktop: tuple[float, float], last: tuple[int, int] = (0, 0)) -> tuple[int, int]:
    """The size to open at: the `last` one or else the preferred, made to fit the desktop."""
    room = int(desktop[0]) - _DESKTOP_MARGIN[0], int(desktop[1]) - _DESKTOP_MARGIN[1]
    shrink = min(1, room[0] / _PREFERRED[0], room[1] / _PREFERRED[1])
    width, height = last if all(last) else (round(length * shrink) for length in _PREFERRED)
    return min(room[0], max(SMALLEST[0], width)), min(room[1], max(SMALLEST[1], height))


class Window:
    """pygame's window, with its scale, its text input and full screen. Raises NoDisplayError."""

    def __init__(
        self, size: tuple[int, int] | None = None, last: WindowState | None = None
    ) -> None:
        """It opens at exactly `size` if that is given, and otherwise as it was `last` left."""
        last = last or WindowState()
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        chosen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")))
        if sys.platform == "linux" and not chosen:
            raise NoDisplayError
        icon = pygame.image.load(asset("sprites/icon.png"))
        try:
            pygame.display.init()
            # Left to itself, SDL falls back to an invisible window and the game seems to hang.
            invisible = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
            if invisible and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError
            # The screen's scale can be learnt only from a window, so it starts hidden.
            self.native = pygame.Window(
                "Xiangqi", size or SMALLEST, hidden=True, resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise NoDisplayError from error
        width, height = size or first_size(self._desktop(), (last.width, last.height))
        self.native.minimum_size = min(width, SMALLEST[0]), min(height, SMALLEST[1])
        self.native.size = width, height
        self.native.position = pygame.WINDOWPOS_CENTERED
        self.native.set_icon(icon)
        self._maximised, self._minimised, self.full_screen = last.maximised, False, False
        self._state = replace(last, width=width, height=height)
        if last.maximised:
            self.native.maximize()
        self.native.show()
        if last.full_screen:
            self.toggle_full_screen()
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(350, 60)
        pygame.key.stop_text_input()
        self._text_area: Rect | None = None

    @property
    def surface(self) -> Surface:
        return self.native.get_surface()

    @property
    def pixels_per_point(self) -> float:
        """More than 1 on a high-density screen, where the mouse moves in larger points."""
        return self.surface.width / self.native.size[0]

    def show(self) -> None:
        self.native.flip()

    def close(self) -> None:
        """Call this before pygame quits, or the window is freed twice and Python can crash."""
        self.native.destroy()

    def toggle_full_screen(self) -> None:
        self.full_screen = not self.full_screen
        if self.full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def notice(self, event_type: int) -> None:
        """Follow whether the window is maximised, which pygame tells only by events.

        One event ends both maximising and minimising. After the second it says nothing of the
        first, and X11 then sends none when the window goes back to its plain size.
        """
        if event_type == pygame.WINDOWMAXIMIZED:
            self._maximised = True
        elif event_type == pygame.WINDOWRESTORED and not self._minimised and not self.full_screen:
            self._maximised = False
        self._minimised = event_type == pygame.WINDOWMINIMIZED

    def changed_state(self) -> WindowState | None:
        """The window's state, if it has changed since it opened or since the last call."""
        before, (width, height) = self._state, self.native.size
        if (width, height) == (before.width, before.height):
            self._maximised = False
        self._state = replace(before, maximised=self._maximised, full_screen=self.full_screen)
        if not self._maximised and not self.full_screen:
            self._state = WindowState(width, height)
        return None if self._state == before else self._state

    def accept_text(self, area: Rect | None) -> None:
        """Text input is on only in a text field, or a Chinese input method would swallow keys."""
        if area == self._text_area:
            return
        self._text_area = area
        if area:
            pygame.key.start_text_input()
            pygame.key.set_text_input_rect([round(n / self.pixels_per_point) for n in area])
        else:
            pygame.key.stop_text_input()

    def move_pointer(self, pixel: tuple[int, int]) -> None:
        """Put the mouse pointer there, on the systems that allow it."""
        with suppress(pygame.error):
            pygame.mouse.set_pos([round(n / self.pixels_per_point) for n in pixel])

    def locales(self) -> list[str]:
        found = pygame.system.get_pref_locales()
        names = [f"{locale['language']}_{locale['country'] or ''}" for locale in found]
        return names or [os.environ.get("LANG", "")]

    def _desktop(self) -> tuple[float, float]:
        """The screen's size in points. On Windows, SDL gives it in pixels."""
        width, height = pygame.display.get_desktop_sizes()[0]
        scale = self.pixels_per_point if sys.platform == "win32" else 1
        return width / scale, height / scale
