from game.modes.lessons.lessons import chapters


def test_learn_stays_at_the_chapter_that_was_open(pilot):
    chapter = chapters()[4]
    pilot.press("Learn")
    pilot.press(chapter.title.template)
    pilot.press(chapter.lessons[1].title.template)
    pilot.key("escape")
    assert pilot.button(chapter.title.template).chosen
    pilot.key("escape")
    pilot.press("Learn")
    assert pilot.button(chapter.title.template).chosen


def test_a_new_start_opens_at_the_chapter_of_the_next_lesson(launch):
    pilot = launch()
    pilot.press("Learn")
    pilot.press(chapters()[4].title.template)
    pilot = launch()
    pilot.press("Learn")
    assert pilot.button(chapters()[0].title.template).chosen
