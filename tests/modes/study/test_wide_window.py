from itertools import combinations

import pytest

from game.engine.request import Reply
from game.records import Record
from game.rules import Game, Side
from game.scenes.places import ToEditor, ToGuess, ToReview
from game.scenes.seats import unnamed_seats
from game.ui.board.view import BoardView
from game.ui.widgets.buttons import Button
from game.ui.widgets.moves.engine_lines import EngineLines
from game.ui.widgets.moves.evaluation_graph import EvaluationGraph
from game.ui.widgets.moves.move_list import MoveList
from game.ui.widgets.moves.move_tree import MoveTree
from tests.diagrams import moves
from tests.scenes.helpers import position, see, speak
from tools import tour
from tools.benchmarks.trees import big_tree
from tools.tour.live import open_board
from tools.tour.samples import OPENING

LAPTOP = (1366, 768)


def red_buttons(pilot):
    return [str(button.label) for button in pilot.every(Button) if button.primary]


@pytest.mark.parametrize(("size", "rows"), [(LAPTOP, 10), ((1280, 800), 10), ((800, 600), 4)])
def test_the_rows_of_a_review_in_plain_words(launch, size, rows):
    pilot = launch(size)
    pilot.go(ToReview(Record(game=big_tree(60).game), unnamed_seats(), Side.RED))
    pilot.press("Move by move")
    assert len(pilot.the(MoveTree).rows_in_view()) >= rows


def test_the_moves_are_left_of_a_board_that_keeps_still_through_every_view(launch):
    pilot = launch(LAPTOP)
    open_board(pilot, Record(game=Game(moves=OPENING)), study=False)
    board = pilot.the(BoardView).box.copy()
    assert pilot.the(MoveTree).box.right < board.x and red_buttons(pilot) == ["Review"]
    for way in ("Review", "Move by move", "Study"):
        pilot.press(way)
        assert pilot.the(BoardView).box == board and len(red_buttons(pilot)) <= 1
        assert pilot.the(EvaluationGraph).box.x > board.right


@pytest.mark.parametrize(("count", "least"), [(1, 12), (2, 10), (3, 7)])
def test_the_moves_of_an_engines_line_in_plain_words(launch, monkeypatch, count, least):
    def find_lines(adviser, analysis):
        analysis.lines = (Reply(OPENING[0], line=OPENING),) * analysis.count

    monkeypatch.setattr("game.coach.adviser.Adviser.pursue", find_lines)
    pilot = launch(LAPTOP)
    pilot.set(analysis_lines=count)
    open_board(pilot, Record())
    pilot.press("Live analysis (F2)")
    see(pilot, "1. Cannon h2 to e2")
    box = pilot.the(EngineLines).box
    shown = [at for text, at, *_ in pilot.drawn("text") if box.contains(at) and " " in text]
    assert len(shown) // count >= least
    pilot.click(shown[least - 1].center)
    assert position(pilot) == Game(moves=OPENING[:least]).position


def test_guessing_lists_the_moves_so_far_and_none_to_come(launch):
    pilot = launch(LAPTOP)
    pilot.go(ToGuess(Record(game=Game(moves=OPENING)), unnamed_seats(), Side.RED))
    see(pilot, "Your move")
    assert not pilot.find(MoveList)
    pilot.move("h2e2")
    pilot.until(lambda: position(pilot) == Game(moves=moves("h2e2 h9g7")).position)
    assert "Horse to g7" in pilot.words() and "Horse to g2" not in pilot.words()


def test_the_editors_palette_counts_the_pieces_on_the_board(launch):
    pilot = launch(LAPTOP)
    pilot.go(ToEditor(Game().position, lambda game: None))
    pilot.press("Clear the board")
    pilot.press("Red horse")
    pilot.click(pilot.spot("c2"))
    assert "Horse 1 · 0" in pilot.words()
    pilot.press("Remove pieces")
    pilot.click(pilot.spot("c2"))
    assert "Horse 0 · 0" in pilot.words()


@pytest.mark.parametrize("code", ["en", "vi"])
def test_nothing_is_clipped_or_overlapping_in_the_narrowest_wings(launch, code):
    pilot = launch((1280, 800))
    speak(pilot, code)
    pilot.set(larger_text=True)
    for name in tour.visit(pilot, ["library", "study", "explorer", "guess"]):
        assert pilot.app.canvas.cut_short == [], name
        assert not any(a.box.colliderect(b.box) for a, b in combinations(pilot.controls(), 2)), name
