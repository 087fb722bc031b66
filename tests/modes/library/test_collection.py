import pygame
import pytest

from game.rules import Side
from game.scenes.places import To
from game.ui.widgets.text_input.text_field import TextField
from tests.diagrams import moves
from tests.scenes.helpers import GAME, click_row, drop, listed, plate, see, start

BAD = '[Red "Third"]\n\n1. h2e3 *\n'


def test_a_file_of_many_games_is_filtered_and_a_bad_game_hides_no_other(pilot, tmp_path):
    drop(pilot, tmp_path / "many.pgn", f"{GAME}\n{BAD}\n{GAME}")
    see(pilot, "3 of 3")
    pilot.send(pygame.TEXTINPUT, text="THI")
    assert "1 of 3" in pilot.words()
    click_row(pilot, 0)
    see(pilot, "Cannot open many.pgn")
    assert "Game 2, move 1" in pilot.words() and "h2e3" in pilot.words()
    pilot.press("OK")
    pilot.click(pilot.the(TextField).box.center)
    pilot.key("ctrl+a", "delete")
    click_row(pilot, 2)
    see(pilot, "Play on from here")
    assert "First" in plate(pilot, Side.RED).texts


def test_a_file_that_is_no_game_leaves_the_game_in_progress_alone(pilot, tmp_path):
    start(pilot)
    pilot.move("h2e2")
    drop(pilot, tmp_path / "notes.txt", "shopping list")
    see(pilot, "Cannot open notes.txt")
    pilot.press("OK")
    assert listed(pilot) == moves("h2e2") and pilot.button("More").action


def test_a_file_is_still_listed_if_another_screen_covers_it_as_it_opens(pilot, tmp_path):
    (path := tmp_path / "many.pgn").write_text(GAME * 2)
    pilot.director.open_file(path)
    pilot.go(To.REFERENCE)
    pilot.key("escape")
    see(pilot, "2 of 2")


@pytest.mark.parametrize(
    ("written", "typed"),
    [
        ("許銀川", "许银川"),
        ("许银川", "許銀川"),
        ("呂　欽", "吕钦"),
        ("Lại Lý Huynh", "lai ly"),
        ("Đào", "ＤＡＯ"),
    ],
)
def test_the_filter_finds_a_name_however_it_is_spelt(pilot, written, typed):
    pilot.send(pygame.DROPTEXT, text=GAME + GAME.replace("Second", written))
    see(pilot, "2 of 2")
    pilot.send(pygame.TEXTINPUT, text=typed)
    assert "1 of 2" in pilot.words()


def test_games_are_listed_and_found_by_their_titles(pilot, tmp_path):
    games = (f'[Title "{title}"]\n\n1. h2e2 *\n\n' for title in ("Iron bolt", "Double cannons"))
    drop(pilot, tmp_path / "lessons.pgn", "".join(games))
    see(pilot, "Double cannons")
    pilot.key(*"bolt")
    assert "Iron bolt" in pilot.words() and "Double cannons" not in pilot.words()
