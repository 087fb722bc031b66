"""The player's way through the lessons."""

from game.storage.files.document import Document
from game.storage.progress import Progress
from game.training.lesson_data import Chapter, Lesson, chapters
from game.training.lessons import LessonRun


def all_lessons() -> list[Lesson]:
    return [lesson for chapter in chapters() for lesson in chapter.lessons]


def lesson_after(lesson: Lesson) -> Lesson | None:
    lessons = all_lessons()
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)


class Course:
    def __init__(self, progress: Document[Progress]) -> None:
        self._progress = progress
        self._opened: Chapter | None = None

    @property
    def next_lesson(self) -> Lesson | None:
        return next((lesson for lesson in all_lessons() if not self.is_done(lesson)), None)

    @property
    def chapter(self) -> Chapter:
        """The one last opened or studied, or at first the one with the next lesson."""
        return self._opened or _chapter_of(self.next_lesson or all_lessons()[0])

    def is_done(self, lesson: Lesson) -> bool:
        return lesson.id in self._progress.value.lessons_done

    def open(self, chapter: Chapter) -> None:
        self._opened = chapter

    def begin(self, lesson: Lesson) -> LessonRun:
        self.open(_chapter_of(lesson))
        return LessonRun(lesson, lambda: self._progress.update(lambda p: p.add_lesson(lesson.id)))


def _chapter_of(lesson: Lesson) -> Chapter:
    return next(chapter for chapter in chapters() if lesson in chapter.lessons)
