import pygame

from game.modes.library.widgets.book_cover import BookCover
from game.modes.library.widgets.game_table import GameTable
from game.rules import Game
from game.scenes.places import To
from tests.diagrams import moves
from tests.scenes.helpers import GAME, click_row, drop, play, position, see, toasts
from tools.tour.shelf import shelve

OURS = "Mates by continuous check"
PROBLEMS = """\
Longer|3k5/9/9/9/9/9/9/9/R8/1R2K4 w|b0b8
Shorter|3k5/9/9/9/9/9/9/9/R8/4K4 w|a1d1
"""


def covers(pilot):
    return [str(cover.label) for cover in pilot.every(BookCover)]


def test_a_book_stays_on_the_shelf_after_a_restart_though_its_file_has_gone(launch, tmp_path):
    pilot = launch()
    drop(pilot, tmp_path / "club.pgn", GAME * 2)
    see(pilot, "2 of 2")
    (tmp_path / "club.pgn").unlink()
    pilot = launch()
    pilot.press("Library")
    pilot.press("Shelf")
    assert covers(pilot) == [OURS, "club"]
    pilot.press("club")
    see(pilot, "2 of 2")
    assert "club.pgn is gone" in toasts(pilot)
    click_row(pilot, 1)
    see(pilot, "Game 2 of 2")


def test_a_saved_study_is_on_the_shelf_and_opens_at_once(pilot, tmp_path):
    pilot.press("Library")
    pilot.press("Study board")
    play(pilot, "h2e2")
    pilot.key("ctrl+s")
    pilot.press("Save as")
    pilot.send(pygame.TEXTINPUT, text=str(tmp_path / "My opening"))
    pilot.key("return")
    pilot.until(lambda: "Saved as" in toasts(pilot))
    pilot.key("escape")
    pilot.press("Shelf")
    assert "Saved study" in pilot.words()
    pilot.press("My opening")
    see(pilot, "Play on from here")
    pilot.key("end")
    assert position(pilot) == Game(moves=moves("h2e2")).position


def test_a_single_game_that_is_only_looked_at_takes_no_room(pilot, tmp_path):
    drop(pilot, tmp_path / "one.pgn", GAME)
    see(pilot, "Play on from here")
    pilot.go(To.SHELF)
    assert covers(pilot) == [OURS]


def test_a_book_is_renamed_and_taken_off_and_its_file_is_left_alone(pilot, tmp_path):
    drop(pilot, tmp_path / "club.pgn", GAME * 2)
    see(pilot, "2 of 2")
    pilot.press("More")
    pilot.press("Rename")
    pilot.send(pygame.TEXTINPUT, text="周三 / Wednesday")
    pilot.key("return", "escape")
    pilot.go(To.SHELF)
    assert covers(pilot) == [OURS, "周三 / Wednesday"]
    pilot.scene.focus = pilot.every(BookCover)[1].identity
    pilot.key("delete")
    see(pilot, "Its file stays")
    pilot.press("Take it off")
    assert covers(pilot) == [OURS] and (tmp_path / "club.pgn").read_text("utf-8") == GAME * 2


def test_the_player_is_warned_before_the_only_copy_goes(pilot):
    pilot.send(pygame.DROPTEXT, text=GAME * 2)
    see(pilot, "2 of 2")
    pilot.press("More")
    pilot.press("Take off the shelf")
    see(pilot, "only copy")
    pilot.key("return")
    assert len(pilot.app.store.shelf.books) == 2


def test_a_full_shelf_has_pages_and_is_searched(pilot):
    for number in range(12):
        shelve(pilot, f"Week {number}", GAME)
    pilot.go(To.SHELF)
    pilot.press("Next")
    assert covers(pilot) == ["Week 2", "Week 1", "Week 0"]
    pilot.click(pilot.controls()[1].box.center)
    pilot.key(*"11")
    assert covers(pilot) == ["Week 11"]


def test_a_book_of_problems_shows_no_answer_until_it_is_asked_to(pilot, tmp_path):
    shelve(pilot, "Problems", PROBLEMS)
    pilot.go(To.SHELF)
    pilot.press("Problems")
    see(pilot, "Solved 0 of 2")
    pilot.hover(pilot.the(GameTable).rows_in_view()[1][1].center)
    see(pilot, "for Red")
    assert "Replay" not in pilot.words()
    pilot.press("More")
    pilot.press("Show the answers")
    click_row(pilot, 1)
    see(pilot, "Game 2 of 2")


def test_a_file_of_problems_opens_on_its_first_and_the_list_shows_the_results(pilot, tmp_path):
    drop(pilot, tmp_path / "week.eglib", PROBLEMS)
    see(pilot, "Hint")
    assert "Longer" in pilot.words()
    pilot.press("Solution")
    pilot.key("escape")
    see(pilot, "Solved 0 of 2")
    pilot.press("Missed")
    assert [game.title for game in pilot.the(GameTable).games] == ["Longer"]
    pilot.press("All")
    click_row(pilot, 1)
    pilot.until(lambda: "Hint" in pilot.words() and "Shorter" in pilot.words())
    play(pilot, "a1d1")
    see(pilot, "Solved")
    pilot.key("escape")
    see(pilot, "Solved 1 of 2")
    pilot.go(To.SHELF)
    see(pilot, "Solved 1 of 2")


def test_a_problem_is_found_by_its_number_and_the_book_goes_on_from_there(pilot):
    pilot.press("Train")
    pilot.press("Shelf")
    pilot.press(OURS)
    see(pilot, "Solved 0 of")
    pilot.key(*"352")
    pilot.until(lambda: [game.number for game in pilot.the(GameTable).games] == [352])
    click_row(pilot, 0)
    see(pilot, "Problem 352")
    pilot.press("Skip")
    see(pilot, "Problem 353")
