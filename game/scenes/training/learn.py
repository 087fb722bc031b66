"""The lessons, chapter by chapter."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.scenes.places import To, ToLesson
from game.scenes.screen import Screen, page
from game.training.course import all_lessons
from game.training.lesson_data import Chapter, Lesson, chapters
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from game.ui.widgets.basic import Button, Card, Label, ProgressBar, Widget


class LearnScreen(Screen):
    def build(self, area: Box) -> Iterator[Widget]:
        area, course = page(area), self.shared.course
        yield from self.header(area, Phrase("Learn"))
        bottom, left = cut_bottom(area, 54, 20), cut_left(area, 310, 24)
        opened = course.chapter
        for cell, chapter in zip(grid(left, 1, len(chapters())), chapters(), strict=True):
            face = partial(_draw_chapter, chapter, sum(map(course.is_done, chapter.lessons)))
            choose = partial(course.open, chapter)
            yield Card(cell, chapter.title, choose, chosen=chapter is opened, face=face)
        rows = max(len(chapters()), len(opened.lessons))
        for cell, lesson in zip(grid(area, 1, rows), opened.lessons, strict=False):
            face = partial(_draw_lesson, lesson, course.is_done(lesson))
            yield Card(cell, lesson.title, self.way_to(ToLesson(lesson)), face=face)
        reference = inset(cut_left(bottom, 310, 24), 0, (54 - BUTTON_HEIGHT) / 2)
        yield Button(reference, Phrase("Reference"), self.way_to(To.REFERENCE))
        if due := course.next_lesson:
            start = self.way_to(ToLesson(due))
            yield Button(cut_right(bottom, 240, 24), Phrase("Next lesson"), start, primary=True)
        count, total = sum(map(course.is_done, all_lessons())), len(all_lessons())
        tell = Phrase("Lessons done: {count} of {total}", count=count, total=total)
        yield Label(cut_top(bottom, 30, 4), tell, theme.SMALL, theme.MUTED)
        yield ProgressBar(cut_top(bottom, 8), count / total)


def _draw_chapter(chapter: Chapter, done: int, canvas: Canvas, box: Box) -> None:
    inner, tally = inset(box, 16, 0), f"{done}/{len(chapter.lessons)}"
    canvas.text(tally, cut_right(inner, 46, 4), theme.SMALL, theme.MUTED, align="right")
    canvas.text(str(chapter.title), inner, bold=True)


def _draw_lesson(lesson: Lesson, done: bool, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 14, 6)
    canvas.piece(lesson.piece, cut_left(inner, 50, 14).center, 50)
    tick = cut_right(inner, 30)
    if done:
        canvas.icon("tick", tick.center, 24, theme.GOOD)
    canvas.text(str(lesson.title), inner, 19, bold=True)
