"""A second try at a mistake, judged by the engine."""

from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine, assess_move
from game.coach.refutation import Refutation, refute
from game.coach.review.analysis import SECOND_LOOK, Review, no_score
from game.coach.review.grades import MoveReview
from game.engine.request import MATE
from game.rules import Game, Move
from game.system.tasks import Steps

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


class RetryJudge:
    """Judges attempts to do better than a mistake. Its game stays as it was."""

    def __init__(self, adviser: Adviser, mistake: PastMistake) -> None:
        self._adviser, self._mistake = adviser, mistake
        self._best: ScoredLine | None = None  # searched once, for all the attempts

    def refute(self, move: Move) -> Steps[Refutation | None]:
        """What is wrong with a legal move, or None if it is about as good as the best."""
        adviser, (game, played, better, ceiling) = self._adviser, self._mistake
        if move == better:
            return None
        tried = yield from assess_move(adviser, game, move, SECOND_LOOK)
        if tried and tried.score == MATE - 1:  # it has won on the spot
            return None
        # The better move gets the same search, so that the two scores can be compared.
        self._best = self._best or (yield from assess_move(adviser, game, better, SECOND_LOOK))
        if not tried or not self._best:
            raise no_score(adviser)
        loss = MoveReview(self._best._replace(score=min(self._best.score, ceiling)), tried).loss
        is_good = move != played and loss <= ABOUT_AS_GOOD
        return None if is_good else refute(game.position, tried, self._best)
