import pytest

from game import language
from game.modes.lessons.course import Course, all_lessons
from game.modes.lessons.lesson_run import LessonRun
from game.modes.lessons.lessons import chapters, jieqi_chapter
from game.rules import JIEQI, Kind, Piece, Side
from game.rules.points import point_named
from game.rules.values import piece_value
from game.scenes.places import To, ToLesson
from game.ui.widgets.pool_tray import PoolTray
from tests.scenes.helpers import position, speak

TURNING, ROAMING, COUNTING = jieqi_chapter().lessons


def do_lesson(pilot):
    while not (run := pilot.scene.board.run).finished:
        if run.step_done:
            pilot.press("Next")
        else:
            twin = LessonRun(run.lesson, step_number=run.step_number)  # whose hint costs nothing
            twin.position, twin.stars = run.position, run.stars
            pilot.move(twin.hint())
        pilot.run(2)


def test_the_three_lessons_lead_from_jieqis_screen_to_a_game(pilot):
    pilot.press("Jieqi")
    pilot.press("Lessons")
    do_lesson(pilot)
    pilot.key("escape")
    assert "1 of 3 done" in pilot.words()
    pilot.press("Lessons")
    for way_on in ("Next lesson", "Play Jieqi"):
        do_lesson(pilot)
        pilot.press(way_on)
    assert pilot.scene.match.setup.rules == JIEQI
    pilot.press("Jieqi")
    pilot.press("Lessons")
    assert pilot.button("Jieqi").chosen and "Lessons done: 3 of 3" in pilot.words()


def test_they_stay_out_of_the_courses_way(pilot):
    pilot.go(ToLesson(TURNING.id))
    pilot.move("c3c4")
    assert Course(pilot.app.store.progress).next_lesson is all_lessons()[0]
    pilot.go(To.LEARN)
    assert pilot.button(chapters()[0].title.template).chosen
    assert f"0 of {len(all_lessons())}" in pilot.words()
    pilot.press("Jieqi")
    pilot.press("Next lesson")
    assert pilot.scene.lesson is TURNING


def test_the_right_move_turns_the_piece_and_a_wrong_one_shows_nothing(pilot):
    pilot.go(ToLesson(TURNING.id))
    pilot.move("e3e4")
    assert position(pilot).board[point_named("e4")].is_face_down
    pilot.run(3)
    pilot.move("c3c4")
    assert "A chariot!" not in pilot.words()
    pilot.run(3)
    assert "A chariot!" in pilot.words()
    assert position(pilot).board[point_named("c4")] == Piece(Side.RED, Kind.CHARIOT)


def test_the_tray_loses_a_piece_that_the_learner_has_taken(pilot):
    cannon = Piece(Side.BLACK, Kind.CANNON)
    pilot.go(ToLesson(COUNTING.id))
    assert pilot.the(PoolTray).counts(Side.BLACK)[cannon] == 2
    pilot.move("c4c6")
    pilot.run(3)
    assert pilot.the(PoolTray).counts(Side.BLACK)[cannon] == 1


@pytest.mark.parametrize("code", language.codes())
def test_the_tray_has_room_in_the_smallest_window_with_larger_text(pilot, code):
    speak(pilot, code)
    pilot.set(larger_text=True)
    pilot.go(ToLesson(COUNTING.id))
    assert pilot.find(PoolTray)


def test_the_capture_that_counting_asks_for_is_worth_more():
    for step in COUNTING.steps[2:]:
        (right,), (wrong,) = step.lines[0], step.answers
        start = step.start.position
        assert piece_value(start, right.target) > piece_value(start, wrong.target)
