"""Fixtures for every test: a sealed-off environment, and the running game with its pilot."""

import gc
import json
import os
from uuid import uuid4

import pygame
import pytest

from game import language
from game.coach.adviser import Adviser, Advisers
from game.coach.exercises import puzzle_set
from game.profile.store import Store
from tests.coach.fakes import ScriptedEngine
from tests.fonts import with_the_wide_font
from tests.in_process_bot import InProcessBot
from tests.modes.samples import Calendar
from tests.shared_assets import share_assets
from tools.pilot import Pilot

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


def pytest_configure(config):
    config.addinivalue_line("markers", "real_coach: the coach asks the bot in a child process")


def pytest_collection_finish():
    """The garbage collector need not search all the modules and tests again and again."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(autouse=True)
def isolated(tmp_path_factory, monkeypatch, request):
    """No test sees the real data folder, or the system's language or keys, or leaves a language."""
    monkeypatch.setattr("game.system.desktop.ON_MACOS", False)
    monkeypatch.delenv("PYTHONIOENCODING", raising=False)  # tools/run.py sets it for pytest alone
    if "tmp_path" in request.fixturenames:
        folder = request.getfixturevalue("tmp_path")
    else:  # most tests need no folder, and pytest is slow to make thousands
        folder = tmp_path_factory.getbasetemp() / uuid4().hex
    monkeypatch.setenv("XIANGQI_HOME", str(folder / "data"))
    monkeypatch.setattr("game.ui.core.window.Window.locales", lambda self: ["en_GB"])
    yield
    language.use(language.ENGLISH)


@pytest.fixture(autouse=True)
def wide_font(monkeypatch):
    """Text is in the widest of the usual fonts, since a narrower one hides what does not fit."""
    monkeypatch.setattr("game.ui.draw.text.fonts.installed_fonts", with_the_wide_font)


@pytest.fixture
def paints():
    """Frames are drawn but not painted, until a test asks the pilot for its `picture`."""
    return False


@pytest.fixture
def tells_goals():
    """Goals depend on the date, so their banner and its sound come only where a test wants them."""
    return False


@pytest.fixture
def launch(tmp_path, monkeypatch, request, paints, tells_goals):
    """Starts the game on the test's data folder. Calling it again closes and reopens the game.

    The coach's engine runs in this process, unless the test is marked `real_coach`.
    """
    running = []
    share_assets(monkeypatch)
    if not request.node.get_closest_marker("real_coach"):
        monkeypatch.setattr("game.coach.adviser.Engine", InProcessBot)

    def start(size=(800, 600), folder="data"):
        while running:
            running.pop().close()
        running.append(Pilot(tmp_path / folder, size, paints=paints))
        if not tells_goals:
            running[0].stack.banner = None
        return running[0]

    yield start
    for pilot in running:
        pilot.close()


@pytest.fixture
def pilot(launch):
    return launch()


@pytest.fixture
def calendar(monkeypatch):
    calendar = Calendar()
    monkeypatch.setattr("game.profile.revisits.today", lambda: calendar.day)
    return calendar


@pytest.fixture
def ship(tmp_path, monkeypatch):
    """Puts these entries in the place of the game's puzzles, and returns them as read."""

    def replace_the_set(*entries):
        monkeypatch.setattr(puzzle_set, "FILE", tmp_path / "puzzles.json")
        puzzle_set.FILE.write_text(json.dumps(entries), "utf-8")
        puzzle_set.puzzles.cache_clear()
        return puzzle_set.puzzles()

    yield replace_the_set
    puzzle_set.puzzles.cache_clear()


@pytest.fixture
def clipboard(monkeypatch):
    """Every text that it has held, the latest last."""
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held


@pytest.fixture
def coach(monkeypatch):
    """The engine that answers wrong moves."""
    adviser = Adviser(engine := ScriptedEngine())
    monkeypatch.setattr(Advisers, "built_in", lambda self: adviser)
    return engine


@pytest.fixture
def progress(tmp_path):
    yield (store := Store(tmp_path)).progress
    store.close()
