"""What must hold on every screen. A language that no installed font can draw is skipped."""

from dataclasses import replace
from itertools import combinations
from unittest.mock import patch

import pytest

from game import language
from game.modes.lessons import reference
from game.modes.lessons.course import all_lessons
from game.modes.lessons.lessons import jieqi_chapter, primer
from game.scenes.places import To, ToLesson
from game.ui.draw.text.fonts import Fonts
from game.ui.draw.text.installed import installed_fonts
from game.ui.draw.text.lettering import can_letter
from game.ui.draw.text.typesetter import Typesetter
from game.ui.widgets.lists import ListView
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.widget import Label, State
from tests.scenes.helpers import speak, tab_to
from tools import tour
from tools.checks.monkey import Monkey

in_every_language = pytest.mark.parametrize("code", language.codes())


def in_both_text_sizes(pilot):
    for larger in (True, False):
        pilot.set(larger_text=larger)
        pilot.frame()
        yield larger


def cut_short_in(pilot, typesetter):
    canvas = pilot.app.canvas
    with patch.object(canvas, "typesetter", typesetter):
        pilot.stack.draw()
    return canvas.cut_short


def reached_by_tab(pilot):
    reached = set()
    for _ in pilot.controls():
        pilot.key("tab")
        reached.add(pilot.focused().identity)
    return reached


@in_every_language
def test_nothing_is_clipped_unlettered_overlapping_or_out_of_the_keyboards_reach(pilot, code):
    speak(pilot, code)
    canvas = pilot.app.canvas
    # A screen may word things otherwise in a narrower font, so the machine's own is tried too.
    usual = Typesetter(Fonts(language.current().traditional, installed_fonts()))
    for name in tour.visit(pilot):
        for larger in in_both_text_sizes(pilot):
            assert canvas.cut_short == [], (name, larger)
            assert cut_short_in(pilot, usual) == [], (name, larger)
        in_a_system_font = [text for text, *_ in pilot.drawn("heading") if not can_letter(text)]
        assert in_a_system_font == [], name
        controls = pilot.controls()
        assert all(canvas.area.contains(widget.box) for widget in controls), name
        assert not any(a.box.colliderect(b.box) for a, b in combinations(controls, 2)), name
        # The order of the controls is the same in all. During a checkmate, any key skips it.
        if code == language.ENGLISH and name != "checkmate":
            assert len(reached_by_tab(pilot)) == len(controls), name
    assert not canvas.typesetter.fonts.missing


def later_cards(pilot, steps):
    """The lesson's task and answer cards, as they will be at each step and after each move."""
    (task,) = (each for each in pilot.every(Label) if each.text == steps[0].text)
    card = pilot.the(MessageCard)
    answers = {text for s in steps for text in (s.wrong, s.done, *s.answers.values()) if text}
    yield from (replace(task, text=step.text) for step in steps[1:])
    yield from (replace(card, message=Message(answer)) for answer in answers)


@in_every_language
def test_every_task_and_answer_in_a_lesson_fits(pilot, code):
    speak(pilot, code)
    for larger in in_both_text_sizes(pilot):
        for lesson in (*all_lessons(), primer(), *jieqi_chapter().lessons):
            pilot.director.go(To.MENU)
            pilot.go(ToLesson(lesson.id))
            for card in later_cards(pilot, lesson.steps):
                card.draw(pilot.app.canvas, State.PLAIN)
            assert pilot.app.canvas.cut_short == [], (lesson.id, larger)


@in_every_language
def test_every_reference_text_fits(pilot, code):
    speak(pilot, code)
    pilot.go(To.REFERENCE)
    for larger in in_both_text_sizes(pilot):
        for topic in reference.topics():
            pilot.press(topic.title.template)
            tab_to(pilot, pilot.the(ListView))
            for article in topic.articles:
                assert article.text in [label.text for label in pilot.every(Label)]
                assert pilot.app.canvas.cut_short == [], larger
                pilot.key("down")


@pytest.mark.parametrize("seed", [0, pytest.param(1, marks=pytest.mark.real_coach)])
def test_a_monkey_breaks_nothing(pilot, tmp_path, seed):
    monkey = Monkey(pilot, tmp_path, seed)
    monkey.run(1200)
    monkey.escape()
    assert len(monkey.visits) >= 10
