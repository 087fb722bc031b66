"""The player's way through the endings: how long the next drill is, and when one comes due."""

from functools import partial
from random import Random

from game.modes.endgames.drill import Drill
from game.modes.endgames.endgames import STEPS, Endgame, endings
from game.profile import days, revisits
from game.profile.progress import DrillRecord, Progress, PuzzleResult, Revisit
from game.system.files.document import Document


class EndgamePractice:
    """It keeps nothing of its own, so make one wherever it is needed."""

    def __init__(self, progress: Document[Progress]) -> None:
        self._progress = progress

    def record(self, ending: Endgame) -> DrillRecord:
        return self._progress.value.endings.get(ending.id, DrillRecord())

    def steps_done(self, ending: Endgame) -> int:
        return min(self.record(ending).clean, STEPS)

    def is_mastered(self, ending: Endgame) -> bool:
        return self.steps_done(ending) == STEPS

    @property
    def next_ending(self) -> Endgame:
        return next((each for each in endings() if not self.is_mastered(each)), endings()[0])

    def drill(self, ending: Endgame, rng: Random) -> Drill:
        length = ending.lengths[min(self.steps_done(ending), STEPS - 1)]
        on_result, on_solved = partial(self._schedule, ending), partial(self._count, ending)
        return Drill(ending, length, rng, on_result, on_solved)

    def _schedule(self, ending: Endgame, result: PuzzleResult) -> None:
        """Unlike a puzzle, an ending comes back even if it was never missed."""
        begun = Revisit(days.today())
        self._progress.update(lambda progress: progress.revisits.setdefault(ending.key, begun))
        revisits.reschedule(self._progress, ending.key, result)

    def _count(self, ending: Endgame, clean: bool) -> None:
        self._progress.update(lambda progress: progress.add_drill(ending.id, clean))
