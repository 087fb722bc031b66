"""The player's way through the lessons."""

from game.modes.lessons.lesson_run import MOST_STARS, LessonRun
from game.modes.lessons.lessons import Chapter, Lesson, chapters, primer
from game.profile.progress import LessonRecord, Progress
from game.system.files.document import Document


def all_lessons() -> list[Lesson]:
    return [lesson for chapter in chapters() for lesson in chapter.lessons]


def lesson_named(lesson_id: str) -> Lesson:
    return next(lesson for lesson in (primer(), *all_lessons()) if lesson.id == lesson_id)


def lesson_after(lesson: Lesson) -> Lesson | None:
    if lesson is primer():
        return None
    lessons = all_lessons()
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)


class Course:
    def __init__(self, progress: Document[Progress]) -> None:
        self._progress = progress
        self._opened: Chapter | None = None

    @property
    def next_lesson(self) -> Lesson | None:
        """The first that is not done, unless a later one has been left halfway."""
        left = [lesson for lesson in all_lessons() if not self.is_done(lesson)]
        return next(
            (lesson for lesson in left if self.step_reached(lesson)), next(iter(left), None)
        )

    @property
    def chapter(self) -> Chapter:
        """The one last opened or studied, or at first the one with the next lesson."""
        return self._opened or _chapter_of(self.next_lesson or all_lessons()[0])

    def is_done(self, lesson: Lesson) -> bool:
        return self.stars(lesson) > 0

    def stars(self, lesson: Lesson) -> int:
        """The best so far. A lesson that was done before there were stars has one."""
        done = int(lesson.id in self._progress.value.lessons_done)
        return max(done, min(self._record(lesson).stars, MOST_STARS))

    def step_reached(self, lesson: Lesson) -> int:
        """Where it resumes, counted from 0."""
        return self._unfinished_try(lesson).step

    def open(self, chapter: Chapter) -> None:
        self._opened = chapter

    def begin(self, lesson: Lesson) -> LessonRun:
        """From where the player left it."""
        if lesson is not primer():
            self.open(_chapter_of(lesson))
        left = self._unfinished_try(lesson)
        return LessonRun(lesson, self._keep, left.step, left.slips)

    def begin_afresh(self, lesson: Lesson) -> LessonRun:
        run = LessonRun(lesson, self._keep)
        self._keep(run)
        return run

    def _record(self, lesson: Lesson) -> LessonRecord:
        return self._progress.value.lessons.get(lesson.id, LessonRecord())

    def _unfinished_try(self, lesson: Lesson) -> LessonRecord:
        """A try at a step that the lesson no longer has is dropped."""
        record = self._record(lesson)
        return record if record.step < len(lesson.steps) else LessonRecord()

    def _keep(self, run: LessonRun) -> None:
        lesson, stars = run.lesson, run.grade if run.finished else 0
        step, slips = (0, 0) if run.finished else (run.step_number + run.step_done, run.slips)

        def change(progress: Progress) -> None:
            best = max(stars, progress.lessons.get(lesson.id, LessonRecord()).stars)
            progress.lessons[lesson.id] = LessonRecord(best, step, slips)
            if stars and lesson is not primer():
                progress.add_lesson(lesson.id)

        self._progress.update(change)


def _chapter_of(lesson: Lesson) -> Chapter:
    return next(chapter for chapter in chapters() if lesson in chapter.lessons)
