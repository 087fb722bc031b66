"""The lessons, chapter by chapter."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.language import Phrase
from game.modes.lessons.course import Course, series_of
from game.modes.lessons.lessons import Lesson, chapters, jieqi_chapter, primer
from game.modes.lessons.widgets.lesson_cards import cover_of, draw_cover, draw_lesson
from game.profile.settings import PieceSet
from game.scenes.entry_button import EntryButton
from game.scenes.places import To, ToLesson
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
    wide_page,
)
from game.ui.scenery.panorama import Light
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.stars import StarRow
from game.ui.widgets.widget import Heading, Painted, ProgressBar, State, Widget

_CHAPTERS_WIDTH = 290
_LIGHT = Light(
    is_still=True, shade=((48, 70, 110, 110, 90), (48, 66, 120, 130, 110), (50, 70, 100, 110, 100))
)


class LearnScreen(Screen):
    """Lists the chapters on the left, and shows the lessons of the open one as cards."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._course = Course(self.app.store.progress)

    @property
    def _series(self) -> list[Lesson]:
        """The course or, while their chapter is open, the lessons on Jieqi."""
        return series_of(self._course.chapter.lessons[0])

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "jingxing", self.app.ambience, _LIGHT)
        area = wide_page(area)
        corner = Box(area.right - 680, area.y, 680, BUTTON_HEIGHT)
        yield from self.header(area, Phrase("Learn"))
        yield from self._chapters(cut_left(area, _CHAPTERS_WIDTH, 30))
        foot = cut_bottom(area, 56, 16)
        yield from self._lessons(area)
        yield from self._foot(foot)
        yield from self._other_ways(corner)

    def _chapters(self, box: Box) -> Iterator[Widget]:
        course, listed = self._course, [*chapters(), jieqi_chapter()]
        for cell, chapter in zip(grid(box, 1, len(listed), 0), listed, strict=True):
            cover, done = cover_of(chapter), sum(map(course.is_done, chapter.lessons))
            yield EntryButton(
                cell,
                chapter.title,
                partial(course.open, chapter),
                chosen=chapter is course.chapter,
                size=26,
                seal=cover.seal,
                colour=cover.colour,
                line=Phrase("{count} of {total} done", count=done, total=len(chapter.lessons)),
            )

    def _lessons(self, box: Box) -> Iterator[Widget]:
        """Two rows of cards. Where their number is odd, the chapter's cover makes it even."""
        course, lessons = self._course, self._course.chapter.lessons
        cells, due = grid(box, ceil(len(lessons) / 2), 2, 12), course.next_of(self._series)
        if len(cells) > len(lessons):
            yield Painted(cells.pop(0), partial(draw_cover, course, course.chapter))
        for cell, lesson in zip(cells, lessons, strict=True):
            face, start = partial(draw_lesson, course, lesson), self.way_to(ToLesson(lesson.id))
            yield Card(cell, lesson.title, start, chosen=lesson is due, face=face)

    def _foot(self, box: Box) -> Iterator[Widget]:
        if due := self._course.next_of(self._series):
            start = self.way_to(ToLesson(due.id))
            button = cut_right(box, 250, 24)
            yield Button(button, Phrase("Next lesson"), start, primary=True, size=21, tip=due.title)
        count, total = sum(map(self._course.is_done, self._series)), len(self._series)
        summary = Phrase("Lessons done: {count} of {total}", count=count, total=total)
        yield Heading(cut_top(box, 36, 4), summary, 22, align="left")
        yield ProgressBar(cut_top(box, 8), count / total)

    def _other_ways(self, box: Box) -> Iterator[Widget]:
        western, endings, reference = columns(box, [1.8, 1, 1])
        face = partial(_draw_primer, self._course)
        yield Card(western, primer().title, self.way_to(ToLesson(primer().id)), face=face)
        yield Button(endings, Phrase("Endings"), self.way_to(To.ENDGAMES), symbol="flag")
        yield Button(reference, Phrase("Reference"), self.way_to(To.REFERENCE), symbol="book")


def _draw_primer(course: Course, canvas: Canvas, box: Box) -> None:
    inner, lesson = inset(box, 10, 0), primer()
    canvas.piece(lesson.piece, cut_left(inner, 36).center, 36, piece_set=PieceSet.PICTURES)
    if stars := course.stars(lesson):
        StarRow(centred(cut_right(inner, 56, 6), 56, 18), stars).draw(canvas, State.PLAIN)
    canvas.text(str(lesson.title), inner, bold=True)
