import pygame
import pytest

from game.records import Notation, Record, read_games
from game.records.trees.marks import BLUNDER, INTERESTING
from game.rules import Game, Move, Side
from game.scenes.places import ToReplay, ToReview
from game.scenes.seats import unnamed_seats
from game.ui.board.marks import BRANCHES, Shape
from game.ui.board.view import BoardView
from game.ui.draw import theme
from game.ui.widgets.moves.evaluation_graph import EvaluationGraph
from game.ui.widgets.moves.move_tree import MoveTree
from game.ui.widgets.widget import ProgressBar
from tests.diagrams import moves
from tests.scenes.helpers import arrows, held, marked, position, toasts
from tools.benchmarks.trees import big_tree

BRANCHING = "1. h2e2 h9g7 (1... h7e7 2. h0g2! (2. i0i1) h9g7) (1... b7e7) 2. h0g2 *"
SHORT_GAME = "h2e2 h7e7 e2e6 e7e3 b2b4 e3f3 b4e4"


def study(pilot, text=BRANCHING, tools=True):
    pilot.set(notation=Notation.ICCS)
    (record,) = read_games(text.encode()) if text else [Record()]
    pilot.go(ToReplay(record, unnamed_seats(), study=tools))


def cells(pilot):
    """The moves and marks on the score sheet, with where each is drawn."""
    box = pilot.the(MoveTree).box
    drawn = ((text, at) for text, at, *_ in pilot.drawn("text") if text and not text.isdigit())
    return [(text, at.center) for text, at in drawn if box.collidepoint(at.center)]


def sheet(pilot):
    return " ".join(text for text, _ in cells(pilot))


def click_on(pilot, move):
    pilot.click(dict(cells(pilot))[move])


def stands_after(pilot, line):
    return position(pilot) == Game(moves=moves(line)).position


def branches(pilot):
    marks = pilot.the(BoardView).state.marks
    return {Move(m.point, m.to).iccs(): m.shape for m in marks if m.shape in BRANCHES}


def stroke(pilot, start, end):
    pilot.mouse(pygame.MOUSEBUTTONDOWN, pilot.spot(start), pygame.BUTTON_RIGHT)
    pilot.hover(pilot.spot(end))
    pilot.mouse(pygame.MOUSEBUTTONUP, pilot.spot(end), pygame.BUTTON_RIGHT)


def test_a_game_is_entered_on_an_empty_sheet_with_a_variation_that_is_then_promoted(pilot):
    study(pilot, "")
    for move in ("h2e2", "h9g7", "h0g2"):
        pilot.move(move)
    pilot.key("left", "left", *"h7e7", "return")
    assert sheet(pilot) == "h2e2 h9g7 h7e7 h0g2"
    pilot.press("Promote this variation")
    assert sheet(pilot) == "h2e2 h7e7 h9g7"
    pilot.key("delete")
    assert sheet(pilot) == "h2e2 h9g7 h0g2" and stands_after(pilot, "h2e2")
    pilot.key("ctrl+z", "ctrl+z")
    assert sheet(pilot) == "h2e2 h9g7 h7e7 h0g2" and stands_after(pilot, "h2e2 h7e7")
    pilot.press("Redo")
    assert sheet(pilot) == "h2e2 h7e7 h9g7"


def test_a_variation_unfolds_while_the_place_is_in_it(pilot):
    study(pilot)
    assert sheet(pilot) == "h2e2 h9g7 h7e7 b7e7 h0g2"
    click_on(pilot, "h7e7")
    assert sheet(pilot) == "h2e2 h9g7 h7e7 h0g2 ! h9g7 i0i1 b7e7 h0g2"
    click_on(pilot, "i0i1")
    assert stands_after(pilot, "h2e2 h7e7 i0i1")
    pilot.key("shift+left", "shift+left")
    assert stands_after(pilot, "h2e2") and sheet(pilot) == "h2e2 h9g7 h7e7 b7e7 h0g2"


def test_branches_are_arrows_chosen_by_key_or_by_click(pilot):
    study(pilot)
    assert not branches(pilot)
    pilot.key("right", "down")
    assert branches(pilot) == {
        "h9g7": Shape.BRANCH,
        "h7e7": Shape.CHOSEN_BRANCH,
        "b7e7": Shape.BRANCH,
    }
    pilot.key("right")
    assert stands_after(pilot, "h2e2 h7e7")
    pilot.key("left")
    assert branches(pilot)["h7e7"] is Shape.CHOSEN_BRANCH
    pilot.click(pilot.spot("c7"))
    assert stands_after(pilot, "h2e2 b7e7")
    pilot.key("left")
    pilot.click(pilot.spot("h7"))
    assert held(pilot) == "h7"


def test_the_right_button_draws_on_one_position_and_rubs_out(pilot, monkeypatch):
    study(pilot)
    stroke(pilot, "b0", "c2")
    stroke(pilot, "e6", "e6")
    monkeypatch.setattr(pygame.key, "get_mods", lambda: pygame.KMOD_LSHIFT)
    stroke(pilot, "h2", "h9")
    pilot.key("end")
    assert not marked(pilot, Shape.ARROW)
    pilot.key("home")
    assert arrows(pilot, theme.LEGAL) == moves("b0c2") and marked(pilot, Shape.RING) == {"e6"}
    assert arrows(pilot, theme.DANGER) == moves("h2h9")
    stroke(pilot, "h2", "h9")
    assert not arrows(pilot, theme.DANGER)


def test_a_move_tried_in_the_plain_view_never_lengthens_the_game(pilot):
    study(pilot, "1. h2e2 h9g7 1-0", tools=False)
    pilot.key("end")
    pilot.move("h0g2")
    pilot.press("Return to the record")
    assert stands_after(pilot, "h2e2 h9g7") and "Red won" in pilot.words()


def test_a_side_line_that_was_cut_is_told_of(pilot):
    study(pilot, "1. h2e2 h9g7 (1... h7e7 2. a0a9) *")
    assert "cut short" in pilot.words() and "a0a9" in pilot.words()
    assert "h7e7" in sheet(pilot)


def test_a_review_is_written_in_once_and_keeps_the_annotators_marks(pilot):
    study(pilot, SHORT_GAME.replace("e7e3", "e7e3!?"))
    pilot.key("ctrl+4")
    pilot.press("Review this game")
    pilot.until(lambda: not pilot.find(ProgressBar))
    pilot.press("Write it in")
    main_line = list(pilot.scene.editor.root.continuation())
    assert main_line[5].marks == (BLUNDER,) and len(main_line[4].children) == 2
    assert main_line[3].marks == (INTERESTING,) and len(main_line) == 7
    pilot.press("Write it in")
    assert "nothing to add" in toasts(pilot)
    pilot.key("ctrl+z")
    assert len(list(pilot.scene.editor.root.walk())) == 8


def test_a_review_speaks_of_its_graph_only_while_that_is_on_show(pilot):
    study(pilot, SHORT_GAME)
    pilot.key("ctrl+4")
    pilot.press("Review this game")
    pilot.until(lambda: not pilot.find(ProgressBar))
    assert pilot.find(EvaluationGraph) and "Click the graph" in pilot.words()
    pilot.key("f2")
    assert not pilot.find(EvaluationGraph) and "Click the graph" not in pilot.words()


def test_a_review_is_dropped_when_its_main_line_changes(pilot):
    pilot.go(ToReview(Record(game=Game(moves=moves(SHORT_GAME))), unnamed_seats(), Side.RED))
    pilot.press("Move by move")
    pilot.press("Study")
    pilot.move("c3c4")
    assert pilot.find(EvaluationGraph)
    pilot.key("ctrl+u")
    assert not pilot.find(EvaluationGraph) and pilot.button("Review this game").action


def test_a_beginners_review_shows_none_of_the_tools(pilot):
    pilot.go(ToReview(Record(game=Game(moves=moves(SHORT_GAME))), unnamed_seats(), Side.RED))
    pilot.press("Move by move")
    pilot.key("end", "delete")
    assert stands_after(pilot, SHORT_GAME)
    with pytest.raises(LookupError):
        pilot.button("Masters")
    pilot.key("escape")
    assert "Turning point" in pilot.words()


def test_the_place_stays_in_view_anywhere_in_a_large_tree(pilot):
    pilot.set(notation=Notation.ICCS)
    pilot.go(ToReplay(big_tree(1500, 1), unnamed_seats(), study=True))
    editor = pilot.scene.editor
    for node in list(editor.root.walk())[1::97]:
        editor.go_to(node)
        pilot.stack.catch_up()
        lit = [box for box, *colours in pilot.drawn("panel") if colours[:1] == [theme.SELECTED]]
        assert next(t for t, at in cells(pilot) if lit[0].collidepoint(at)) == node.move.iccs()


def test_a_title_shows_where_there_is_no_opening_to_name(pilot):
    study(pilot, '[Title "Lecture four"]\n\n' + BRANCHING)
    assert "Lecture four" in pilot.words()


@pytest.mark.parametrize(
    ("key", "shown"), [("ctrl+n", "Write an intro"), ("ctrl+2", "Master games: 27")]
)
def test_a_tools_key_brings_the_tools_out(pilot, key, shown):
    study(pilot, tools=False)
    pilot.key(key)
    assert shown in pilot.words()


def test_the_list_of_keys_opens_on_those_of_the_study_board(pilot):
    study(pilot)
    pilot.key("?")
    assert "Promote this variation" in pilot.words()
    pilot.key("?")
    assert pilot.find(MoveTree)


def test_a_notice_leaves_the_buttons_above_it_working(pilot):
    study(pilot)
    pilot.key("right", "delete")
    assert "deleted" in toasts(pilot)
    pilot.press("More")
    assert "Guess the move" in pilot.words()


def test_the_moves_to_come_stay_in_view(pilot):
    pilot.set(notation=Notation.ICCS)
    record = big_tree(100)
    pilot.go(ToReplay(record, unnamed_seats(), study=True))
    pilot.key(*["right"] * 40)
    assert record.game.moves[43].iccs() in sheet(pilot)
