"""A comment put together as the text of a card: what the move did, and what was better."""

from game.coach.ideas.idea import Idea, MoveNamer, joined
from game.coach.reasons.plans import plan_sentence
from game.coach.reasons.standing import PLAY_ON, with_standing
from game.coach.review.comments import Comment, is_a_loss
from game.coach.review.grades import Grade, MoveReview
from game.language import Phrase
from game.rules import Position

_OWN_CHOICE = Phrase("It is the coach’s own choice.")


def card_text(position: Position, move: MoveReview, comment: Comment, name: MoveNamer) -> Phrase:
    """At most three things, so that it fits a card: what happened, why, and what to do."""
    played, better, _ = comment
    is_own_choice = move.best.line[0] == move.played.line[0] or move.grade is Grade.BOOK
    if is_own_choice and move.best.is_lost and not move.forced:
        played = with_standing(played or Idea(_OWN_CHOICE), position, move.best)
    falls_short = better or move.better or move.best.is_lost or move.delays_a_mate
    if is_own_choice or not (falls_short or is_a_loss(played, move)):
        return _praise(played, name) if played else _without_an_idea(move)
    instead = _instead(position, move, name)
    if not (what := what_happened(position.after(move.played.line[0]), comment, name)):
        is_hopeful = move.best.is_lost and not move.best.is_mated
        return joined(instead, _praise(better, name) if better else PLAY_ON if is_hopeful else None)
    if better:
        return joined(what, instead, better.words)
    return joined(what, played and played.lesson, instead)


def what_happened(after: Position, comment: Comment, name: MoveNamer) -> Phrase | None:
    """What the move that led to `after` does or loses, or the answer that it allows."""
    if answer := comment.answer:
        reply = Phrase(
            "{side} can answer {move}.", side=after.turn, move=name(after, answer.line[0])
        )
        return joined(reply, answer.words)
    return comment.played.words if comment.played else None


def _praise(idea: Idea, name: MoveNamer) -> Phrase:
    return joined(idea.words, plan_sentence(idea, name) or idea.lesson)


def _instead(position: Position, move: MoveReview, name: MoveNamer) -> Phrase:
    values = {"side": position.turn, "move": name(position, move.best.line[0])}
    if move.best.is_lost:
        return Phrase("{side} was already losing, and {move} was a more stubborn try.", **values)
    if move.better or move.delays_a_mate:
        return Phrase("Better: {move}.", **values)
    return Phrase("A little better: {move}.", **values)


def _without_an_idea(move: MoveReview) -> Phrase:
    if move.grade is Grade.BOOK:
        return Phrase("Masters play it here.")
    return _OWN_CHOICE if move.grade is Grade.BEST else Phrase("It gives little or nothing away.")
