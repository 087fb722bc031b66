import pygame
import pytest

from game.records import limits
from game.rules import START_FEN
from game.ui.widgets.text_input.text_field import TextField
from tests.diagrams import moves
from tests.profile.disks import file_in_use
from tests.scenes.helpers import click_row, listed, see, start, toasts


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
    see(pilot, "Play on from here")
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
    assert "1. H2-E2" in (tmp_path / name).read_text()


def test_saving_waits_for_a_file_that_another_program_has_open(pilot, tmp_path):
    pilot.set(last_folder=str(tmp_path))
    start(pilot)
    pilot.key("ctrl+s")
    pilot.press("Save FEN")
    pilot.app.store.flush()
    with file_in_use(times=3):
        pilot.press("Save")
    assert (tmp_path / "position.fen").read_text().strip() == START_FEN


def save_onto(pilot, path, way, *options):
    start(pilot, given="h2e2")
    pilot.key("ctrl+s")
    for label in (way, *options):
        pilot.press(label)
    pilot.click(pilot.the(TextField).box.center)
    pilot.key("ctrl+a")
    pilot.send(pygame.TEXTINPUT, text=str(path))
    pilot.key("return")


@pytest.mark.parametrize(
    ("way", "text", "said"),
    [
        ("Save FEN", '[Red "A"]\n1. h2e2 *\n\n' * 50, "holds 50 games"),
        ("Save FEN", "A shopping list", "(15 B) holds no game"),
        ("Save PGN", '[Red "A"]\n1. h2e2 *', "holds one game"),
        ("Save PGN", '[Red "A"]\n1. h2e2 *\n\n' * 200, "(4 KB) is too large"),
        ("Save PGN", f"One|{START_FEN}|h2e2\n" * 2, "2 games. Choose another name"),
    ],
    ids=range(5),
)
def test_the_question_says_what_a_file_holds_and_enter_keeps_it(
    pilot, tmp_path, monkeypatch, way, text, said
):
    monkeypatch.setattr(limits, "MAX_BYTES", 4000)
    (path := tmp_path / "mine.txt").write_bytes(text.encode())
    save_onto(pilot, path, way)
    assert said in pilot.words()
    pilot.key("return")
    assert path.read_text() == text and "Save as" in pilot.words()


@pytest.mark.parametrize("way", ["Save FEN", "Save PGN"])
def test_a_file_that_changes_while_the_question_is_open_is_not_replaced(pilot, tmp_path, way):
    (path := tmp_path / "mine.txt").write_text("Little")
    save_onto(pilot, path, way)
    path.write_text("Much more")
    pilot.press("Replace")
    assert path.read_text() == "Much more" and "changed" in pilot.words() + toasts(pilot)


def test_saving_in_gbk(pilot, tmp_path):
    pilot.set(player_name="许银川")
    save_onto(pilot, path := tmp_path / "old.pgn", "Save PGN", "GBK", "Chinese")
    assert "许银川" in path.read_text("gbk") and "1. 炮二平五" in path.read_text("gbk")
