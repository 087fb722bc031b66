"""The operating system's window."""

import os
import sys

import pygame
from pygame import Rect, Surface

from game.ui.assets import asset

SMALLEST = (800, 600)
_PREFERRED = (1280, 800)
_DESKTOP_MARGIN = (40, 110)  # room for the title bar and the task bar


class NoDisplayError(Exception):
    """There is no screen to open a window on."""


def first_size(desktop: tuple[int, int]) -> tuple[int, int]:
    room = (desktop[0] - _DESKTOP_MARGIN[0], desktop[1] - _DESKTOP_MARGIN[1])
    shrink = min(1, room[0] / _PREFERRED[0], room[1] / _PREFERRED[1])
    width, height = (round(length * shrink) for length in _PREFERRED)
    return max(SMALLEST[0], width), max(SMALLEST[1], height)


class Window:
    def __init__(self, size: tuple[int, int] | None = None) -> None:
        os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
        os.environ.setdefault("SDL_IME_SHOW_UI", "1")
        chosen = any(map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")))
        if sys.platform == "linux" and not chosen:
            raise NoDisplayError
        try:
            pygame.display.init()
            # Left to itself, SDL falls back to an invisible window and the game seems to hang.
            invisible = pygame.display.get_driver() in ("offscreen", "dummy", "evdev")
            if invisible and not os.environ.get("SDL_VIDEODRIVER"):
                raise NoDisplayError
            size = size or first_size(pygame.display.get_desktop_sizes()[0])
            self.native = pygame.Window("Xiangqi", size, resizable=True, allow_high_dpi=True)
        except pygame.error as error:
            raise NoDisplayError from error
        self.native.minimum_size = SMALLEST
        self.native.set_icon(pygame.image.load(asset("sprites/icon.png")))
        pygame.display.set_allow_screensaver(True)
        pygame.key.set_repeat(350, 60)
        pygame.key.stop_text_input()
        self._full_screen = False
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

    def toggle_full_screen(self) -> None:
        self._full_screen = not self._full_screen
        if self._full_screen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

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

    def locales(self) -> list[str]:
        found = pygame.system.get_pref_locales()
        names = [f"{locale['language']}_{locale['country'] or ''}" for locale in found]
        return names or [os.environ.get("LANG", "")]
