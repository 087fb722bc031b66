"""A comment put together as the text of a card: what the move did, and what was better."""

from game.coach.ideas.idea import Idea, MoveNamer, joined
from game.coach.reasons.plans import plan_sentence
from game.coach.reasons.standing import PLAY_ON, with_standing
from game.coach.review.comments import Comment
from game.coach.review.grades import Grade, MoveReview
from game.language import Phrase
from game.rules import Position


def card_text(position: Position, move: MoveReview, comment: Comment, name: MoveNamer) -> Phrase:
    """At most three things, so that it fits a card: what happened, why, and what to do."""
    played, better, _ = comment
    if move.best.line[0] == move.played.line[0] or move.grade is Grade.BOOK:
        if move.best.is_lost and not move.forced:
            played = with_standing(played or Idea(_NO_REASON), position, move.best)
        return _praise(played, name) if played else _without_an_idea(move)
    loses = played and (played.gain < 0 or (played.mate and move.played.is_mated))
    if not (better or loses or move.better or move.best.is_lost or move.delays_a_mate):
        return _praise(played, name) if played else _without_an_idea(move)
    instead = _instead(position, move, name)
    if not (what := what_happened(position, move, comment, name)):
        return joined(instead, _praise(better, name) if better else _lesson_of_a_loss(move))
    if played and (loses or (move.better and played.term)):
        return joined(what, played.lesson, instead)
    is_explained = played and played.lesson and not move.better
    return joined(what, instead, better.words if better and not is_explained else None)


def what_happened(
    position: Position, move: MoveReview, comment: Comment, name: MoveNamer
) -> Phrase | None:
    """The start of a card: what the move does or loses, or the answer that it allows."""
    if comment.answer:
        after = position.after(move.played.line[0])
        reply = Phrase(
            "{side} can answer {move}.", side=after.turn, move=name(after, comment.answer.line[0])
        )
        return joined(reply, comment.answer.words)
    if comment.played:
        return comment.played.words
    return None


def _praise(idea: Idea, name: MoveNamer) -> Phrase:
    return joined(idea.words, plan_sentence(idea, name) or idea.lesson)


def _lesson_of_a_loss(move: MoveReview) -> Phrase | None:
    return PLAY_ON if move.best.is_lost and not move.best.is_mated else None


def _instead(position: Position, move: MoveReview, name: MoveNamer) -> Phrase:
    values = {"side": position.turn, "move": name(position, move.best.line[0])}
    if move.best.is_lost:
        return Phrase("{side} was already losing, and {move} was the most stubborn try.", **values)
    if move.better or move.delays_a_mate:
        return Phrase("Better: {move}.", **values)
    return Phrase("A little better: {move}.", **values)


def _without_an_idea(move: MoveReview) -> Phrase:
    if move.grade is Grade.BOOK:
        return Phrase("Masters play it here.")
    return _NO_REASON if move.grade is Grade.BEST else Phrase("It gives little or nothing away.")


_NO_REASON = Phrase("It is the coach’s own choice.")
