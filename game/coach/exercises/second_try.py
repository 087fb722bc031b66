"""A mistake from the player's own game, set up again until they find a good move."""

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.exercises.exercise import Feedback
from game.coach.exercises.past_mistake import PastMistake, RetryJudge
from game.coach.exercises.problem import (
    OnResult,
    Problem,
    ProblemKind,
    PuzzleResult,
    Solution,
    ideas_in,
    name_ideas,
    ranked_ideas,
    refutation_feedback,
)
from game.language import Phrase
from game.rules import Game, Move
from game.rules.position import follow
from game.system.tasks import SlicedTask, Steps, Task


class SecondTry(Problem):
    """The problem of finding a better move than a past mistake."""

    kind = ProblemKind.SECOND_TRY

    def __init__(
        self, adviser: Adviser, mistake: PastMistake, on_result: OnResult = lambda result: None
    ) -> None:
        super().__init__(mistake.game.position, on_result)
        self.mistake = mistake
        self._judge = RetryJudge(adviser, mistake)

    @property
    def task(self) -> Phrase:
        if self.solved:
            return Phrase("You found a better move.")
        return Phrase("The red arrow is the move that was played. Find a better one.")

    def attempt(self, move: Move) -> Task[Feedback]:
        self.work = SlicedTask(self._feedback_on(move))
        return self.work

    def hint(self) -> Move:
        self._report(PuzzleResult.HINTED)
        return self.mistake.better

    def _feedback_on(self, move: Move) -> Steps[Feedback]:
        if refutation := (yield from self._judge.refute(move)):
            self._report(PuzzleResult.MISSED)
            return refutation_feedback(refutation)
        why = yield from self._judge.explain(move)
        self.position, self.solved = self.position.after(move), True
        self._report(PuzzleResult.SOLVED)
        self.ideas = ranked_ideas(ideas_in(self.start, [move]))
        praise = Phrase("Yes, that is a good move.")
        detail = why.words if why else name_ideas(self.ideas)
        points = tuple(follow(point, move) for point in why.points) if why else ()
        return Feedback(True, praise, detail=detail, reward=True, points=points)

    def _ahead(self) -> tuple[Game, ScoredLine]:
        return self.mistake.game, ScoredLine(0, (self.mistake.better,))

    def _solution(self) -> Solution:
        line = (self.mistake.better,)
        return Solution(line, name_ideas(ideas_in(self.start, line)))
