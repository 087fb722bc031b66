"""The notation that English starts with."""

import pytest

from game import language
from game.engine.request import Reply
from game.records import read_games
from game.records.notation.moves import Plain
from game.rules import Game
from game.scenes.places import ToReplay
from game.scenes.seats import unnamed_seats
from game.ui.draw.layout import Box
from game.ui.widgets.moves.engine_lines import EngineLines
from game.ui.widgets.moves.move_tree import MoveTree
from game.ui.widgets.widget import State
from tests.diagrams import moves
from tests.scenes.helpers import listed, speak, start


def test_english_starts_with_words_and_an_edge_that_names_their_points(pilot):
    start(pilot, given="h2e2 h9g7 e2e6")
    assert "1 Cannon h2 to e2 Horse to g7 2 Cannon takes soldier on e6" in pilot.words()
    assert "h h i i 0 1 2 3 4 5 6 7 8 9" in pilot.words()


def test_an_engines_line_parts_its_moves_with_commas(pilot):
    line = tuple(moves("h2e2 h9g7 e2e6"))
    lines = EngineLines(pilot.app.canvas, print)
    lines.showing(Game(), [Reply(line[0], line=line)], 1, Plain.WORDS, {}).at(Box(0, 0, 400, 90))
    assert [row for row, _ in lines.tooltip((10, 10))][1:] == [
        "1. Cannon h2 to e2,   Horse to g7,",
        "2. Cannon takes soldier on e6",
    ]


def test_a_choice_is_kept_be_it_words_or_another(launch):
    pilot = launch()
    start(pilot, given="h2e2")
    pilot.press("Words")
    pilot = launch()
    start(pilot, given="h2e2")
    assert "1 C2=5" in pilot.words()
    pilot.set(notation=Plain.WORDS)
    pilot = launch()
    speak(pilot, "vi")
    start(pilot, given="h2e2")
    assert "1 Pháo h2 đến e2" in pilot.words()
    pilot.key(*"m8.7", "return")
    assert listed(pilot) == moves("h2e2 h9g7")
    speak(pilot, "en")
    assert "1 Cannon h2 to e2" in pilot.words()


def test_a_game_shown_in_words_is_shared_in_a_notation_that_programs_read(pilot, clipboard):
    start(pilot, given="h2e2 h9g7")
    pilot.key("ctrl+c")
    assert "1. H2-E2 H9-G7" in clipboard[1]
    assert next(read_games(clipboard[1].encode())).game.moves == moves("h2e2 h9g7")


@pytest.mark.parametrize("code", language.codes())
def test_the_longest_move_fits_the_smallest_window_beside_a_badge(pilot, code):
    speak(pilot, code)
    pilot.set(notation=Plain.WORDS, larger_text=True)
    pilot.resize((800, 600))
    (record,) = read_games(b'[FEN "3k5/9/9/9/9/9/9/4c3c/9/2B1K1B2 w"] 1. g0e2?? {A comment} *')
    pilot.go(ToReplay(record, unnamed_seats()))
    pilot.app.canvas.cut_short.clear()
    pilot.the(MoveTree).draw_row(
        pilot.app.canvas, *pilot.the(MoveTree).rows_in_view()[0], State.PLAIN
    )
    assert pilot.app.canvas.cut_short == []
