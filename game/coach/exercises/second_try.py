"""A mistake from the player's own game, set up again until they find a good move."""

from game.bot import EngineError
from game.coach.adviser import Adviser
from game.coach.exercises.exercise import Feedback
from game.coach.exercises.past_mistake import PastMistake, Retry
from game.coach.exercises.problem import (
    OnResult,
    Problem,
    PuzzleResult,
    Solution,
    ideas_in,
    name_ideas,
    ranked_ideas,
    refutation_feedback,
)
from game.coach.job import ScoredLine
from game.language import Phrase
from game.rules import Game, Move


class SecondTry(Problem):
    """The problem of finding a better move than a past mistake."""

    def __init__(
        self, adviser: Adviser, mistake: PastMistake, on_result: OnResult = lambda result: None
    ) -> None:
        super().__init__(mistake.game.position, on_result)
        self.mistake = mistake
        self._judge = Retry(adviser, mistake)
        self._being_judged: Move | None = None

    @property
    def task(self) -> Phrase:
        return Phrase("The red arrow is the move that was played. Find a better one.")

    @property
    def wants_move(self) -> bool:
        return not self.over and not self._being_judged

    def attempt(self, move: Move) -> None:
        self._being_judged = move
        self._judge.attempt(move)

    def hint(self) -> Move:
        self._report(PuzzleResult.HINTED)
        return self.mistake.better

    def poll(self) -> Feedback | None:
        move = self._being_judged
        try:
            if not move or self._judge.poll() is None:
                return None
        except EngineError:
            self._being_judged = None
            raise
        self._being_judged = None
        if refutation := self._judge.refutation:
            self._report(PuzzleResult.MISSED)
            return refutation_feedback(refutation)
        self.position, self.solved = self.position.after(move), True
        self._report(PuzzleResult.SOLVED)
        self.ideas = ranked_ideas(ideas_in(self.start, [move]))
        praise, idea = Phrase("Yes, that is a good move."), name_ideas(self.ideas)
        return Feedback(True, praise, detail=idea, reward=True)

    def close(self) -> None:
        super().close()
        self._being_judged = None
        self._judge.cancel()

    def _ahead(self) -> tuple[Game, ScoredLine]:
        return self.mistake.game, ScoredLine(0, (self.mistake.better,))

    def _solution(self) -> Solution:
        line = (self.mistake.better,)
        return Solution(line, name_ideas(ideas_in(self.start, line)))
