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
