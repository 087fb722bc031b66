"""Every shape of Learn's chapters, and of the reference's topics."""

from collections.abc import Iterator

from game.modes.lessons.lessons import chapters, jieqi_chapter
from game.modes.lessons.reference import topics
from game.scenes.places import To
from tools.pilot import Pilot


def every_chapter(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.LEARN)
    for number, chapter in enumerate([*chapters()[1:], jieqi_chapter()], 2):
        pilot.press(chapter.title.template)
        yield f"learn-chapter-{number}"
    pilot.press(chapters()[0].title.template)


def every_topic(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.REFERENCE)
    for topic in topics()[1:]:
        pilot.press(topic.title.template)
        pilot.scene.focus = pilot.scene.list
        pilot.key("end")
        yield f"reference-{topic.title.template.lower()}"


STOPS = (every_chapter, every_topic)
