import json

import pytest

from game.modes.lessons.course import Course, all_lessons
from game.modes.lessons.lesson_run import LessonRun
from game.modes.lessons.lessons import primer
from game.modes.lessons.record import LESSONS_RECORD, LessonProgress
from game.profile.store import Store
from game.rules import Move

FIRST = all_lessons()[0]
WRONG = Move.from_iccs("e0e1")  # the chariot is asked for


@pytest.fixture
def windows(tmp_path):
    """Opens the same folder once more at each call."""
    stores = []
    yield lambda: stores.append(Store(tmp_path)) or stores[-1]
    for store in stores:
        store.close()


@pytest.fixture
def progress(windows):
    return windows().progress


def finish(run, slips=0):
    for _ in range(slips):
        run.attempt(WRONG)
    crib = LessonRun(run.lesson)
    while not run.finished:
        while move := crib.hint():
            crib.attempt(move)
            run.attempt(move)
        crib.next_step()
        run.next_step()


@pytest.mark.parametrize(("slips", "stars"), [(0, 3), (1, 2), (2, 2), (3, 1), (20, 1)])
def test_stars_fall_with_the_slips(progress, slips, stars):
    course = Course(progress)
    finish(course.begin(FIRST), slips)
    assert course.stars(FIRST) == stars and course.next_lesson is all_lessons()[1]


def test_a_hint_counts_once_in_a_position_and_a_forbidden_move_not_at_all():
    run = LessonRun(FIRST)
    run.attempt(Move.from_iccs("c2d3"))
    assert run.slips == 0
    assert run.hint() == run.hint() and run.slips == 1


def test_neither_leaving_nor_restarting_a_step_clears_a_slip_but_a_new_try_does(progress):
    course = Course(progress)
    run = course.begin(FIRST)
    run.attempt(WRONG)
    run.restart_step()
    assert run.slips == course.begin(FIRST).slips == 1 and not course.is_done(FIRST)
    course.begin_afresh(FIRST)
    assert course.begin(FIRST).slips == 0


def test_the_best_is_kept_even_if_another_window_earned_it(windows):
    first, second = windows(), windows()
    for store, slips in ((first, 0), (second, 5)):
        finish(Course(store.progress).begin(FIRST), slips)
        store.flush()
    assert Course(windows().progress).stars(FIRST) == 3


def test_a_lesson_done_before_there_were_stars_has_one_through_a_new_try(tmp_path, windows):
    (tmp_path / "progress.json").write_text(json.dumps({"version": 3, "lessons_done": [FIRST.id]}))
    course = Course(windows().progress)
    course.begin(FIRST).attempt(WRONG)
    assert course.stars(FIRST) == 1


def test_a_record_beyond_what_the_lesson_has_does_no_harm(progress):
    record = LessonProgress(stars=9, step=len(FIRST.steps), slips=4)
    progress.section(LESSONS_RECORD).update(
        lambda stored: stored.lessons.update({FIRST.id: record})
    )
    course = Course(progress)
    run = course.begin(FIRST)
    assert (course.stars(FIRST), run.step_number, run.slips) == (3, 0, 0)


def test_the_way_in_for_chess_players_leaves_the_course_as_it_was(progress):
    course = Course(progress)
    finish(course.begin(primer()))
    assert course.stars(primer()) == 3
    assert course.next_lesson is FIRST and not any(map(course.is_done, all_lessons()))
