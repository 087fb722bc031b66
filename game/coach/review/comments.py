"""What the coach says of each reviewed move. It takes the rules' time, and none of the engine's."""

from typing import NamedTuple

from game.coach.assess import LIKELY_WIN
from game.coach.explain import explain_outcome
from game.coach.ideas.idea import Idea, joined
from game.coach.reasons.faults import find_fault, find_slowness, find_strong_answer
from game.coach.reasons.losses import allows_mate, avoidable_loss
from game.coach.reasons.merits import find_reason
from game.coach.review.analysis import Review
from game.coach.review.grades import HOPELESS, Grade, MoveReview
from game.coach.tablebase_advice import (
    likely_move,
    result_sentence,
    sure_verdict,
    thrown_away,
    unsure_sentence,
)
from game.language import Phrase
from game.rules import Game, Move
from game.rules.position import follow
from game.system.tasks import Steps


class Comment(NamedTuple):
    """What the coach says of one reviewed move.

    The ideas' points are those of the position after the move that was played.
    """

    played: Idea | None  # what the move does, or what is wrong with it
    better: Idea | None = None  # what a better move would have done
    answer: Idea | None = None  # what the opponent's reply does, if that is what is wrong


class Commentary:
    """Follows a review, and speaks of a move again whenever its grade or lines change."""

    def __init__(self, review: Review) -> None:
        self._review = review
        self._comments: dict[int, tuple[MoveReview, Comment]] = {}

    def on(self, ply: int) -> Comment | None:
        """The comment on the move at `ply`, or None if it is not written or is out of date."""
        reviewed, comment = self._comments.get(ply, (None, None))
        return comment if reviewed == self._review.moves[ply] else None

    def first_missing(self, plies: list[int]) -> int | None:
        """The first of these plies that has been reviewed, and lacks a comment."""
        return next((ply for ply in plies if self._review.moves[ply] and not self.on(ply)), None)

    def write(self, ply: int) -> Steps[None]:
        """Work out the comment on the move at `ply`."""
        reviewed, game = self._review.moves[ply], self._review.game.copy(ply)
        assert reviewed
        self._comments[ply] = reviewed, (yield from comment_on(game, reviewed))


def comment_on(game: Game, reviewed: MoveReview) -> Steps[Comment]:
    """The comment on a move that was played in `game`."""
    after = game.after(reviewed.played.line[0])
    if after.outcome() or not (result := (yield from _result_in_words(after))):
        return (yield from _by_the_lines(game, reviewed))
    if (yield from _result_in_words(game)):
        return Comment(Idea(_by_the_tables(reviewed, result)))
    # The move enters an ending. The lines say what it wins or loses, and the tables the rest.
    score = max(-HOPELESS, min(reviewed.played.score, HOPELESS))
    unmated = reviewed._replace(played=reviewed.played._replace(score=score))
    idea, better, _ = yield from _by_the_lines(game, unmated)
    return Comment(idea.adding(result) if idea else Idea(result), better)


def _result_in_words(game: Game) -> Steps[Phrase | None]:
    if result := (yield from sure_verdict(game)):
        return result_sentence(result)
    return unsure_sentence(likely[1]) if (likely := likely_move(game)) else None


def _by_the_tables(reviewed: MoveReview, result: Phrase) -> Phrase:
    # With an uncertain win on either side of the move, nothing is known to be thrown away.
    is_certain = LIKELY_WIN not in (abs(reviewed.best.score), abs(reviewed.played.score))
    if reviewed.grade.is_fault and is_certain:
        return joined(thrown_away(was_won=reviewed.best.score > 0), result)
    if reviewed.delays_a_mate:
        return joined(result, Phrase("There was a quicker win."))
    return result


def _by_the_lines(game: Game, reviewed: MoveReview) -> Steps[Comment]:
    played, best, move = reviewed.played, reviewed.best, reviewed.played.line[0]
    if move == best.line[0] or reviewed.grade is Grade.BOOK:
        return Comment(_after(move, (yield from find_reason(game, played))))
    after = game.after(move)
    if reviewed.grade.is_fault and not reviewed.refutation and (outcome := after.outcome()):
        return Comment(Idea(explain_outcome(after, outcome)))
    better = None if best.is_mated else _after(move, (yield from find_reason(game, best)))
    if reviewed.grade.is_fault:
        if fault := (yield from find_fault(game, played, best, better)):
            # Where a piece, a mate or a bad habit is at stake, more would only hide the point.
            return Comment(fault, None if is_a_loss(fault, reviewed) or fault.term else better)
        if answer := (yield from find_strong_answer(game, played, best)):
            return Comment(None, better, answer)
        slowness = yield from find_slowness(game, played, best)
        return Comment(slowness, None if slowness and slowness.term else better)
    # A loss that is too small for a grade is still no thing to praise.
    mate = None if best.is_mated else allows_mate(game.position, played)
    if loss := mate or avoidable_loss(game.position, played, best):
        return Comment(loss)
    merit = _after(move, (yield from find_reason(game, played)))
    is_enough = merit and merit.lesson and not reviewed.delays_a_mate
    return Comment(merit, None if is_enough else better)


def is_a_loss(idea: Idea | None, reviewed: MoveReview) -> bool:
    """Whether `idea` says that the move loses material, or allows a mate."""
    return bool(idea and (idea.gain < 0 or (idea.mate and reviewed.played.is_mated)))


def _after(move: Move, idea: Idea | None) -> Idea | None:
    """`idea`, ringing the same pieces once `move` is played, but for one that it takes."""
    if not idea:
        return None
    return idea._replace(points=tuple(follow(at, move) for at in idea.points if at != move.target))
