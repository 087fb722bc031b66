"""What the coach says of each reviewed move. It takes the rules' time, and none of the engine's."""

from typing import NamedTuple

from game.coach.assess import LIKELY_WIN
from game.coach.explain import explain_outcome
from game.coach.ideas.faults import find_fault
from game.coach.ideas.idea import Idea, joined
from game.coach.ideas.material import far_trade
from game.coach.ideas.reasons import find_reason
from game.coach.review.analysis import Review
from game.coach.review.grades import HOPELESS, MoveReview
from game.coach.tablebase_advice import (
    likely_move,
    result_sentence,
    sure_verdict,
    thrown_away,
    unsure_sentence,
)
from game.language import Phrase
from game.rules import Game
from game.rules.position import follow
from game.system.tasks import Steps


class Comment(NamedTuple):
    """What the coach says of one reviewed move.

    The ideas' points are those of the position after the move that was played.
    """

    played: Idea | None  # what the move does, or what is wrong with it
    better: Idea | None = None  # what a better move would have done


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
        self._comments[ply] = reviewed, (yield from _comment(game, reviewed))


def _comment(game: Game, reviewed: MoveReview) -> Steps[Comment]:
    after = game.after(reviewed.played.line[0])
    if after.outcome() or not (result := (yield from _result_in_words(after))):
        return (yield from _by_the_lines(game, reviewed))
    if (yield from _result_in_words(game)):
        return Comment(Idea(_by_the_tables(reviewed, result)))
    # The move enters an ending. The lines say what it wins or loses, and the tables the rest.
    score = max(-HOPELESS, min(reviewed.played.score, HOPELESS))
    unmated = reviewed._replace(played=reviewed.played._replace(score=score))
    idea, better = yield from _by_the_lines(game, unmated)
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
    move = reviewed.played.line[0]

    def after_the_move(idea: Idea | None) -> Idea | None:
        return idea and idea._replace(points=tuple(follow(point, move) for point in idea.points))

    if not reviewed.grade.is_fault:
        return Comment(after_the_move((yield from find_reason(game, reviewed.played))))
    after = game.after(move)
    if not reviewed.refutation and (outcome := after.outcome()):
        return Comment(Idea(explain_outcome(after, outcome)))
    # Where a piece or a mate is at stake, anything else would only hide the point.
    fault = yield from find_fault(game, reviewed.played)
    if fault and fault.gain and far_trade(game.position, reviewed.best.line).gain <= fault.gain + 1:
        fault = None  # the best move loses as much, so that is not what is wrong
    if _is_concrete(fault):
        return Comment(fault)
    better = after_the_move((yield from find_reason(game, reviewed.best)))
    return Comment(None if _is_concrete(better) else fault, better)


def _is_concrete(idea: Idea | None) -> bool:
    return bool(idea and (idea.gain or idea.mate))
