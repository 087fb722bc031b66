"""What must be said of a lost position, before anything is said for a move in it."""

from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea, joined
from game.language import Phrase
from game.rules import Position
from game.rules.moves import legal_moves

PLAY_ON = Phrase("When far behind, give nothing more away, and wait for a mistake.")


def with_standing(idea: Idea, position: Position, best: ScoredLine) -> Idea:
    """The idea of the `best` move, led by the news that the game is being lost if it is."""
    if not best.is_lost:
        return idea
    has_choice = len(legal_moves(position)) > 1
    if best.is_mated:  # which its idea says already
        holds_out = has_choice and len(best.line) > 2
        return idea.adding(Phrase("This is the most stubborn try.") if holds_out else None)
    news = Phrase("{side} is losing.", side=position.turn)
    if has_choice:
        news = Phrase("{side} is losing, and this is the most stubborn try.", side=position.turn)
    return idea._replace(words=joined(news, idea.words), lesson=idea.lesson or PLAY_ON)
