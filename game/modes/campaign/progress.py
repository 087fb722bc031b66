"""How far the player has come: the stars won, the stages that are open, and what is next."""

from collections.abc import Collection

from game.language import Phrase
from game.modes.campaign.record import CAMPAIGN_RECORD
from game.modes.campaign.stages import (
    STARS_A_STAGE,
    CampaignStage,
    Fight,
    Study,
    chapters,
    stage_named,
    stages,
)
from game.modes.lessons.record import LESSONS_RECORD
from game.profile import activity
from game.profile.activity import Deed
from game.profile.progress import Progress
from game.profile.unlocks import Unlock, next_unlock
from game.system.files.document import Document


class Campaign:
    """The campaign as the player has played it. Make one wherever it is needed."""

    def __init__(self, progress: Document[Progress]) -> None:
        self._progress = progress
        self._record = progress.section(CAMPAIGN_RECORD)
        self._lessons = progress.section(LESSONS_RECORD)

    @property
    def stars_won(self) -> int:
        return sum(len(self.stars(stage)) for stage in stages())

    @property
    def stars_possible(self) -> int:
        return STARS_A_STAGE * len(stages())

    @property
    def next_stage(self) -> CampaignStage | None:
        """The head of the path or, after the last battle, the first stage with a star to win."""
        unfinished = (stage for stage in stages() if len(self.stars(stage)) < STARS_A_STAGE)
        return next(iter(stages()[self._head_index() :]), None) or next(unfinished, None)

    @property
    def stages_reached(self) -> tuple[CampaignStage, ...]:
        """The path as far as its head, with any stages that a battle has skipped."""
        return stages()[: self._head_index() + 1]

    @property
    def next_unlock(self) -> Unlock | None:
        return next_unlock(self.stars_won)

    def skirmish_title(self, stage_id: str) -> Phrase | None:
        stage = stage_named(stage_id)
        return stage.title if stage and not stage.is_battle else None

    def stars(self, stage: CampaignStage) -> frozenset[int]:
        """Which of the stage's three stars are won, counted from 0."""
        won = {*self._record.value.stars.get(stage.id, []), *self._stars_from_lessons(stage)}
        return frozenset(won.intersection(range(STARS_A_STAGE)))

    def is_passed(self, stage: CampaignStage) -> bool:
        """Whether the path goes on beyond the stage."""
        if isinstance(stage.task, Fight) and stage.task.win_or_lose:
            return stage.id in self._record.value.stars
        return bool(self.stars(stage))

    def is_open(self, stage: CampaignStage) -> bool:
        """Whether it can be played. A chapter's last battle always can, as a way to skip ahead."""
        if self.is_passed(stage) or any(stage is chapter.stages[-1] for chapter in chapters()):
            return True
        return stage in self.stages_reached

    def stage_after(self, stage: CampaignStage) -> CampaignStage | None:
        """Where to go on from `stage`: the first beyond it that is open and not yet passed."""
        later = stages()[stages().index(stage) + 1 :]
        ahead = next((each for each in later if not self.is_passed(each)), None)
        return ahead if ahead in self.stages_reached else self.next_stage

    def record_try(self, stage: CampaignStage, stars: Collection[int]) -> None:
        """Note a try that won `stars`. Earlier stars are kept."""
        self._record.update(lambda record: record.add_stars(stage.id, stars))

    def note_cleared(self) -> None:
        """Count a stage that has just been cleared towards today's goals."""
        activity.note(self._progress, Deed.STAGE)

    def has_seen(self, name: str) -> bool:
        """Whether the scene, the unlock or the briefing of that name has been shown."""
        return name in self._record.value.seen

    def note_seen(self, name: str) -> None:
        self._record.update(lambda record: record.add_seen(name))

    def lesson_stars(self, lesson_id: str) -> int:
        """The best stars at a lesson, without loading any lesson."""
        return self._lessons.value.of(lesson_id).stars

    def _stars_from_lessons(self, stage: CampaignStage) -> range:
        """The stars for its lessons, wherever done. If problems follow, only the first star."""
        if not isinstance(stage.task, Study):
            return range(0)
        worst = min(map(self.lesson_stars, stage.task.lessons), default=0)
        return range(min(worst, 1) if stage.task.has_problems else worst)

    def _head_index(self) -> int:
        """The index of the first stage not passed, beyond the last chapter whose battle is won."""
        path, start = stages(), 0
        for chapter in chapters():
            if self.is_passed(chapter.stages[-1]):
                start = path.index(chapter.stages[-1]) + 1
        return next((n for n in range(start, len(path)) if not self.is_passed(path[n])), len(path))
