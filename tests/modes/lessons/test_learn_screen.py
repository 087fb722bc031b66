from collections import Counter

from game.modes.lessons.lessons import chapters, primer
from game.modes.lessons.record import LESSONS_RECORD
from game.scenes.places import To
from game.ui.widgets.buttons import Button, Card


def test_learn_stays_at_the_chapter_that_was_open(pilot):
    chapter = chapters()[4]
    pilot.go(To.LEARN)
    pilot.press(chapter.title.template)
    pilot.press(chapter.lessons[1].title.template)
    pilot.key("escape")
    assert pilot.button(chapter.title.template).chosen
    pilot.key("escape")
    pilot.go(To.LEARN)
    assert pilot.button(chapter.title.template).chosen


def test_a_new_start_opens_at_the_chapter_of_the_next_lesson(launch):
    pilot = launch()
    pilot.go(To.LEARN)
    pilot.press(chapters()[4].title.template)
    pilot = launch()
    pilot.go(To.LEARN)
    assert pilot.button(chapters()[0].title.template).chosen


def test_each_lessons_card_shows_its_piece_and_its_first_position(pilot):
    pilot.go(To.LEARN)
    for chapter in chapters():
        pilot.press(chapter.title.template)
        expected = Counter([primer().piece])
        for lesson in chapter.lessons:
            position = lesson.steps[0].start.position
            expected.update([lesson.piece, *(piece for _, piece in position.pieces())])
        assert Counter(piece for piece, *_ in pilot.drawn("piece")) == expected


def test_the_next_lesson_is_marked_and_is_the_one_red_button(pilot):
    first, second, *_ = chapters()[0].lessons
    record = pilot.app.store.progress.section(LESSONS_RECORD)
    record.update(lambda it: it.note_try(first.id, 2))
    pilot.go(To.LEARN)
    assert [card.label for card in pilot.every(Card) if card.chosen] == [second.title]
    assert [str(it.label) for it in pilot.every(Button) if it.primary] == ["Next lesson"]
