import os

import pytest

from game import language
from tools.pilot import Pilot

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def isolated(tmp_path, monkeypatch):
    """No test sees the real data folder or the system's language, or leaves a language behind."""
    monkeypatch.setenv("XIANGQI_HOME", str(tmp_path / "data"))
    monkeypatch.setattr("game.ui.core.window.Window.locales", lambda self: ["en_GB"])
    yield
    language.use(language.ENGLISH)


@pytest.fixture
def launch(tmp_path):
    """Starts the game on the test's data folder. Calling it again closes and reopens the game."""
    running = []

    def start(size=(800, 600)):
        while running:
            running.pop().close()
        running.append(Pilot(tmp_path / "data", size))
        return running[0]

    yield start
    for pilot in running:
        pilot.close()


@pytest.fixture
def pilot(launch):
    return launch()
