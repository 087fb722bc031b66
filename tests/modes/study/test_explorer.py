import threading
from dataclasses import replace

import pytest

from game import language
from game.modes.study.widgets.explorer_lists import CompactList
from game.modes.study.widgets.moves_panel import Caption
from game.openings.ecco import openings
from game.profile.shelf import book_index
from game.records import list_games
from game.records.notation.moves import Notation
from game.rules import Game, Side
from game.scenes.places import To, ToReplay
from game.scenes.seats import tagged_seats
from game.ui.draw import theme
from game.ui.widgets.widget import ProgressBar, State
from tests.diagrams import moves
from tests.scenes.helpers import (
    arrows,
    at_bottom,
    click_row,
    play,
    position,
    see,
    speak,
    start,
    tab_to,
    toasts,
)
from tools.tour.shelf import shelve

FILE = b"""
[Red "First"] [Result "1-0"]
1. h2e2 h9g7 2. c3c4 i9h9 1-0

[Red "Broken"] [Result "1-0"]
1. h2e2 e9e5 1-0

[Red "Mirrored"] [Result "0-1"]
1. g3g4 b9c7 2. b2e2 c6c5 0-1

[Red "Other"] [Result "*"]
1. g0e2 *
"""


def study(pilot, tab, line=""):
    pilot.set(notation=Notation.ICCS)
    record = list_games(FILE)[0].read()
    place = ToReplay(record, tagged_seats(record), study=True)
    pilot.go(place._replace(line=moves(line)))
    pilot.press(tab)


def rows(pilot):
    listed = pilot.the(CompactList).rows_in_view()
    texts = pilot.drawn("text")
    lines = [[(at.x, text) for text, at, *_ in texts if box.contains(at)] for _, box in listed]
    return [" ".join(text for _, text in sorted(line)) for line in lines]


def after(line):
    return Game(moves=moves(line)).position


def look_up_in(pilot, title):
    pilot.press("A book")
    click_row(pilot, next(n for n, row in enumerate(rows(pilot)) if row.startswith(title)))


def test_masters_shows_the_name_and_a_row_that_is_pointed_at_and_played(pilot):
    study(pilot, "Masters")
    assert "Master games: 27355" in pilot.words()
    assert rows(pilot)[0] == "h2e2 16853 62% 38% 33% 29%"
    pilot.hover(pilot.the(CompactList).rows_in_view()[1][1].center)
    assert arrows(pilot, theme.ADVICE) == moves("c3c4")
    click_row(pilot, 1)
    assert position(pilot) == after("c3c4") and "E00 Soldier Opening" in pilot.words()
    pilot.key("ctrl+1")
    assert arrows(pilot, theme.ADVICE) == []


def test_the_keyboard_chooses_a_move_and_the_rows_follow_the_board(pilot):
    study(pilot, "Masters")
    play(pilot, "b2e2")
    tab_to(pilot, pilot.the(CompactList))
    assert arrows(pilot, theme.ADVICE) == moves("b9c7")
    pilot.key("down", "return")
    assert position(pilot) != after("b2e2 b9c7") and position(pilot).turn is Side.RED
    pilot.key("left", "return")
    assert position(pilot) == after("b2e2 b9c7")
    play(pilot, "e0e1")
    assert "Too few master games" in pilot.words() and "B05" in pilot.words()


@pytest.mark.parametrize("code", language.codes())
@pytest.mark.parametrize("size", [(800, 600), (1280, 800)])
def test_every_openings_name_fits(launch, size, code):
    pilot = launch(size)
    speak(pilot, code)
    study(pilot, "Masters", "h2e2")
    (label,) = (each for each in pilot.every(Caption) if each.text == openings()["B00"].caption)
    for opening in {opening.name: opening for opening in openings().values()}.values():
        replace(label, text=opening.caption).draw(pilot.app.canvas, State.PLAIN)
    assert pilot.app.canvas.cut_short == []


def test_any_book_is_counted_through_mirror_images_and_a_game_opens_at_the_place(pilot):
    shelve(pilot, "Club", FILE.decode())
    shelve(pilot, "Other", "1. h2e2 h9g7 2. c3c4 b9c7 *")
    study(pilot, "Games", "h2e2 h9g7 c3c4")
    look_up_in(pilot, "Other")
    see(pilot, "Games: 1")
    assert rows(pilot) == ["b9c7 1 100%"]
    pilot.press("A book")
    pilot.key("escape")
    assert rows(pilot) == ["b9c7 1 100%"]
    pilot.run(1)
    look_up_in(pilot, "Club")
    see(pilot, "Games: 2 (1 unreadable)")
    assert rows(pilot) == ["i9h9 1 50% 100% 0% 0%", "g6g5 1 50% 0% 0% 100%"]
    pilot.press("List")
    assert [row.split()[0] for row in rows(pilot)] == ["First", "Mirrored"]
    click_row(pilot, 1)
    pilot.until(lambda: position(pilot) == after("g3g4 b9c7 b2e2"))
    assert "Game 2 of 2" in pilot.words()
    pilot.press("Games")
    see(pilot, "Games: 2 (1 unreadable)")
    assert rows(pilot)[0].startswith("a9b9")


def test_a_position_is_found_in_the_variations_of_a_study(pilot):
    shelve(pilot, "Lines", '[Result "1-0"]\n\n1. g0e2 (1. h2e2 h9g7 (1... h7e7 2. h0g2)) 1-0')
    study(pilot, "Games", "h2e2")
    look_up_in(pilot, "Lines")
    see(pilot, "Games: 1")
    assert rows(pilot) == ["h9g7 1 50%", "h7e7 1 50%"]
    click_row(pilot, 1)
    pilot.until(lambda: rows(pilot) == ["h0g2 1 100%"])
    pilot.press("List")
    click_row(pilot, 0)
    pilot.until(lambda: len(pilot.stack.scenes) == 3)
    assert position(pilot) == after("h2e2 h7e7")


def test_a_book_answers_while_it_is_still_being_read(pilot, monkeypatch):
    go_on, rows_of = threading.Event(), book_index._rows_of
    monkeypatch.setattr(book_index, "_GAMES_A_COMMIT", 4)
    monkeypatch.setattr(
        book_index,
        "_rows_of",
        lambda entry: (entry.number <= 4 or go_on.wait(20)) and rows_of(entry),
    )
    pilot.app.store.shelf.add(None, FILE * 4)
    study(pilot, "Games")
    look_up_in(pilot, "Pasted text")
    see(pilot, "Games: 3 (25% read)")
    assert pilot.find(ProgressBar)
    go_on.set()
    see(pilot, "Games: 12 (4 unreadable)")
    assert not pilot.find(ProgressBar)


def test_the_players_games_are_counted_by_side_and_kept_up_to_date(pilot):
    start(pilot, 1, Side.RED, given="h2e2 h9g7")
    play(pilot, "h0g2")
    pilot.go(To.MENU)
    study(pilot, "Games")
    see(pilot, "Games: 1")
    pilot.press("As Black")
    see(pilot, "None of these games")
    start(pilot, 2, Side.BLACK, given="b2e2")
    play(pilot, "b7e7")
    pilot.go(To.MENU)
    study(pilot, "Games", "h2e2")
    see(pilot, "Games: 2")
    pilot.press("As Black")
    see(pilot, "Games: 1")
    assert rows(pilot) == ["h7e7 1 100%"]
    pilot.press("List")
    assert rows(pilot)[0].startswith("Guard You *")
    click_row(pilot, 0)
    pilot.until(lambda: position(pilot) == after("b2e2"))
    assert at_bottom(pilot) is Side.BLACK
    pilot.key("escape")
    games = pilot.app.store.games
    games.delete(games.listing()[0])
    pilot.run(1)  # or the next click is the second half of a double one
    click_row(pilot, 0)
    pilot.until(lambda: "no longer be read" in toasts(pilot), patience=10)
