import gc
import time
import weakref
from dataclasses import replace

import pytest

from game import language
from game.modes.study import explorer
from game.modes.study.widgets.explorer_lists import CompactList
from game.modes.study.widgets.moves_panel import Caption
from game.openings.ecco import openings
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


def study(pilot, tab, line="", collection=()):
    pilot.set(notation=Notation.ICCS)
    record = list_games(FILE)[0].read()
    place = ToReplay(record, tagged_seats(record), study=True, collection=collection)
    pilot.go(place._replace(line=moves(line)))
    pilot.press(tab)


def rows(pilot):
    listed = pilot.the(CompactList).rows_in_view()
    texts = pilot.drawn("text")
    lines = [[(at.x, text) for text, at, *_ in texts if box.contains(at)] for _, box in listed]
    return [" ".join(text for _, text in sorted(line)) for line in lines]


def after(line):
    return Game(moves=moves(line)).position


def counting(entries, reads, seconds=0.0):
    def read(entry):
        reads.append(entry.number)
        time.sleep(seconds)
        return entry.read()

    return [replace(entry, _read=lambda entry=entry: read(entry)) for entry in entries]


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


def test_a_file_is_counted_through_mirror_images_and_a_game_opens_at_the_place(pilot):
    reads = []
    entries = counting(list_games(FILE), reads)
    study(pilot, "Masters", "h2e2 h9g7 c3c4", entries)
    pilot.run(0.2)
    assert reads == []
    pilot.press("Games")
    see(pilot, "Games: 2 (1 unreadable)")
    assert rows(pilot) == ["i9h9 1 50% 100% 0% 0%", "g6g5 1 50% 0% 0% 100%"]
    pilot.press("List")
    assert [row.split()[0] for row in rows(pilot)] == ["First", "Mirrored"]
    click_row(pilot, 1)
    pilot.until(lambda: position(pilot) == after("g3g4 b9c7 b2e2"))
    pilot.press("Games")
    see(pilot, "Games: 2 (1 unreadable)")
    assert rows(pilot)[0].startswith("a9b9") and reads == [1, 2, 3, 4, 3]


def test_reading_shows_its_progress_stops_with_the_screen_and_is_taken_up_again(pilot):
    reads = []
    entries = counting(list_games(FILE * 12), reads, 0.005)
    study(pilot, "Games", collection=entries)
    pilot.until(lambda: reads and pilot.find(ProgressBar))
    pilot.go(To.MENU)
    time.sleep(0.15)
    so_far = len(reads)
    pilot.run(0.5)
    time.sleep(0.05)
    assert len(reads) == so_far < len(entries)
    study(pilot, "Games", collection=list(entries))
    pilot.until(lambda: len(reads) == len(entries))
    see(pilot, "Games: 36 (12 unreadable)")
    assert reads == list(range(1, 49)) and not pilot.find(ProgressBar)


def test_a_closed_collections_survey_is_freed():
    entries = list_games(FILE)
    kept = weakref.ref(explorer.CollectedGames(entries).game_index)
    assert explorer.CollectedGames(list(entries)).game_index is kept()
    del entries
    gc.collect()
    assert kept() is None


def test_a_large_file_says_how_deep_it_is_searched(pilot, monkeypatch):
    monkeypatch.setattr(explorer, "MOST_POSITIONS", 8)
    monkeypatch.setattr(explorer, "LEAST_PLIES", 2)
    study(pilot, "Games", "h2e2 h9g7 c3c4", list_games(FILE))
    see(pilot, "only the first 1 moves")


def test_the_players_games_are_counted_by_side_and_kept_up_to_date(pilot):
    start(pilot, 1, Side.RED, given="h2e2 h9g7")
    play(pilot, "h0g2")
    pilot.go(To.MENU)
    study(pilot, "Games")
    see(pilot, "Games: 1")
    assert "This file" not in pilot.words()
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
