from pathlib import Path

import pygame

from game.scenes.places import ToPickFile
from game.system.files import browsing
from game.ui.widgets.buttons import Segment
from tests.scenes.helpers import GAME, click_row, toasts


def shows_folder(pilot, folder):
    """The trail of a long path loses its beginning."""
    trail = tuple(step.label for step in pilot.every(Segment))
    return len(trail) > 1 and folder.parts[-len(trail) :] == trail


def test_the_trail_leads_back_to_any_folder_above_and_keeps_the_end_of_a_long_path(pilot, tmp_path):
    (deep := tmp_path.joinpath(*(f"folder number {n}" for n in range(12)))).mkdir(parents=True)
    pilot.set(last_folder=str(deep))
    pilot.key("ctrl+o")
    assert shows_folder(pilot, deep) and "folder number 0" not in pilot.words()
    pilot.press("folder number 9")
    assert shows_folder(pilot, deep.parents[1]) and "folder number 10" in pilot.words()


def test_a_double_click_on_a_folder_opens_nothing_inside_it(pilot, tmp_path):
    inner = tmp_path / "top" / "inner"
    inner.mkdir(parents=True)
    (inner / "a.pgn").write_text(GAME)
    pilot.set(last_folder=str(inner.parent))
    pilot.key("ctrl+o")
    for _ in range(2):
        click_row(pilot, 0, afresh=False)
    assert "Open a file" in pilot.words() and shows_folder(pilot, inner)


def test_above_a_drive_the_browser_lists_the_drives(pilot, tmp_path, monkeypatch):
    (tmp_path / "stick").mkdir()
    monkeypatch.setattr(browsing, "drives", lambda: [tmp_path.anchor, str(tmp_path / "stick")])
    pilot.set(last_folder=tmp_path.anchor)
    pilot.key("ctrl+o")
    pilot.press("Parent folder")
    assert "All drives" in pilot.words() and not pilot.button("Parent folder").action
    pilot.send(pygame.TEXTINPUT, text="game")
    pilot.key("return")
    assert "Choose a drive" in toasts(pilot)
    click_row(pilot, 1)
    assert "This folder is empty" in pilot.words() and shows_folder(pilot, tmp_path / "stick")


def test_the_drives_are_those_of_this_system():
    assert (Path.home().anchor in browsing.drives()) == bool(Path.home().drive)


def test_a_folder_that_has_gone_gives_way_to_the_home_folder(pilot, tmp_path):
    pilot.set(last_folder=str(tmp_path / "gone"))
    pilot.key("ctrl+o")
    assert shows_folder(pilot, Path.home())


def test_choosing_an_engine_leaves_the_folder_for_games_as_it_was(pilot, tmp_path):
    (engine := tmp_path / "engines" / "strong").parent.mkdir()
    engine.touch()
    pilot.set(last_folder=str(tmp_path))
    picked = []
    pilot.go(ToPickFile("Choose an engine", picked.append))
    pilot.send(pygame.TEXTINPUT, text=str(engine))
    pilot.key("return", "ctrl+o")
    assert picked == [engine] and shows_folder(pilot, tmp_path)
