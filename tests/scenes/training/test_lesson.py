from game.rules.moves import legal_moves
from game.scenes.places import ToLesson
from game.training.course import all_lessons
from game.training.lesson_data import Goal
from game.training.lessons import LessonRun
from game.ui.board.marks import Shape
from game.ui.draw import theme
from game.ui.draw.layout import Box
from tests.scenes.helpers import arrows, marked, pixels, position


def test_every_lesson_can_be_finished_by_mouse_and_is_remembered(launch):
    pilot = launch()
    pilot.set(reduced_motion=True)
    pilot.press("Learn")
    pilot.press("Next lesson")
    for lesson in all_lessons():
        assert str(lesson.title) in pilot.words()
        crib = LessonRun(lesson)
        for _ in lesson.steps:
            while move := crib.hint():
                crib.attempt(move)
                pilot.move(move)
            crib.next_step()
            pilot.key("return")
    all_done = f"Lessons done: {len(all_lessons())} of {len(all_lessons())}"
    assert all_done in pilot.words()
    pilot = launch()
    pilot.press("Learn")
    assert all_done in pilot.words()


def test_a_wrong_move_in_a_lesson_is_answered_and_taken_back(pilot):
    lesson = next(each for each in all_lessons() if each.steps[0].goal is Goal.WIN)
    pilot.go(ToLesson(lesson))
    start = position(pilot)
    tries = ((move, LessonRun(lesson).attempt(move)) for move in legal_moves(start))
    move, feedback = next(each for each in tries if not each[1].accepted)
    assert str(feedback.message) not in pilot.words()
    pilot.move(move)
    assert position(pilot) == start.after(move)
    pilot.run(3)
    assert position(pilot) == start and str(feedback.message) in pilot.words()
    assert arrows(pilot, theme.DANGER) == [feedback.reply]


def test_a_star_does_not_hide_the_piece_to_be_taken(pilot, monkeypatch):
    task = "take the black soldier"
    pilot.go(ToLesson(next(each for each in all_lessons() if task in str(each.steps[0].text))))
    pilot.run(1)
    face = Box(pilot.spot("c5"), (0, 0)).inflate(20, 20)
    surroundings = face.inflate(60, 60)
    with_star = pixels(pilot, face), pixels(pilot, surroundings)
    assert "c5" in marked(pilot, Shape.SMALL_STAR)
    monkeypatch.setattr("game.ui.board.view.draw_mark", lambda *_: None)
    pilot.stage.draw()
    assert pixels(pilot, face) == with_star[0] and pixels(pilot, surroundings) != with_star[1]
