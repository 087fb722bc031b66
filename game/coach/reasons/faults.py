"""What is wrong with a move: what it loses, what it misses, or what it spoils or allows."""

from game.coach.assess import DECIDED, ScoredLine
from game.coach.ideas.idea import Idea, can_answer
from game.coach.ideas.material import SOON, far_trade, start_of_line
from game.coach.ideas.terms import is_forcing
from game.coach.reasons import habits
from game.coach.reasons.explained_move import ExplainedMove
from game.coach.reasons.losses import allows_mate, avoidable_loss
from game.coach.reasons.merits import find_reason
from game.coach.reasons.risks import avoidable_risk
from game.coach.reasons.turning import wasted_move
from game.engine.request import mate_in
from game.language import Phrase
from game.rules import Game, Position
from game.system.tasks import Steps

# In hundredths of a soldier. A wasted move does not explain a greater loss than this.
SMALL_FAULT = 250
EDGE = 120  # the least lead that is called one
UNEXPLAINED = 200  # a fall of this much for each soldier lost has some other cause too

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


def find_fault(
    game: Game, played: ScoredLine, best: ScoredLine, better: Idea | None = None
) -> Steps[Idea]:
    """The weightiest true thing to say against a move that is worse than `best`.

    `better` is the reason for `best`. The points are those of the position after the move.
    """
    position, drop = game.position, best.score - played.score
    if position.rules.is_jieqi:
        return (yield from _jieqi_fault(game, played, best, better))
    idea = allows_mate(position, played) or _missed_mate(played, best)
    yield None
    idea = idea or avoidable_loss(position, played, best)
    if idea and not idea.sequel and 0 < -idea.gain * UNEXPLAINED < drop:
        answer = yield from _answer(game, played)
        if answer and (answer.term or answer.sequel):  # the capture does more than take
            idea = _with_answer(idea, position, played, answer)
    if not idea:
        it = yield from ExplainedMove.of(game, played)
        idea = habits.cannon_for_horse(it) or _missed_gain(position, played, better)
        idea = idea or (yield from _first_of(it, _SPOILERS if drop <= 2 * SMALL_FAULT else ()))
    if not idea:
        answer = yield from _answer(game, played)
        if not (answer and answer.theme) and drop <= SMALL_FAULT:
            idea = yield from _first_of(it, _TIME_WASTERS)
        if not idea:
            idea = Idea(_what_it_costs(position, played, best))
            if answer or not (better and better.lesson):
                idea = _with_answer(idea, position, played, answer)
    return idea._replace(line=idea.line or tuple(start_of_line(position, played.line, SOON)))


def _jieqi_fault(
    game: Game, played: ScoredLine, best: ScoredLine, better: Idea | None
) -> Steps[Idea]:
    """Xiangqi's habits have no say here. A move that turns a piece has risks, and no line."""
    position, move = game.position, played.line[0]
    idea = allows_mate(position, played) or _missed_mate(played, best)
    if not idea and position.turns_piece(move):
        risk = yield from avoidable_risk(position, played, best)
        idea = risk.idea if risk else None
    yield None
    idea = idea or avoidable_loss(position, played, best) or _missed_gain(position, played, better)
    if not idea:
        answer = yield from _answer(game, played)
        if not answer and best.score - played.score <= SMALL_FAULT:
            idea = wasted_move(position, move, best.line[0])
        costs = Idea(_what_it_costs(position, played, best))
        idea = idea or _with_answer(costs, position, played, answer)
    return idea._replace(line=idea.line or tuple(start_of_line(position, played.line, SOON)))


def _answer(game: Game, played: ScoredLine) -> Steps[Idea | None]:
    """The reason for the opponent's answer, if it attacks or takes a named post."""
    move, *answer = played.line
    if not answer:
        return None
    idea = yield from find_reason(game.after(move), ScoredLine(-played.score, tuple(answer)))
    after = game.position.after(move)
    forces = not after.turns_piece(answer[0]) and is_forcing(after, answer[0])
    attacks = after.board[answer[0].target] or forces
    return idea if idea and (attacks or idea.theme or idea.term) else None


def _first_of(it: ExplainedMove, faults: tuple[habits.Habit, ...]) -> Steps[Idea | None]:
    for fault in faults:
        yield None
        if idea := fault(it):
            return idea
    return None


def _missed_mate(played: ScoredLine, best: ScoredLine) -> Idea | None:
    count = mate_in(best.score)
    if count and count > 0 and not mate_in(played.score):
        may_still_mate = played.score >= DECIDED
        slower = Phrase("There was a quicker win.")
        return Idea(slower if may_still_mate else Phrase("It passes over a forced mate."))
    return None


def _missed_gain(position: Position, played: ScoredLine, better: Idea | None) -> Idea | None:
    if not better or better.gain <= 0 or far_trade(position, played.line).gain >= better.gain / 2:
        return None
    return Idea(Phrase("It passes over a chance to win material."))


def _what_it_costs(position: Position, played: ScoredLine, best: ScoredLine) -> Phrase:
    side = position.turn
    if best.score >= EDGE and played.score < 0:
        return Phrase("It throws away {side}’s lead.", side=side)
    if best.score > -EDGE and played.score <= -2 * EDGE:
        return Phrase("It gives {side} the upper hand.", side=side.opponent)
    if best.score >= EDGE:
        return Phrase("It gives away some of {side}’s lead.", side=side)
    return Phrase("It makes things harder for {side}.", side=side)


def _with_answer(idea: Idea, position: Position, played: ScoredLine, answer: Idea | None) -> Idea:
    if len(played.line) < 2:
        return idea
    move, reply, *_ = played.line
    sequel = can_answer(position.after(move), reply, answer.words if answer else None)
    if not answer:
        return idea._replace(sequel=sequel, points=(reply.origin,))
    points = tuple(dict.fromkeys((*idea.points, reply.origin, *answer.points)))
    return answer._replace(
        words=idea.words,
        points=points,
        line=idea.line,
        gain=idea.gain,
        mate=None,
        plan=(),
        sequel=sequel,
    )
