"""The lessons, chapter by chapter."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.modes.lessons.course import Course, all_lessons
from game.modes.lessons.lesson_run import MOST_STARS, STAR_RULE
from game.modes.lessons.lessons import Chapter, Lesson, chapters, primer
from game.profile.settings import PieceSet
from game.scenes.places import To, ToLesson
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.draw import theme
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
)
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.stars import StarRow
from game.ui.widgets.widget import Label, ProgressBar, State, Widget


class LearnScreen(Screen):
    """Lists the chapters on the left, and the lessons of the open one on the right."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._course = Course(self.app.store.progress)

    def build(self, area: Box) -> Iterator[Widget]:
        area, course = page(area), self._course
        shortcut = Box(area.right - 320, area.y, 320, BUTTON_HEIGHT)
        yield from self.header(area, Phrase("Learn"))
        face = partial(_draw_primer, course)
        yield Card(shortcut, primer().title, self.way_to(ToLesson(primer().id)), face=face)
        bottom, left = cut_bottom(area, 54, 20), cut_left(area, 310, 24)
        opened = course.chapter
        for cell, chapter in zip(grid(left, 1, len(chapters())), chapters(), strict=True):
            face = partial(_draw_chapter, course, chapter)
            choose = partial(course.open, chapter)
            yield Card(cell, chapter.title, choose, chosen=chapter is opened, face=face)
        yield Label(cut_bottom(area, 22, 8), STAR_RULE, theme.SMALL, theme.MUTED)
        rows = max(len(chapters()), len(opened.lessons))
        for cell, lesson in zip(grid(area, 1, rows), opened.lessons, strict=False):
            face = partial(_draw_lesson, course, lesson)
            yield Card(cell, lesson.title, self.way_to(ToLesson(lesson.id)), face=face)
        endings, reference = columns(inset(cut_left(bottom, 310, 24), 0, 4), 2)
        yield Button(endings, Phrase("Endings"), self.way_to(To.ENDGAMES))
        yield Button(reference, Phrase("Reference"), self.way_to(To.REFERENCE))
        if due := course.next_lesson:
            start = self.way_to(ToLesson(due.id))
            yield Button(cut_right(bottom, 240, 24), Phrase("Next lesson"), start, primary=True)
        count, total = sum(map(course.is_done, all_lessons())), len(all_lessons())
        summary = Phrase("Lessons done: {count} of {total}", count=count, total=total)
        yield Label(cut_top(bottom, 30, 4), summary, theme.SMALL, theme.MUTED)
        yield ProgressBar(cut_top(bottom, 8), count / total)


def _draw_chapter(course: Course, chapter: Chapter, canvas: Canvas, box: Box) -> None:
    inner, lessons = inset(box, 16, 0), chapter.lessons
    tallies = cut_right(inner, 76, 4)
    done, stars = sum(map(course.is_done, lessons)), sum(map(course.stars, lessons))
    for drop, icon, colour, count, total in (
        (-13, "tick", theme.GOOD, done, len(lessons)),
        (13, "star", theme.GOLD, stars, MOST_STARS * len(lessons)),
    ):
        row = tallies.move(0, drop)
        canvas.icon(icon, cut_right(row, 16, 6).center, 16, colour if count else theme.DISABLED)
        canvas.text(f"{count}/{total}", row, theme.SMALL, theme.MUTED, align="right")
    canvas.text(str(chapter.title), inner, bold=True)


def _draw_lesson(course: Course, lesson: Lesson, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 14, 6)
    canvas.piece(lesson.piece, cut_left(inner, 50, 14).center, 50)
    stars = centred(cut_right(inner, 88, 14), 88, 28)
    StarRow(stars, course.stars(lesson)).draw(canvas, State.PLAIN)
    if step := course.step_reached(lesson):
        place = Phrase("Step {number} of {total}", number=step + 1, total=len(lesson.steps))
        canvas.text(str(place), cut_right(inner, 130), theme.SMALL, theme.GOLD, align="right")
    canvas.text(str(lesson.title), inner, 19, bold=True)


def _draw_primer(course: Course, canvas: Canvas, box: Box) -> None:
    inner, lesson = inset(box, 10, 0), primer()
    canvas.piece(lesson.piece, cut_left(inner, 36).center, 36, piece_set=PieceSet.PICTURES)
    if stars := course.stars(lesson):
        StarRow(centred(cut_right(inner, 56, 6), 56, 18), stars).draw(canvas, State.PLAIN)
    canvas.text(str(lesson.title), inner, bold=True)
