"""A comment put together as the text of a card: what the move did, and what was better."""

from collections.abc import Sequence

from game.coach.ideas.idea import MoveNamer, joined
from game.coach.review.comments import Comment
from game.coach.review.grades import Grade, MoveReview
from game.coach.review.luck import Reveal
from game.language import Phrase
from game.rules import Position

_WITHOUT_AN_IDEA = {
    Grade.BOOK: Phrase("Masters play it here."),
    Grade.BEST: Phrase("It is the coach’s own choice."),
    Grade.GOOD: Phrase("It gives little or nothing away."),
}


def card_text(
    position: Position,
    move: MoveReview,
    comment: Comment,
    name: MoveNamer,
    reveals: Sequence[Reveal] = (),
) -> Phrase:
    """At most three things, so that it fits a card: what happened, why, and what to do."""
    played, better, names_better = comment
    if reveals:
        return _with_luck(position, move, comment, name, reveals)
    if not names_better:
        if played:
            return joined(played.words, played.sequel_with(name) or played.lesson)
        return _WITHOUT_AN_IDEA.get(move.grade, _WITHOUT_AN_IDEA[Grade.GOOD])
    instead = _instead(position, move, name)
    if not played:
        more = better and joined(better.words, better.lesson or better.sequel_with(name))
        return joined(instead, more)
    if better:
        return joined(played.words, played.sequel_with(name), instead, better.words)
    return joined(played.words, played.sequel_with(name) or played.lesson, instead)


def _with_luck(
    position: Position,
    move: MoveReview,
    comment: Comment,
    name: MoveNamer,
    reveals: Sequence[Reveal],
) -> Phrase:
    """Luck takes the place of a lesson, and of the reason for a better move that wins nothing."""
    played, better, names_better = comment
    luck = joined(*(reveal.in_words for reveal in reveals))
    text = joined(played.words, played.sequel_with(name), luck) if played else luck
    if not names_better:
        return text
    why = better.words if better and (better.gain or better.mate) else None
    return joined(text, _instead(position, move, name), why)


def _instead(position: Position, move: MoveReview, name: MoveNamer) -> Phrase:
    values = {"side": position.turn, "move": name(position, move.best.line[0])}
    if move.best.is_lost:
        return Phrase("{side} was already losing, and {move} was a more stubborn try.", **values)
    if move.better or move.delays_a_mate:
        return Phrase("Better: {move}.", **values)
    return Phrase("A little better: {move}.", **values)
