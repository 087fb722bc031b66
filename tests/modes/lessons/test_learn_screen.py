from game.modes.lessons.lessons import chapters
from game.scenes.places import To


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
