"""Whether a guess that is not in the record is as good as the record's move."""

from game.coach.adviser import Adviser
from game.coach.job import Job, Steps
from game.engine.request import MATE_BOUND, Limits
from game.modes.guess.score import Credit
from game.rules import Game, Move

_LOOK = Limits(movetime_ms=300)
_AS_GOOD = 20  # hundredths of a soldier that the guess may fall short by


class GuessComparison(Job):
    def __init__(self, adviser: Adviser, game: Game, guess: Move, answer: Move) -> None:
        super().__init__(adviser)
        self.guess = guess
        self._game, self._answer = game.copy(), answer
        self._credit: Credit | None = None

    def poll(self) -> Credit | None:
        """None until it is known. Raises EngineError if it never will be."""
        self._advance()
        return self._credit

    def _run(self) -> Steps[None]:
        guess = yield from self._assess_move(self._game, self.guess, _LOOK)
        answer = yield from self._assess_move(self._game, self._answer, _LOOK)
        if not guess or not answer or guess.score < answer.score - _AS_GOOD:
            self._credit = Credit.MISSED
        elif guess.score >= max(answer.score, MATE_BOUND):
            self._credit = Credit.WINS
        else:
            self._credit = Credit.AS_GOOD
