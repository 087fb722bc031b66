import pygame
import pytest

from game.modes.library.widgets.game_table import GameTable
from game.records import list_games, read_file
from game.rules import Side
from game.scenes.places import To
from game.ui.widgets.text_input.text_field import TextField
from tests.diagrams import moves
from tests.scenes.helpers import (
    GAME,
    at_bottom,
    click_row,
    drop,
    listed,
    plate,
    play,
    see,
    start,
    toasts,
)

CLUB = """
[Red "許銀川"] [Black "First"] [Date "2005年1月2日"] [Result "1-0"]
1. h2e2 h9g7 2. h0g2 b9c7 1-0

[Red "Second"] [Black "廣東 許銀川"] [Date "20040323"] [Result "0-1"]
1. h2e2 b9c7 2. h0g2 h9g7 0-1

[Red "Third"] [Black "许银川"] [Date "25-9-2003"] [Result "0-1"]
1. g0e2 0-1

[Red "Fourth"] [Black "First"] [Event "许银川杯"] [Result "1-0"]
1. c3c4 1-0
"""
BAD = '[Red "Third"]\n\n1. h2e3 *\n'


def test_a_file_of_many_games_is_filtered_and_a_bad_game_hides_no_other(pilot, tmp_path):
    drop(pilot, tmp_path / "many.pgn", f"{GAME}\n{BAD}\n{GAME}")
    see(pilot, "3 of 3")
    pilot.send(pygame.TEXTINPUT, text="THI")
    see(pilot, "1 of 3")
    click_row(pilot, 0)
    see(pilot, "Cannot open this game")
    assert "Game 2, move 1" in pilot.words() and "h2e3" in pilot.words()
    pilot.press("OK")
    pilot.click(pilot.the(TextField).box.center)
    pilot.key("ctrl+a", "delete")
    see(pilot, "3 of 3")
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
        ("廣東 許銀川", "Xu Yinchuan"),
        ("卜鳳波", "bu feng"),
        ("Lại Lý Huynh", "lai ly"),
        ("Đào", "ＤＡＯ"),
    ],
)
def test_the_filter_finds_a_name_however_it_is_spelt(pilot, written, typed):
    pilot.send(pygame.DROPTEXT, text=GAME + GAME.replace("Second", written))
    see(pilot, "2 of 2")
    pilot.send(pygame.TEXTINPUT, text=typed)
    see(pilot, "1 of 2")


def test_games_are_listed_and_found_by_their_titles(pilot, tmp_path):
    games = (f'[Title "{title}"]\n\n1. h2e2 *\n\n' for title in ("Iron bolt", "Double cannons"))
    drop(pilot, tmp_path / "lessons.pgn", "".join(games))
    see(pilot, "Double cannons")
    pilot.key(*"bolt")
    see(pilot, "1 of 2")
    assert "Iron bolt" in pilot.words() and "Double cannons" not in pilot.words()


def club(pilot, tmp_path):
    drop(pilot, tmp_path / "club.pgn", CLUB)
    see(pilot, "4 of 4")
    # The columns move when the rows gain their openings, and a click would miss its heading.
    pilot.until(lambda: all(game.plies for game in pilot.the(GameTable).games))
    pilot.until(lambda: "Reading the moves" not in pilot.words() and "C00" in pilot.words())


def numbers(pilot):
    pilot.run(0.1)
    pilot.finish_disk_work()
    return [game.number for game in pilot.the(GameTable).games]


def type_into(pilot, field, text):
    pilot.click(pilot.every(TextField)[field].box.center)
    pilot.send(pygame.TEXTINPUT, text=text)


def test_a_masters_wins_with_black_in_one_opening_are_found(pilot, tmp_path):
    club(pilot, tmp_path)
    assert pilot.button("Red won") and not pilot.button("Clear the filter").action
    type_into(pilot, 0, "许银川")
    assert numbers(pilot) == [1, 2, 3]
    pilot.press("Wins")
    assert numbers(pilot) == [1, 2, 3]
    pilot.press("As Black")
    assert numbers(pilot) == [2, 3]
    type_into(pilot, 1, "屏风马")
    assert numbers(pilot) == [2]
    type_into(pilot, 2, "1999")
    assert numbers(pilot) == [] and "Nothing in this book" in pilot.words()
    pilot.press("Clear the filter")
    assert numbers(pilot) == [1, 2, 3, 4]


def test_a_heading_sorts_and_a_second_click_turns_the_order_round(pilot, tmp_path):
    club(pilot, tmp_path)
    pilot.press("Date")
    assert numbers(pilot) == [3, 2, 1, 4]
    pilot.press("Date")
    assert numbers(pilot) == [1, 2, 3, 4]
    pilot.press("Moves")
    assert numbers(pilot) == [3, 4, 1, 2]


def test_the_next_game_of_the_list_is_one_step_away_and_the_list_follows(pilot, tmp_path):
    club(pilot, tmp_path)
    type_into(pilot, 0, "许银川")
    pilot.press("As Black")
    assert numbers(pilot) == [2, 3]
    click_row(pilot, 0)
    see(pilot, "Game 1 of 2")
    assert not pilot.button("Previous game").action
    pilot.press("Next game")
    see(pilot, "Game 2 of 2")
    assert "Third" in plate(pilot, Side.RED).texts and at_bottom(pilot) is Side.BLACK
    pilot.key("ctrl+left")
    see(pilot, "Game 1 of 2")
    pilot.key("ctrl+right")
    see(pilot, "Game 2 of 2")
    pilot.key("escape")
    assert numbers(pilot) == [2, 3] and pilot.the(GameTable).cursor == 1


def test_stepping_passes_over_a_game_that_cannot_be_read_and_says_why(pilot, tmp_path):
    drop(pilot, tmp_path / "many.pgn", f"{GAME}\n{BAD}\n{GAME}")
    see(pilot, "3 of 3")
    click_row(pilot, 0)
    see(pilot, "Game 1 of 3")
    pilot.key("ctrl+right")
    see(pilot, "Game 3 of 3")
    assert "h2e3" in toasts(pilot)


def save_as(pilot, path):
    see(pilot, "Save as")
    pilot.send(pygame.TEXTINPUT, text=str(path))
    pilot.key("return")
    pilot.until(lambda: "Saved as" in toasts(pilot))
    return [entry.read() for entry in list_games(read_file(path))]


def test_a_folder_is_one_book_that_is_saved_as_one_pgn(pilot, tmp_path):
    (folder := tmp_path / "lessons").mkdir()
    for name, moves_ in (("10 Last", "g0e2"), ("2 First", "h2e2 {A note.} (1. b2e2)")):
        (folder / f"{name}.pgn").write_text(f"1. {moves_} *")
    (folder / "5 Broken.xqf").write_bytes(b"XQ")
    pilot.set(last_folder=str(folder))
    pilot.key("ctrl+o")
    pilot.press("Open this whole folder")
    see(pilot, "3 of 3")
    pilot.press("More")
    pilot.press("Save as one PGN")
    see(pilot, "cannot be read: 1")
    assert "5 Broken.xqf" in pilot.words()
    pilot.press("Save anyway")
    first, last = save_as(pilot, tmp_path / "all.pgn")
    assert (first.tags["Title"], last.tags["Title"]) == ("2 First", "10 Last")
    assert first.has_variations and first.comments[1] == "A note."


def test_only_the_listed_games_can_be_saved(pilot, tmp_path):
    club(pilot, tmp_path)
    pilot.press("Black won")
    assert numbers(pilot) == [2, 3]
    pilot.press("More")
    pilot.press("Save the 2 listed")
    assert [it.tags["Red"] for it in save_as(pilot, tmp_path / "two.pgn")] == ["Second", "Third"]


def test_a_game_of_a_folder_is_saved_back_into_its_own_file(pilot, tmp_path):
    (folder := tmp_path / "club").mkdir()
    (folder / "a.pgn").write_text(GAME)
    (folder / "b.pgn").write_text(f'{GAME}\n[Red "Short"]\n\n1. g0e2 *\n')
    pilot.send(pygame.DROPFILE, file=str(folder))
    see(pilot, "3 of 3")
    click_row(pilot, 2)
    see(pilot, "Game 3 of 3")
    pilot.key("ctrl+e", "end")
    play(pilot, "h7e7")
    pilot.key("ctrl+s")
    pilot.press("Save")
    pilot.until(lambda: "Saved as" in toasts(pilot))
    assert list_games(read_file(folder / "b.pgn"))[1].read().game.moves == moves("g0e2 h7e7")
    pilot.key("escape", "escape")
    pilot.until(lambda: pilot.the(GameTable).games[2].plies == 2)
    assert [str(book.title) for book in pilot.app.store.shelf.books[1:]] == ["club"]


def test_the_pointer_crosses_other_rows_without_choosing_them(pilot, tmp_path):
    club(pilot, tmp_path)
    table = pilot.the(GameTable)
    pilot.hover(table.rows_in_view()[1][1].center)
    pilot.run(0.5)
    pilot.hover(table.rows_in_view()[3][1].center)
    pilot.hover(pilot.button("Replay").box.center)
    pilot.run(0.5)
    assert table.cursor == 1
