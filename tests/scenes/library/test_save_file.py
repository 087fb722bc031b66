import pygame
import pytest

from game.rules import START_FEN
from tests.diagrams import moves
from tests.scenes.helpers import click_row, listed, see, start, toasts
from tests.storage.disks import file_in_use


def test_saving_asks_before_replacing_and_the_browser_opens_the_file(pilot, tmp_path):
    folder = tmp_path / "saves"
    (folder / "inner").mkdir(parents=True)
    (folder / "game.pgn").write_text("precious")
    pilot.set(last_folder=str(folder))
    start(pilot, given="h2e2 h9g7")
    pilot.key("ctrl+s")
    pilot.press("Save PGN")
    pilot.press("Save")
    assert (folder / "game.pgn").read_text() == "precious"
    pilot.press("Replace")
    pilot.key("ctrl+o")
    click_row(pilot, 1)
    see(pilot, "Auto-play")
    assert listed(pilot) == moves("h2e2 h9g7")


def test_a_save_that_fails_says_why_and_stays_open(pilot, tmp_path):
    start(pilot)
    pilot.key("ctrl+s")
    pilot.press("Save FEN")
    pilot.key("delete")
    pilot.send(pygame.TEXTINPUT, text=str(tmp_path / "no" / "such.fen"))
    pilot.key("return")
    assert "Save as" in pilot.words() and "Cannot save such.fen" in toasts(pilot)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("mine", "mine.pgn"),
        ("Wang vs. Li", "Wang vs. Li.pgn"),
        ("2026.12.25", "2026.12.25.pgn"),
        ("Li Jr.", "Li Jr.pgn"),
        ("mine.PGN", "mine.PGN"),
        ("mine.txt", "mine.txt"),
    ],
)
def test_a_typed_name_replaces_the_suggestion_and_gets_its_ending(pilot, tmp_path, typed, name):
    pilot.set(last_folder=str(tmp_path))
    start(pilot, given="h2e2")
    pilot.key("ctrl+s")
    pilot.press("Save PGN")
    pilot.send(pygame.TEXTINPUT, text=typed)
    pilot.key("return")
    assert "1. C2=5" in (tmp_path / name).read_text()


def test_saving_waits_for_a_file_that_another_program_has_open(pilot, tmp_path):
    pilot.set(last_folder=str(tmp_path))
    start(pilot)
    pilot.key("ctrl+s")
    pilot.press("Save FEN")
    pilot.app.store.flush()
    with file_in_use(times=3):
        pilot.press("Save")
    assert (tmp_path / "position.fen").read_text().strip() == START_FEN
