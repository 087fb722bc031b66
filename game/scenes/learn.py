"""The lessons, chapter by chapter."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from game.language import Phrase
from game.scenes.lesson import LessonScreen
from game.scenes.menu_art import Card
from game.scenes.screen import Screen, page
from game.training.lessons import Chapter, Lesson, chapters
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
from game.ui.widgets.basic import Button, Label, ProgressBar, Widget

if TYPE_CHECKING:
    from game.scenes.director import Director


@dataclass
class ChapterCard(Card):
    tally: str = ""

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        inner = inset(box, 16, 0)
        canvas.text(self.tally, cut_right(inner, 46, 4), theme.SMALL, theme.MUTED, align="right")
        canvas.text(str(self.label), inner, bold=True)


@dataclass
class LessonCard(Card):
    done: bool = False

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        inner = inset(box, 14, 6)
        canvas.piece(self.pieces[0], cut_left(inner, 50, 14).center, 50)
        tick = cut_right(inner, 30)
        if self.done:
            canvas.icon("tick", tick.center, 24, theme.GOOD)
        canvas.text(str(self.label), inner, 19, bold=True)


class Learn(Screen):
    def __init__(self, go: "Director") -> None:
        super().__init__(go)
        self.lessons = [lesson for chapter in chapters() for lesson in chapter.lessons]
        self.resume()

    def resume(self) -> None:
        self.done = set(self.app.store.progress.value.lessons_done)
        self.next = next((lesson for lesson in self.lessons if lesson.id not in self.done), None)

    @property
    def chapter(self) -> Chapter:
        """The one last opened or studied, or at first the one with the next lesson."""
        due = (chapter for chapter in chapters() if self.next in chapter.lessons)
        return self.go.open_chapter or next(due, chapters()[0])

    def start(self, lesson: Lesson) -> None:
        self.app.push(LessonScreen(self.go, self.lessons[self.lessons.index(lesson) :]))

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Learn"))
        bottom, left = cut_bottom(area, 54, 20), cut_left(area, 310, 24)
        for cell, chapter in zip(grid(left, 1, len(chapters())), chapters(), strict=True):
            tally = (
                f"{sum(each.id in self.done for each in chapter.lessons)}/{len(chapter.lessons)}"
            )
            choose, chosen = (
                partial(setattr, self.go, "open_chapter", chapter),
                chapter is self.chapter,
            )
            yield ChapterCard(cell, chapter.title, choose, chosen=chosen, tally=tally)
        rows = max(len(chapters()), len(self.chapter.lessons))
        for cell, lesson in zip(grid(area, 1, rows), self.chapter.lessons, strict=False):
            start, done = partial(self.start, lesson), lesson.id in self.done
            yield LessonCard(cell, lesson.title, start, pieces=[lesson.piece], done=done)
        reference = inset(cut_left(bottom, 310, 24), 0, (54 - BUTTON_HEIGHT) / 2)
        yield Button(reference, Phrase("Reference"), self.go.reference)
        if self.next:
            start = partial(self.start, self.next)
            yield Button(cut_right(bottom, 240, 24), Phrase("Next lesson"), start, primary=True)
        count, total = sum(lesson.id in self.done for lesson in self.lessons), len(self.lessons)
        tell = Phrase("Lessons done: {count} of {total}", count=count, total=total)
        yield Label(cut_top(bottom, 30, 4), tell, theme.SMALL, theme.MUTED)
        yield ProgressBar(cut_top(bottom, 8), count / total)
