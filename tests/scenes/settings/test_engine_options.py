import pygame
import pytest

from game.profile.opponents import OWN_ENGINE
from game.scenes.places import To
from game.ui.widgets.lists import ListView
from tests.engine.stand_ins import stand_in
from tests.scenes.helpers import REAL, await_plies, click_row, play, see, start, toasts

THREADS, NETWORK, STYLE, TRICKS = range(4)


@pytest.fixture
def engine(pilot, tmp_path):
    path = str(stand_in(tmp_path, "analyst-plain"))
    pilot.set(engine_path=path)
    return path


def open_options(pilot):
    pilot.go(To.SETTINGS)
    pilot.press("Options")
    pilot.until(lambda: pilot.find(ListView))


def enter(pilot, text):
    pilot.key("ctrl+a")
    pilot.send(pygame.TEXTINPUT, text=text)
    pilot.key("return")


def test_every_kind_is_set_remembered_for_its_engine_and_reset(pilot, launch, engine):
    open_options(pilot)
    assert not any(name in pilot.words() for name in ("MultiPV", "Ponder", "Clear Hash"))
    enter(pilot, "9")
    assert "Threads needs a whole number from 1 to 8." in pilot.words()
    pilot.key("ctrl+a", "4")  # leaving it is as good as Enter
    click_row(pilot, STYLE)
    pilot.click(dict(pilot.every(ListView)[1].rows_in_view())[1].center)
    click_row(pilot, TRICKS)
    pilot.press("Off")
    see(pilot, "The engine runs with these options.")
    pilot = launch()
    chosen = {"Threads": "4", "Style": "Wild", "Use Tricks": "true"}
    assert pilot.app.computer.engine_options == {engine: chosen}
    open_options(pilot)
    pilot.press("Use the default")
    assert list(pilot.app.computer.options_of(engine)) == ["Style", "Use Tricks"]
    pilot.press("Reset all")
    assert pilot.app.computer.engine_options == {}


def test_a_network_that_will_not_load_is_told_of_and_can_be_replaced(pilot, engine, tmp_path):
    pilot.set(last_folder=str(tmp_path), engine_options={engine: {"EvalFile": "bad.nnue"}})
    open_options(pilot)
    enter(pilot, "２")
    see(pilot, "the network was not loaded")
    click_row(pilot, NETWORK)
    (network := tmp_path / "my good 网络.nnue").touch()
    pilot.press("Choose a file")
    enter(pilot, network.name)
    see(pilot, "The engine runs with these options.")
    assert pilot.app.computer.options_of(engine) == {"Threads": "2", "EvalFile": str(network)}


def test_a_change_reaches_the_engine_in_a_game_under_way(pilot, engine, tmp_path):
    start(pilot, OWN_ENGINE, replies=REAL)
    open_options(pilot)
    enter(pilot, "3")
    see(pilot, "The engine runs with these options.")
    enter(pilot, "many")
    pilot.key("escape", "escape")
    assert "needs a whole number" in toasts(pilot)
    (tmp_path / "log").write_text("")
    play(pilot, "h2e2")
    await_plies(pilot, 2)
    assert "setoption name Threads value 3" in (tmp_path / "log").read_text()


def test_an_engine_that_is_gone_is_named(pilot, tmp_path):
    pilot.set(engine_path=str(tmp_path / "gone"))
    pilot.go(To.ENGINE_OPTIONS)
    see(pilot, "There is no engine at")
