"""One visit to a stage of lessons, and of puzzles or endgames."""

from functools import partial
from random import Random

from game.coach.adviser import Adviser
from game.coach.exercises.problem import Problem, PuzzleResult
from game.coach.exercises.puzzle_set import Puzzle, puzzles
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import CampaignStage, Study
from game.modes.endgames.drill import Drill
from game.modes.endgames.endgames import endgame_named
from game.modes.lessons.course import lesson_named
from game.modes.lessons.lesson_run import MOST_STARS
from game.modes.lessons.lessons import Lesson
from game.modes.puzzles.puzzles import PuzzleRun

_ONE_SOLVED, _ALL_SOLVED, _ALL_AT_FIRST_TRY = range(3)  # the stars that problems give


def lessons_of(study: Study) -> list[Lesson]:
    return [lesson_named(lesson_id) for lesson_id in study.lessons]


def puzzles_of(study: Study) -> list[Puzzle]:
    by_id = {puzzle.id: puzzle for puzzle in puzzles()} if study.puzzles else {}
    return [by_id[puzzle_id] for puzzle_id in study.puzzles]


class StudyVisit:
    """What one visit asks for: `lessons`, which the `Course` records, and then `problems`.

    Those are recorded only as the stage's stars, so they leave the puzzle rating and Today alone.
    """

    def __init__(
        self,
        campaign: Campaign,
        stage: CampaignStage,
        adviser: Adviser | None = None,
        seed: float = 0,
    ) -> None:
        assert isinstance(stage.task, Study)
        self._record_try = partial(campaign.record_try, stage)
        self._has_lessons = bool(stage.task.lessons)
        self.lessons = _lessons_due(campaign, stage, stage.task)
        self.problems: list[Problem] = [
            PuzzleRun(puzzle, adviser=adviser, on_solved=self._count)
            for puzzle in puzzles_of(stage.task)
        ]
        for endgame in map(endgame_named, stage.task.endgames):
            shortest, rng = endgame.lengths[0], Random(seed)
            self.problems.append(Drill(endgame, shortest, rng, on_solved=lambda _: self._count()))

    def _count(self) -> None:
        if not self._has_lessons:  # or else the first star is theirs
            self._record_try([_ONE_SOLVED])
        if all(run.result is PuzzleResult.SOLVED for run in self.problems):
            self._record_try([_ALL_SOLVED, _ALL_AT_FIRST_TRY])
        elif all(run.solved for run in self.problems):
            self._record_try([_ALL_SOLVED])


def _lessons_due(campaign: Campaign, stage: CampaignStage, study: Study) -> list[Lesson]:
    """The lessons not yet done; else those that withhold a star; or, with none to win, all."""
    lessons = lessons_of(study)
    if len(campaign.stars(stage)) == MOST_STARS:
        return lessons
    new = [lesson for lesson in lessons if not campaign.lesson_stars(lesson.id)]
    if new or study.has_problems:
        return new
    return [lesson for lesson in lessons if campaign.lesson_stars(lesson.id) < MOST_STARS]
