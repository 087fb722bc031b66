"""A second try at a mistake, judged by the engine."""

from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.job import Job, ScoredLine, Steps
from game.coach.refutation import Refutation, refute
from game.coach.review.analysis import SECOND_LOOK, Review, no_score
from game.coach.review.grades import MoveReview
from game.engine.request import MATE
from game.rules import Game, Move

ABOUT_AS_GOOD = 0.05  # a loss of winning chances that a retry forgives


class PastMistake(NamedTuple):
    """A mistake in one of the player's games, and the move that was better."""

    game: Game  # as it stood before the mistake
    played: Move
    better: Move
    ceiling: int = MATE  # the review's score for `better`: no other move is asked to beat it

    @classmethod
    def from_review(cls, review: Review, ply: int) -> "PastMistake":
        if not (best := review.best(ply)):
            raise ValueError("that move has not been reviewed")
        return cls(review.game.copy(ply), review.game.moves[ply], best.line[0], best.score)


class Retry(Job):
    """Judges attempts to do better than a mistake. Its game stays as it was."""

    def __init__(self, adviser: Adviser, mistake: PastMistake) -> None:
        super().__init__(adviser)
        self.refutation: Refutation | None = None  # of the last attempt, if that failed
        self._mistake = mistake
        self._best: ScoredLine | None = None
        self._move: Move | None = None
        self._good: bool | None = None

    def attempt(self, move: Move) -> None:
        """Try a legal move, in place of any earlier attempt."""
        self.cancel()
        self._move, self._good, self.refutation = move, None, None
        self._steps = self._run()

    def poll(self) -> bool | None:
        """Whether the last attempt was about as good as the best move; None until that is known."""
        self._advance()
        return self._good

    def _run(self) -> Steps[None]:
        game, played, better, ceiling = self._mistake
        if self._move is None:
            return
        if self._move == better:
            self._good = True
            return
        tried = yield from self._assess_move(game, self._move, SECOND_LOOK)
        if tried and tried.score == MATE - 1:  # it has won on the spot
            self._good = True
            return
        # The better move gets the same search, so that the two scores can be compared.
        self._best = self._best or (yield from self._assess_move(game, better, SECOND_LOOK))
        if not tried or not self._best:
            raise no_score(self.adviser)
        loss = MoveReview(self._best._replace(score=min(self._best.score, ceiling)), tried).loss
        self._good = self._move != played and loss <= ABOUT_AS_GOOD
        self.refutation = None if self._good else refute(game.position, tried, self._best)
