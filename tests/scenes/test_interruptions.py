"""Whatever is under way, leaving it or hurrying it leaves nothing behind."""

import pytest

from game.coach.exercises.puzzle_set import puzzles
from game.modes.lessons.course import all_lessons
from game.modes.lessons.lesson_run import LessonRun
from game.records import Record
from game.rules import Game, Side
from game.rules.moves import in_check, legal_moves
from game.scenes.menu.menu_screen import MenuScreen
from game.scenes.places import To, ToLesson, ToReplay, ToReview
from game.scenes.seats import unnamed_seats
from game.ui.board.marks import Shape
from tests.diagrams import moves
from tests.scenes.helpers import MATE_IN_ONE, listen, marked, position, retry_from, see, start
from tools.tour.samples import OPENING, SHORT_GAME

THINKING = "The coach is thinking"
BEFORE_THE_BLUNDER = Game(moves=SHORT_GAME).positions[-3]


def checks_throughout(puzzle):
    return all(map(in_check, Game(puzzle.fen, puzzle.moves).positions[1::2]))


LONG = next(each for each in puzzles() if len(each.moves) == 7 and checks_throughout(each))
QUIET = next(each for each in puzzles() if not in_check(Game(each.fen).position) and each != LONG)
ALONG = Game(LONG.fen, LONG.moves).positions


@pytest.fixture
def heard(pilot, monkeypatch):
    """Opens a puzzle of four checks, which a puzzle without a check will follow."""
    served = iter([LONG, QUIET])
    monkeypatch.setattr("game.modes.puzzles.puzzle_rating.next_puzzle", lambda *_: next(served))
    monkeypatch.setattr("game.modes.puzzles.puzzle_rating.WARM_UP", 0)
    pilot.go(To.PUZZLES)
    return listen(pilot)


def everything_said(pilot, seconds):
    said = []
    for _ in range(round(seconds * 10)):
        pilot.run(0.1)
        said.append(pilot.words())
    return " ".join(said)


def open_review(pilot):
    pilot.go(ToReview(Record(game=Game(moves=SHORT_GAME)), unnamed_seats(), Side.BLACK))
    pilot.press("Move by move")
    see(pilot, "Next mistake")


@pytest.mark.parametrize("watched", [0, 0.6, 0.9, 2.3])
def test_next_during_a_solution_leaves_no_sound_and_no_banner(pilot, heard, watched):
    pilot.press("Solution")
    pilot.run(watched)
    assert "Check!" not in pilot.words() or in_check(position(pilot))
    pilot.press("Next")
    heard.clear()
    assert "Check!" not in everything_said(pilot, 4)
    assert heard == [] and position(pilot) == Game(QUIET.fen).position


def test_next_itself_makes_one_sound(pilot, heard):
    pilot.press("Solution")
    pilot.press("Next")
    assert heard == ["click", "click"]


def test_a_click_on_the_board_skips_to_the_end_with_the_last_moves_sound(pilot, heard):
    pilot.press("Solution")
    heard.clear()
    pilot.click(pilot.spot("e5"))
    assert position(pilot) == ALONG[-1]
    assert "Check!" not in everything_said(pilot, 2) and len(heard) == 1


def test_asking_for_the_solution_again_starts_it_afresh(pilot, heard):
    pilot.press("Solution")
    pilot.run(1.3)
    pilot.press("Solution")
    seen = [position(pilot)]
    for _ in range(50):
        pilot.run(0.1)
        seen += [position(pilot)] if position(pilot) != seen[-1] else []
    assert seen == ALONG


def test_leaving_during_a_solution_is_silent(pilot, heard):
    pilot.press("Solution")
    pilot.run(0.6)
    heard.clear()
    pilot.key("escape")
    pilot.run(5)
    assert heard == [] and isinstance(pilot.scene, MenuScreen)


def test_a_covered_solution_waits_and_does_not_rush_afterwards(pilot, heard):
    pilot.press("Solution")
    pilot.key("f1")
    pilot.run(10)
    pilot.key("escape")
    pilot.run(0.2)
    assert position(pilot) == ALONG[1]


@pytest.mark.parametrize(("speed", "plies"), [(60, 2), (100, 3), (170, 6)])
def test_a_line_is_played_at_the_animation_speed(pilot, heard, speed, plies):
    pilot.set(animation_speed=speed)
    pilot.press("Solution")
    pilot.run(2.1)
    assert position(pilot) == ALONG[plies]


def test_a_move_made_while_a_wrong_one_is_on_show_counts_from_the_start(pilot, heard):
    pilot.move(next(move for move in legal_moves(ALONG[0]) if move != LONG.moves[0]))
    pilot.until(lambda: THINKING not in pilot.words())
    pilot.move(LONG.moves[0])
    pilot.run(2)
    assert position(pilot) == ALONG[2] and "Keep going" in pilot.words()


def test_starting_a_lesson_again_drops_the_answer_to_a_wrong_move(pilot):
    lesson = next(each for each in all_lessons() if each.steps[0].goal == "win")
    run = LessonRun(lesson)
    pilot.go(ToLesson(lesson.id))
    fresh = pilot.words()
    pilot.move(next(m for m in run.legal_moves() if not LessonRun(lesson).attempt(m).accepted))
    pilot.press("Redo step")
    heard = listen(pilot)
    pilot.run(3)
    assert (position(pilot), pilot.words(), heard) == (run.position, fresh, [])
    assert not marked(pilot, Shape.ARROW)


def test_undo_takes_the_check_banner_with_it(pilot):
    start(pilot, given="h2e2 f9e8")
    pilot.move("e2e6")
    pilot.run(0.5)
    assert "Check!" in pilot.words()
    pilot.press("Undo")
    assert "Check!" not in everything_said(pilot, 1)


def test_leaving_as_a_game_ends_brings_no_result_screen(pilot):
    start(pilot, fen=MATE_IN_ONE)
    pilot.move("b2b9")
    pilot.go(To.MENU)
    pilot.run(6)
    assert isinstance(pilot.scene, MenuScreen)


def test_stepping_stops_a_game_that_plays_itself(pilot):
    pilot.go(ToReplay(Record(game=Game(moves=OPENING)), unnamed_seats()))
    pilot.press("Auto-play")
    pilot.run(1.5)
    pilot.key("left")
    pilot.run(5)
    assert position(pilot) == Game(moves=OPENING[:1]).position and pilot.button("Auto-play").action


def test_stepping_back_stops_a_refutation(pilot):
    open_review(pilot)
    pilot.press("Next mistake")
    faulted, earlier = position(pilot), pilot.scene.editor.game.positions[-2]
    pilot.press("Show the refutation")
    assert position(pilot) != faulted
    pilot.key("left")
    pilot.run(6)
    assert position(pilot) == earlier and "Preview" not in pilot.words()


def test_a_hint_still_comes_after_a_retry_has_cut_in(pilot):
    open_review(pilot)
    pilot.press("Hint")
    retry_from(pilot, BEFORE_THE_BLUNDER)
    pilot.move(*moves("a9a8"))
    pilot.run(0.1)
    assert THINKING in pilot.words()
    pilot.key("escape")
    see(pilot, "Which move?")


def test_a_retry_is_judged_while_a_hint_is_awaited_beneath_it(pilot):
    open_review(pilot)
    pilot.press("Hint")
    retry_from(pilot, BEFORE_THE_BLUNDER)
    pilot.move(*moves("a9a8"))
    see(pilot, "allows mate")
    pilot.key("escape")
    see(pilot, "Which move?")


def test_skipping_a_retry_drops_the_judgement_of_it(pilot):
    open_review(pilot)
    retry_from(pilot, BEFORE_THE_BLUNDER)
    pilot.move(*moves("a9a8"))
    pilot.press("Skip")
    heard = listen(pilot)
    said = everything_said(pilot, 1)
    assert THINKING not in said and "allows mate" not in said and heard == []


def test_a_hint_in_a_game_outlives_a_review_opened_above_it(pilot):
    start(pilot, 3)
    pilot.press("Hint")
    pilot.go(ToReview(Record(game=Game(moves=SHORT_GAME)), unnamed_seats(), Side.RED))
    pilot.run(0.1)
    pilot.key("escape")
    see(pilot, "Which move?")
