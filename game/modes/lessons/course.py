"""The player's way through the lessons: the stars, the next lesson, and where a try resumes."""

from weakref import WeakKeyDictionary

from game.language import Phrase
from game.modes.lessons.lesson_run import MOST_STARS, LessonRun
from game.modes.lessons.lessons import Chapter, Lesson, chapters, jieqi_chapter, primer
from game.modes.lessons.record import LESSONS_RECORD, LessonProgress
from game.profile import activity
from game.profile.activity import Deed
from game.profile.progress import Progress
from game.system.files.document import Document

# The chapter that is open in each window. It is not stored: a new start opens at the next lesson.
_open_chapters: WeakKeyDictionary[Document[Progress], Chapter] = WeakKeyDictionary()


def all_lessons() -> list[Lesson]:
    return [lesson for chapter in chapters() for lesson in chapter.lessons]


def lesson_named(lesson_id: str) -> Lesson:
    lessons = (primer(), *all_lessons(), *jieqi_chapter().lessons)
    return next(lesson for lesson in lessons if lesson.id == lesson_id)


def series_of(lesson: Lesson) -> list[Lesson]:
    """The lessons that lead on to one another with `lesson`: the course, Jieqi's, or it alone."""
    series = (all_lessons(), jieqi_chapter().lessons)
    return next((lessons for lessons in series if lesson in lessons), [lesson])


def lesson_after(lesson: Lesson) -> Lesson | None:
    lessons = series_of(lesson)
    return next(iter(lessons[lessons.index(lesson) + 1 :]), None)


class Course:
    """The lessons as the player has done them. Make one wherever it is needed."""

    def __init__(self, progress: Document[Progress]) -> None:
        self._progress, self._record = progress, progress.section(LESSONS_RECORD)

    @property
    def next_lesson(self) -> Lesson | None:
        return self.next_of(all_lessons())

    def next_of(self, lessons: list[Lesson]) -> Lesson | None:
        """The first of them that is not done, unless a later one has been left halfway."""
        left = [lesson for lesson in lessons if not self.is_done(lesson)]
        return next(
            (lesson for lesson in left if self.step_reached(lesson)), next(iter(left), None)
        )

    @property
    def chapter(self) -> Chapter:
        """The chapter last opened or studied, or at first the one with the next lesson."""
        opened = _open_chapters.get(self._progress)
        return opened or _chapter_of(self.next_lesson or all_lessons()[0])

    def is_done(self, lesson: Lesson) -> bool:
        return self.stars(lesson) > 0

    def stars(self, lesson: Lesson) -> int:
        """The most stars that the lesson has earned so far."""
        return min(self._record.value.of(lesson.id).stars, MOST_STARS)

    def step_reached(self, lesson: Lesson) -> int:
        """The step at which the lesson resumes, counted from 0."""
        return self._unfinished_try(lesson).step

    def open(self, chapter: Chapter) -> None:
        _open_chapters[self._progress] = chapter

    def begin(self, lesson: Lesson) -> LessonRun:
        """Start a run that is recorded, from where the player left the lesson."""
        if lesson in all_lessons():
            self.open(_chapter_of(lesson))
        left = self._unfinished_try(lesson)
        return LessonRun(lesson, self._save, left.step, left.slips)

    def begin_afresh(self, lesson: Lesson) -> LessonRun:
        run = LessonRun(lesson, self._save)
        self._save(run)
        return run

    def _unfinished_try(self, lesson: Lesson) -> LessonProgress:
        """Where the last try was left. One at a step that the lesson no longer has is dropped."""
        left = self._record.value.of(lesson.id)
        return left if left.step < len(lesson.steps) else LessonProgress()

    def _save(self, run: LessonRun) -> None:
        stars = run.grade if run.finished else 0
        step, slips = (0, 0) if run.finished else (run.step_number + run.step_done, run.slips)
        self._record.update(lambda record: record.note_try(run.lesson.id, stars, step, slips))
        if run.finished:
            activity.note(self._progress, Deed.LESSON)


def describe_jieqi_lessons(progress: Document[Progress]) -> Phrase:
    """How far the player has come with them, for Jieqi's screen."""
    lessons = jieqi_chapter().lessons
    if done := sum(map(Course(progress).is_done, lessons)):
        return Phrase("{count} of {total} done", count=done, total=len(lessons))
    return Phrase("New to Jieqi? Start here")


def _chapter_of(lesson: Lesson) -> Chapter:
    return next(chapter for chapter in chapters() if lesson in chapter.lessons)
