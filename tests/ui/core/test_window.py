import sys
from contextlib import closing

import pygame
import pytest

from game.ui.core.window import Window

TITLE_BAR, TASK_BAR = 32, 48  # points, on Windows 11


@pytest.fixture
def open_on(monkeypatch):
    """Opens the window on a pretended screen, and gives its size and its smallest in points."""

    def open_on(platform, desktop, scale):
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        monkeypatch.setattr(Window, "pixels_per_point", scale)
        with closing(Window()) as window:
            return window.native.size, window.native.minimum_size

    return open_on


@pytest.mark.parametrize(
    ("desktop", "scale"),
    [
        ((1366, 900), 1.5),
        ((1366, 768), 1.5),
        ((1366, 768), 1),
        ((1920, 1080), 1.25),
        ((1920, 1080), 2),
        ((1024, 600), 1),
        ((1080, 1920), 1.5),
    ],
)
def test_the_window_and_its_smallest_size_fit_a_scaled_windows_screen(open_on, desktop, scale):
    room = desktop[0] / scale, desktop[1] / scale - TITLE_BAR - TASK_BAR
    size, smallest = open_on("win32", desktop, scale)
    assert smallest[0] <= size[0] <= room[0] and smallest[1] <= size[1] <= room[1]
    assert size[0] > 0.8 * room[0] or size[1] > 0.8 * room[1]


@pytest.mark.parametrize(
    ("platform", "desktop", "scale"),
    [("win32", (3840, 2160), 2), ("darwin", (1512, 982), 2), ("linux", (1920, 1080), 1)],
)
def test_a_roomy_screen_gets_the_preferred_size(open_on, platform, desktop, scale):
    assert open_on(platform, desktop, scale) == ((1280, 800), (800, 600))
