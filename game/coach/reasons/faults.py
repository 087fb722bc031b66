"""What is wrong with a move: what it loses, what it misses, or what it spoils."""

from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea
from game.coach.ideas.material import SOON, far_trade, start_of_line
from game.coach.reasons import habits
from game.coach.reasons.candidate import Candidate
from game.coach.reasons.losses import allows_mate, avoidable_loss
from game.coach.reasons.merits import find_reason
from game.engine.request import mate_in
from game.language import Phrase
from game.rules import Game, Position
from game.system.tasks import Steps

SMALL_FAULT = 250  # hundredths of a soldier: a wasted move does not explain a greater loss


def find_fault(
    game: Game, played: ScoredLine, best: ScoredLine, better: Idea | None = None
) -> Steps[Idea | None]:
    """The weightiest true thing to say against a move, if there is more than its answer.

    `better` is the reason for `best`. The points are those of the position after the move.
    """
    position = game.position
    idea = allows_mate(position, played) or _missed_mate(played, best)
    yield None
    idea = idea or avoidable_loss(position, played, best)
    yield None
    it = yield from Candidate.of(game, played)
    idea = idea or habits.cannon_for_horse(it) or _missed_gain(position, played, better)
    for fault in _SPOILERS if best.score - played.score <= 2 * SMALL_FAULT else ():
        yield None
        idea = idea or fault(it)
    return idea and _shown(idea, position, played)


def find_slowness(game: Game, played: ScoredLine, best: ScoredLine) -> Steps[Idea | None]:
    """What is left to say of a fault that neither loses anything nor allows a strong answer."""
    if best.score - played.score > SMALL_FAULT:
        return None
    it = yield from Candidate.of(game, played)
    for fault in _TIME_WASTERS:
        yield None
        if idea := fault(it):
            return _shown(idea, game.position, played)
    return None


def find_strong_answer(game: Game, played: ScoredLine, best: ScoredLine) -> Steps[Idea | None]:
    """The reason for the opponent's answer, if that attacks. Its points are those before it."""
    move, *answer = played.line
    if not answer:
        return None
    idea = yield from find_reason(game.after(move), ScoredLine(-played.score, tuple(answer)))
    takes = game.position.after(move).board[answer[0].target]
    is_strong = idea and (idea.theme or idea.term or idea.gain or takes)
    return idea if is_strong or best.score - played.score > SMALL_FAULT else None


def _missed_mate(played: ScoredLine, best: ScoredLine) -> Idea | None:
    count = mate_in(best.score)
    if count and count > 0 and not mate_in(played.score):
        return Idea(Phrase("It passes over a forced mate."))
    return None


def _missed_gain(position: Position, played: ScoredLine, better: Idea | None) -> Idea | None:
    if not better or better.gain <= 0 or far_trade(position, played.line).gain >= better.gain / 2:
        return None
    return Idea(Phrase("It passes over a chance to win material."))


def _shown(idea: Idea, position: Position, played: ScoredLine) -> Idea:
    return idea._replace(line=idea.line or tuple(start_of_line(position, played.line, SOON)))


_SPOILERS = (
    habits.bares_the_general,
    habits.walks_the_general,
    habits.smothers_the_palace,
    habits.trades_when_behind,
)
_TIME_WASTERS = (
    habits.opens_the_middle,
    habits.moves_one_piece_again,
    habits.leaves_chariots_at_home,
    habits.cramps_its_own,
)
