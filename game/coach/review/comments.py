"""What the coach says of each reviewed move. It takes the rules' time, and none of the engine's."""

from typing import NamedTuple

from game.coach.assess import LIKELY_WIN
from game.coach.explain import explain_outcome
from game.coach.ideas.idea import Idea, joined
from game.coach.reasons.faults import SMALL_FAULT, find_fault
from game.coach.reasons.losses import allows_mate, loss_in_line
from game.coach.reasons.merits import find_reason
from game.coach.reasons.outlook import with_outlook, with_standing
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
from game.rules import Game, Move
from game.rules.position import follow
from game.system.tasks import Steps

AS_GOOD = 20  # hundredths of a soldier: the engine cannot tell closer moves apart


class Comment(NamedTuple):
    """What the coach says of one reviewed move.

    The ideas' points are those of the position after the move that was played.
    """

    played: Idea | None  # what the move does, or what is wrong with it
    better: Idea | None = None  # what a better move would have done
    names_better: bool = False  # whether the card is to give the better move

    @property
    def ideas(self) -> list[Idea]:
        return [idea for idea in (self.played, self.better) if idea]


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
        reviewed, game = self._review.moves[ply], self._review.view(ply)
        assert reviewed
        self._comments[ply] = reviewed, (yield from comment_on(game, reviewed))


def comment_on(game: Game, reviewed: MoveReview) -> Steps[Comment]:
    """The comment on a move that was played in `game`."""
    if game.rules.is_jieqi:  # which has no tables
        return (yield from _by_the_lines(game, reviewed))
    after = game.after(reviewed.played.line[0])
    falls_short = bool(reviewed.better or reviewed.delays_a_mate)
    if after.outcome() or not (result := (yield from _result_in_words(after))):
        return (yield from _by_the_lines(game, reviewed))
    if (yield from _result_in_words(game)):
        return Comment(Idea(_by_the_tables(reviewed, result)), None, falls_short)
    # The move enters an ending. The lines say what it wins or loses, and the tables the rest.
    score = max(-HOPELESS, min(reviewed.played.score, HOPELESS))
    unmated = reviewed._replace(played=reviewed.played._replace(score=score))
    idea, better, _ = yield from _by_the_lines(game, unmated)
    return Comment(
        idea.adding(result) if idea else Idea(result), better if falls_short else None, falls_short
    )


def _result_in_words(game: Game) -> Steps[Phrase | None]:
    if result := (yield from sure_verdict(game)):
        return result_sentence(result)
    return unsure_sentence(likely[1]) if (likely := likely_move(game)) else None


def _by_the_tables(reviewed: MoveReview, result: Phrase) -> Phrase:
    # With an uncertain win on either side of the move, nothing is known to be thrown away.
    is_certain = LIKELY_WIN not in (abs(reviewed.best.score), abs(reviewed.played.score))
    if reviewed.grade.is_fault and is_certain and not reviewed.best.is_lost:
        return joined(thrown_away(was_won=reviewed.best.score > 0), result)
    if reviewed.delays_a_mate:
        return joined(result, Phrase("There was a quicker win."))
    return result


def _by_the_lines(game: Game, reviewed: MoveReview) -> Steps[Comment]:
    played, best, move = reviewed.played, reviewed.best, reviewed.played.line[0]
    falls_further = best.is_lost and best.score - played.score > SMALL_FAULT and not played.is_mated
    if reviewed.grade.is_fault or (falls_further and not reviewed.in_book):
        return (yield from _on_a_fault(game, reviewed))
    is_mated_sooner = played.is_mated and played.score < best.score
    is_as_good = best.score - played.score <= AS_GOOD and not is_mated_sooner
    is_as_good = reviewed.in_book or (is_as_good and not reviewed.delays_a_mate)
    # A move that falls short in a lost game is not praised, whatever else it does.
    merit = None if best.is_lost and not is_as_good else (yield from find_reason(game, played))
    if not is_as_good and not (merit and merit.lesson and not reviewed.delays_a_mate):
        better = yield from _reason_for_best(game, reviewed, or_outlook=best.is_lost)
        if best.is_lost or reviewed.delays_a_mate or (better and better.lesson):
            mate = allows_mate(game.position, played)
            return Comment(mate, None if mate else better, True)
    if merit or not reviewed.in_book:
        merit = with_outlook(merit, game, played)
    if best.is_lost and not reviewed.in_book:
        merit = with_standing(merit, game.position, played, is_best=move == best.line[0])
    return Comment(_after(move, merit))


def _on_a_fault(game: Game, reviewed: MoveReview) -> Steps[Comment]:
    played, move = reviewed.played, reviewed.played.line[0]
    may_end_it = not reviewed.refutation and not game.position.turns_piece(move)
    if may_end_it and (outcome := (after := game.after(move)).outcome()):
        return Comment(Idea(explain_outcome(after, outcome)), None, True)
    if (
        reviewed.given_away
        and not played.is_mated
        and (loss := loss_in_line(game.position, played.line))
    ):
        return Comment(loss, None, True)
    better = yield from _reason_for_best(game, reviewed)
    fault = yield from find_fault(game, played, reviewed.best, better)
    # Where a piece, a mate or a bad habit is at stake, more would only hide the point.
    is_enough = fault.gain or fault.mate or (fault.term and not fault.sequel)
    is_telling = better and (better.gain or better.mate or (better.lesson and not fault.lesson))
    return Comment(fault, better if is_telling and not is_enough else None, True)


def _reason_for_best(
    game: Game, reviewed: MoveReview, or_outlook: bool = False
) -> Steps[Idea | None]:
    if reviewed.best.is_mated:
        return None
    idea = yield from find_reason(game, reviewed.best)
    return _after(
        reviewed.played.line[0], with_outlook(idea, game, reviewed.best) if or_outlook else idea
    )


def _after(move: Move, idea: Idea | None) -> Idea | None:
    """`idea`, ringing the same pieces once `move` is played, but for one that it takes."""
    if not idea:
        return None
    return idea._replace(points=tuple(follow(at, move) for at in idea.points if at != move.target))
