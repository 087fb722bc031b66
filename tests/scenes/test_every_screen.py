from itertools import combinations

import pytest

from game import language
from game.scenes.training.lesson import LessonScreen
from game.training import lessons, reference
from game.ui.widgets.basic import State
from game.ui.widgets.cards import Message, MessageCard
from tools import tour
from tools.checks.monkey import Monkey


def drawable(pilot):
    fonts = pilot.app.canvas.typesetter.fonts
    return [code for code in language.codes() if fonts.can_draw(language.load(code).letters)]


def in_every_language(pilot):
    """Redraw the present screen in each language and text size."""
    for code in drawable(pilot):
        for larger in (False, True):
            pilot.app.settings.language, pilot.app.settings.larger_text = code, larger
            pilot.app.apply_settings()
            pilot.app.draw()
            yield code, larger
    pilot.app.settings.language, pilot.app.settings.larger_text = "en", False
    pilot.app.apply_settings()


def test_nothing_is_clipped_overlapping_or_out_of_the_keyboards_reach(pilot):
    canvas = pilot.app.canvas
    for name in tour.visit(pilot):
        for variant in in_every_language(pilot):
            assert (name, variant, canvas.cut_short) == (name, variant, [])
        controls = [widget for widget in pilot.scene.widgets() if widget.interactive]
        assert all(canvas.area.contains(widget.box) for widget in controls), name
        assert not any(a.box.colliderect(b.box) for a, b in combinations(controls, 2)), name
        focus, reached = pilot.scene.focus, set()
        for _ in controls:
            pilot.key("tab")
            reached.add(pilot.scene.focus)
        pilot.scene.focus = focus
        assert len(reached) == len(controls), name
    assert not canvas.typesetter.fonts.missing


def test_every_lesson_and_reference_text_fits(pilot):
    for lesson in (each for chapter in lessons.chapters() for each in chapter.lessons):
        pilot.app.push(scene := LessonScreen(pilot.go, [lesson]))
        steps = range(len(lesson.steps))
        scene.run.step_number = max(steps, key=lambda n: len(str(lesson.steps[n].text)))
        assert [v for v in in_every_language(pilot) if pilot.app.canvas.cut_short] == [], lesson.id
        scene.back()
    pilot.go.reference()
    for topic in reference.topics():
        pilot.press(topic.title.template)
        for article in topic.articles:
            assert [v for v in in_every_language(pilot) if pilot.app.canvas.cut_short] == [], (
                article
            )
            pilot.scene.list.key("down")


@pytest.mark.parametrize("seed", range(2))
def test_a_monkey_breaks_nothing(pilot, tmp_path, seed):
    monkey = Monkey(pilot, tmp_path, seed)
    monkey.run(1200)
    monkey.escape()
    assert len(monkey.visits) >= 10


def test_every_answer_in_a_lesson_fits_its_card(pilot):
    chapters = lessons.chapters()
    steps = [step for chapter in chapters for lesson in chapter.lessons for step in lesson.steps]
    answers = {text for s in steps for text in (s.wrong, s.done, *s.answers.values()) if text}
    pilot.app.push(LessonScreen(pilot.go, chapters[0].lessons))
    (card,) = (widget for widget in pilot.scene.widgets() if isinstance(widget, MessageCard))
    for _ in in_every_language(pilot):
        for answer in answers:
            MessageCard(card.box, Message(answer)).draw(pilot.app.canvas, State.PLAIN)
        assert pilot.app.canvas.cut_short == []
