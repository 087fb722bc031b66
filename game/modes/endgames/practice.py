"""The player's way through the endgames: how long the next drill is, and when one comes due."""

from collections.abc import Callable
from functools import partial
from random import Random

from game.coach.exercises.problem import PuzzleResult
from game.modes.endgames.drill import Drill
from game.modes.endgames.endgames import STEPS, Endgame, endgames
from game.modes.endgames.record import ENDGAMES_RECORD, DrillCount
from game.profile import revisits
from game.profile.progress import Progress, Revisit
from game.system.files.document import Document


class EndgamePractice:
    """The endgames as the player has drilled them. Make one wherever it is needed."""

    def __init__(self, progress: Document[Progress]) -> None:
        self._progress, self._record = progress, progress.section(ENDGAMES_RECORD)

    def drills_done(self, endgame: Endgame) -> DrillCount:
        return self._record.value.drills.get(endgame.id, DrillCount())

    def steps_done(self, endgame: Endgame) -> int:
        return min(self.drills_done(endgame).clean, STEPS)

    def is_mastered(self, endgame: Endgame) -> bool:
        return self.steps_done(endgame) == STEPS

    @property
    def next_endgame(self) -> Endgame:
        return next((each for each in endgames() if not self.is_mastered(each)), endgames()[0])

    def drill(
        self, endgame: Endgame, rng: Random, on_try: Callable[[], object] = lambda: None
    ) -> Drill:
        """A new drill that is recorded, as long as the player's next step asks.

        `on_try` is called as its first try ends.
        """
        length = endgame.lengths[min(self.steps_done(endgame), STEPS - 1)]
        on_result, on_solved = (
            partial(self._schedule, endgame, on_try),
            partial(self._count, endgame),
        )
        return Drill(endgame, length, rng, on_result, on_solved)

    def _schedule(
        self, endgame: Endgame, on_try: Callable[[], object], result: PuzzleResult
    ) -> None:
        """Unlike a puzzle, an endgame comes back even if it was never missed."""
        begun = Revisit(revisits.today())
        self._progress.update(lambda progress: progress.revisits.setdefault(endgame.key, begun))
        revisits.reschedule(self._progress, endgame.key, result is PuzzleResult.SOLVED)
        on_try()

    def _count(self, endgame: Endgame, clean: bool) -> None:
        self._record.update(lambda record: record.add_drill(endgame.id, clean))
