import sys
from contextlib import closing

import pygame
import pytest

from game.profile.computer import WindowState
from game.profile.store import Store
from game.ui.core.window import Window

TITLE_BAR, TASK_BAR = 32, 48  # points, on Windows 11


@pytest.fixture
def open_on(monkeypatch):
    """Opens the window on a pretended screen, and gives its size and its smallest in points."""

    def open_on(platform, desktop, scale, last=None):
        monkeypatch.setattr(sys, "platform", platform)
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [desktop])
        monkeypatch.setattr(Window, "pixels_per_point", scale)
        with closing(Window(last=last)) as window:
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


@pytest.mark.parametrize(
    ("last", "size"),
    [
        ((1500, 900), (1500, 900)),
        ((2560, 700), (1880, 700)),
        ((10**9, 10**9), (1880, 970)),
        ((3, 2), (800, 600)),
        ((1500, 0), (1280, 800)),
    ],
)
def test_the_last_size_is_held_between_the_smallest_and_the_desktop(open_on, last, size):
    assert open_on("linux", (1920, 1080), 1, WindowState(*last)) == (size, (800, 600))


def test_it_opens_full_screen_if_it_was_left_so_and_goes_back_to_its_size():
    with closing(Window(last=WindowState(900, 620, full_screen=True))) as window:
        assert window.native.size == pygame.display.get_desktop_sizes()[0]
        assert window.changed_state() is None
        window.toggle_full_screen()
        assert window.changed_state() == WindowState(900, 620)


def test_a_drag_is_stored_once_when_it_has_ended(pilot):
    for width in range(810, 860, 10):
        pilot.resize((width, 640))
        pilot.run(0.5)
        assert pilot.app.computer.window == WindowState()
    pilot.run(0.6)
    assert pilot.app.computer.window == WindowState(850, 640)


def test_the_plain_size_outlives_maximising_and_full_screen(pilot):
    pilot.resize((1000, 700))  # some desktops send the size before the reason for it
    pilot.send(pygame.WINDOWMAXIMIZED)
    pilot.run(1.1)
    assert pilot.app.computer.window == WindowState(800, 600, maximised=True)
    pilot.resize((800, 600))
    pilot.send(pygame.WINDOWRESTORED)
    pilot.key("f11")
    pilot.run(1.1)
    assert pilot.app.computer.window == WindowState(800, 600, full_screen=True)


def test_a_maximised_window_is_still_so_after_being_minimised_until_it_shrinks(pilot):
    pilot.send(pygame.WINDOWMAXIMIZED)
    pilot.resize((1000, 700))
    for event in (pygame.WINDOWMINIMIZED, pygame.WINDOWSHOWN, pygame.WINDOWRESTORED):
        pilot.send(event)
    pilot.run(1.1)
    assert pilot.app.computer.window == WindowState(800, 600, maximised=True)
    pilot.resize((800, 600))
    pilot.run(1.1)
    assert pilot.app.computer.window == WindowState(800, 600)


def test_a_size_chosen_just_before_quitting_is_kept(launch, tmp_path):
    launch().resize((900, 700))
    launch()
    assert Store(tmp_path / "data").computer.settings.value.window == WindowState(900, 700)
