"""A second try at a mistake, judged by the engine."""

from contextlib import suppress
from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine, assess_move
from game.coach.ideas.idea import Idea
from game.coach.reasons.losses import avoidable_loss
from game.coach.reasons.merits import find_reason
from game.coach.refutation import Refutation, refute, refute_turning
from game.coach.review.analysis import SECOND_LOOK, Review, no_score
from game.coach.review.grades import MoveReview
from game.engine.request import MATE, EngineError
from game.language import Phrase
from game.rules import Game, Move, Position
from game.system.tasks import Steps

ABOUT_AS_GOOD = 0.05  # a loss of winning chances that a retry forgives
_CLEARLY_BETTER = 50  # hundredths of a soldier


class PastMistake(NamedTuple):
    """A mistake in one of the player's games, and the move that was better."""

    game: Game  # as the player saw it before the mistake
    played: Move
    better: Move
    ceiling: int = MATE  # the review's score for `better`: no other move is asked to beat it

    @classmethod
    def from_review(cls, review: Review, ply: int) -> "PastMistake":
        if not (best := review.best(ply)):
            raise ValueError("that move has not been reviewed")
        played = review.game.moves[ply].revealing(())
        return cls(review.view(ply), played, best.line[0], best.score)

    @classmethod
    def from_stored(cls, fen: str, played: str, better: str) -> "PastMistake | None":
        """The mistake in that position, with its moves in ICCS, or None if it makes no sense."""
        try:
            mistake = cls(Game(fen), Move.from_iccs(played), Move.from_iccs(better))
        except ValueError:
            return None
        moves = {mistake.played, mistake.better}
        return mistake if len(moves) == 2 and moves <= set(mistake.game.legal_moves()) else None


class RetryJudge:
    """Judges attempts to do better than a mistake. Its game stays as it was."""

    def __init__(self, adviser: Adviser, mistake: PastMistake) -> None:
        self._adviser, self._mistake = adviser, mistake
        self._lines: dict[Move, ScoredLine | None] = {}  # each is searched once

    def refute(self, move: Move) -> Steps[Refutation | None]:
        """What is wrong with a legal move, or None if it is about as good as the best."""
        game, played, better, ceiling = self._mistake
        if move == better:
            return None
        tried = yield from self._line_of(move)
        if tried and tried.score == MATE - 1:  # it has won on the spot
            return None
        # The better move gets the same search, so that the two scores can be compared.
        best = yield from self._line_of(better)
        if not tried or not best:
            raise no_score(self._adviser)
        loss = MoveReview(best._replace(score=min(best.score, ceiling)), tried).loss
        is_good = move != played and loss <= ABOUT_AS_GOOD
        if not is_good and game.position.turns_piece(move):
            return (yield from refute_turning(game.position, tried, best))
        return None if is_good else refute(game.position, tried, best)

    def explain(self, move: Move) -> Steps[Idea | None]:
        """Why an accepted move is right: what it achieves, and what it avoids.

        None if the engine fails, which does not make the move any less right.
        """
        game, found, mistake = self._mistake.game, None, None
        with suppress(EngineError):
            found = yield from self._line_of(move)
            mistake = yield from self._line_of(self._mistake.played)
        if not found:
            return None
        avoided = _harm_avoided(game.position, found, mistake) if mistake else None
        if idea := (yield from find_reason(game, found)):
            return idea.adding(avoided)
        if avoided:
            return Idea(avoided)
        if mistake and found.score - mistake.score >= _CLEARLY_BETTER:
            return Idea(Phrase("It keeps a better position than the move in the game did."))
        return Idea(Phrase("The coach found no move that is clearly better."))

    def _line_of(self, move: Move) -> Steps[ScoredLine | None]:
        if not self._lines.get(move):
            game = self._mistake.game
            self._lines[move] = yield from assess_move(self._adviser, game, move, SECOND_LOOK)
        return self._lines[move]


def _harm_avoided(position: Position, found: ScoredLine, mistake: ScoredLine) -> Phrase | None:
    """The mate or the loss of a piece that is in the mistake's line, and not in the one found."""
    if found.is_mated:
        return None
    if mistake.is_mated:
        return Phrase("The move in the game allowed mate.")
    if not (loss := avoidable_loss(position, mistake, found)):
        return None
    piece = position.after(mistake.line[0]).board[loss.points[0]]
    return Phrase("The move in the game lost the {piece}.", piece=piece)
