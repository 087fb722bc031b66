from game.coach.review.weakness import BasicSkill
from game.modes.lessons.course import all_lessons, lesson_named
from game.modes.lessons.lesson_run import LessonRun
from game.modes.lessons.lessons import Goal, primer
from game.modes.lessons.record import LESSONS_RECORD
from game.rules.moves import legal_moves
from game.scenes.places import To, ToLesson
from game.ui.board.marks import Shape
from game.ui.draw import theme
from game.ui.draw.layout import Box
from game.ui.widgets.stars import StarBurst, StarRow
from tests.scenes.helpers import arrows, listed, marked, pixels, play, position


def lesson_called(name):
    return next(each for each in all_lessons() if each.id == name)


def finish_steps(pilot, lesson):
    """Play every step rightly, and stay at the end of the last."""
    crib = LessonRun(lesson)
    while True:
        while move := crib.hint():
            crib.attempt(move)
            pilot.move(move)
        if crib.finished:
            return
        crib.next_step()
        pilot.key("return")


def gold_stars(pilot):
    if burst := pilot.find(StarBurst):
        return sum(burst.won)
    return pilot.the(StarRow).won


def test_every_lesson_can_be_finished_by_mouse_and_is_remembered(launch):
    pilot = launch()
    pilot.set(reduced_motion=True)
    pilot.go(To.LEARN)
    pilot.press("Next lesson")
    for lesson in all_lessons():
        assert str(lesson.title) in pilot.words()
        finish_steps(pilot, lesson)
        pilot.key("return")
    all_done = f"Lessons done: {len(all_lessons())} of {len(all_lessons())}"
    assert all_done in pilot.words()
    pilot = launch()
    pilot.go(To.LEARN)
    assert all_done in pilot.words()


def test_a_wrong_move_in_a_lesson_is_answered_and_taken_back(pilot):
    lesson = next(each for each in all_lessons() if each.steps[0].goal is Goal.WIN)
    pilot.go(ToLesson(lesson.id))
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
    pilot.go(ToLesson(next(each for each in all_lessons() if task in str(each.steps[0].text)).id))
    pilot.run(1)
    face = Box(pilot.spot("c5"), (0, 0)).inflate(20, 20)
    surroundings = face.inflate(60, 60)
    with_star = pixels(pilot, face), pixels(pilot, surroundings)
    assert "c5" in marked(pilot, Shape.SMALL_STAR)
    monkeypatch.setattr("game.ui.board.view.draw_mark", lambda *_: None)
    pilot.stack.draw()
    assert pixels(pilot, face) == with_star[0] and pixels(pilot, surroundings) != with_star[1]


def test_a_lesson_resumes_after_quitting_with_its_slips_and_ends_with_its_stars(launch):
    lesson, pilot = lesson_called("river-and-palace"), launch()
    pilot.go(ToLesson(lesson.id))
    assert gold_stars(pilot) == 3 and "three stars" in pilot.words()
    pilot.press("Hint")
    play(pilot, "e3e4 e4e5")
    pilot = launch()
    pilot.go(To.LEARN)
    assert "Step 2 of 2" in pilot.words()
    pilot.press("River and palace")
    assert "where you left off" in pilot.words() and gold_stars(pilot) == 2
    play(pilot, "e5e6 e6e7")
    assert "Wrong moves and hints: 1" in pilot.words() and gold_stars(pilot) == 2
    pilot.press("From step 1")
    finish_steps(pilot, lesson)
    assert "No wrong move, and no hint!" in pilot.words() and gold_stars(pilot) == 3
    pilot.key("escape")
    assert "1 of 3 done" in pilot.words() and "3 / 9" in pilot.words()
    assert "Step" not in pilot.words()


def test_a_chess_player_goes_from_the_welcome_through_the_differences_to_a_game(pilot):
    pilot.director.welcome()
    pilot.press("I know Western chess")
    assert "Points, not squares" in pilot.words() and pilot.app.settings.welcomed
    finish_steps(pilot, primer())
    pilot.press("Play a game")
    assert "Recruit" in pilot.words() and listed(pilot) == []


def test_the_lesson_on_notation_labels_the_edge_as_its_text_says(pilot):
    pilot.go(ToLesson("notation"))
    assert "9 1 8 2 7 3" in pilot.words()
    for move in ("h2e2", "h0g2", "b2b4"):
        pilot.move(move)
        pilot.key("return")
    assert "a a b b c c" in pilot.words()


def test_a_lesson_that_was_left_halfway_is_the_next_one(pilot):
    lesson = next(each for each in reversed(all_lessons()) if len(each.steps) > 1)
    record = pilot.app.store.progress.section(LESSONS_RECORD)
    record.update(lambda it: it.note_try(lesson.id, stars=0, step=1))
    pilot.go(To.LEARN)
    pilot.press("Next lesson")
    assert str(lesson.title) in pilot.words() and "Step 2 of" in pilot.words()


def test_the_review_and_the_welcome_name_lessons_that_exist(pilot):
    for skill in set(BasicSkill) - {BasicSkill.ENDINGS}:
        assert lesson_named(skill.value).title == skill.lesson_title
    pilot.director.welcome()
    pilot.press(primer().title.template)
    assert pilot.scene.lesson is primer()
