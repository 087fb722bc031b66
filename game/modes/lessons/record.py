"""What is stored of the lessons: the best stars at each, and any try that was left halfway."""

from dataclasses import dataclass, field

from game.system.files.versions import JsonFormat


@dataclass
class LessonProgress:
    stars: int = 0  # the best so far
    step: int = 0  # where the unfinished try goes on, counted from 0
    slips: int = 0  # the wrong moves and hints of that try


@dataclass
class LessonsRecord:
    lessons: dict[str, LessonProgress] = field(default_factory=dict)  # by the lesson's id

    def of(self, lesson_id: str) -> LessonProgress:
        return self.lessons.get(lesson_id, LessonProgress())

    def note_try(self, lesson_id: str, stars: int, step: int = 0, slips: int = 0) -> None:
        """Note how far a try has come. The best stars are kept."""
        self.lessons[lesson_id] = LessonProgress(max(stars, self.of(lesson_id).stars), step, slips)


LESSONS_RECORD = JsonFormat("lessons", LessonsRecord, version=1)
