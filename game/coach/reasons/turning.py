"""The reasons for and against a move that turns a piece.

The move is tried as each piece that it may turn up. What holds of them all is said outright, and
what holds of some is said with its odds.
"""

from collections.abc import Callable, Sequence

from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea
from game.coach.ideas.material import FIGHTERS, REAL_GAIN, cheapest_capture, piece_on
from game.coach.ideas.odds import Odds, average_worth
from game.coach.ideas.terms import new_threats
from game.coach.ideas.threats import guards
from game.coach.reasons import attack, defence
from game.coach.reasons.claims import LOOSE_PIECES
from game.coach.reasons.explained_move import ExplainedMove
from game.coach.reasons.risks import material_risk
from game.language import Phrase
from game.rules import Game, Kind, Move, Position
from game.rules.moves import has_legal_move, in_check, is_protected, outcomes
from game.rules.values import piece_value
from game.system.tasks import Steps

Cases = Sequence[ExplainedMove]  # one move, once for each kind that it may turn up

ONE_STRONG_MOVE = Phrase(
    "On a chariot’s or a cannon’s point, a face-down piece has one strong move: make it count."
)
_TURN_EARLY = Phrase("A strong piece is little use until it is turned.")
_TURN_WITH_A_THREAT = Phrase("Turn a piece where much of what it may be will attack something.")


def reason_for_turning(game: Game, opinion: ScoredLine) -> Steps[Idea]:
    """What the first move of `opinion` does, what it may do, and what it risks.

    Its points are those of the position before the move.
    """
    position, move, cases = game.position, opinion.line[0], []
    for outcome in outcomes(position, move):
        yield None
        cases.append((yield from ExplainedMove.of(game, opinion._replace(line=(outcome,)))))
    idea = yield from _whatever_turns_up(cases, defence.leaves_check, defence.stops_mate)
    idea = idea or _takes(position, move, cases)
    idea = idea or (yield from _whatever_turns_up(cases, attack.makes_a_tactic, defence.saves))
    risk = yield from material_risk(position, move)
    chance, share = yield from _may_attack(position, cases)
    if not idea:
        early = _TURN_EARLY if Odds.of(position, FIGHTERS).pieces else None
        idea = Idea(_where_it_turns(cases), lesson=_TURN_WITH_A_THREAT if share >= 0.5 else early)
        chance = chance or _what_it_may_be(position)
    if risk and risk.answer:  # why it is worth the risk is too deep to say, so it has no lesson
        points = (*idea.points, risk.answer.origin)
        words = Phrase("The risk: {risk}", risk=risk.idea.words)
        idea = idea.adding(words)._replace(points=points, lesson=None)
    else:
        idea = idea.adding(chance)
    return idea._replace(line=(move,))


def _whatever_turns_up(
    cases: Cases, *reasons: Callable[[ExplainedMove], Idea | None]
) -> Steps[Idea | None]:
    """The first of Xiangqi's reasons that says the very same of every case."""
    for reason in reasons:
        ideas: list[Idea] = []
        for it in cases:
            yield None
            if not (idea := reason(it)) or (ideas and idea.words != ideas[0].words):
                break
            ideas.append(idea)
        else:
            return ideas[0]
    return None


def _takes(position: Position, move: Move, cases: Cases) -> Idea | None:
    if not (victim := position.board[move.target]):
        return None
    worth, lesson = piece_value(position, move.target), average_worth(position, position.turn)
    if not guards(position, move):
        words = Phrase("It takes the {piece}, which nothing protects.", piece=victim)
        gain, lesson = worth, LOOSE_PIECES
    elif (gain := worth - piece_value(position, move.origin)) >= REAL_GAIN:
        words = Phrase(
            "It takes the {piece} with a piece that is worth less on average.", piece=victim
        )
    elif any(cheapest_capture(it.after, move.target) for it in cases):
        words = Phrase(
            "It takes the {piece}, and {side} can take back.", piece=victim, side=victim.side
        )
        gain = 0
    else:
        words, gain = Phrase("It takes the {piece}.", piece=victim), worth
    if victim.is_face_down:
        lesson = average_worth(position, victim.side)
    elif gain and _has_strong_move(position, move):
        lesson = ONE_STRONG_MOVE
    return Idea(words, (move.target,), gain=gain, lesson=lesson)


def _may_attack(position: Position, cases: Cases) -> Steps[tuple[Phrase | None, float]]:
    """The piece's own odds of attacking: the likeliest way in words, and the share for any way."""
    mates, checks, threats = [], [], []
    for it in cases:
        yield None
        if not has_legal_move(it.after):
            mates.append(it.move)
        elif in_check(it.after):
            checks.append(it.move)
        elif it.is_sound and it.move.target in {at for at, _ in new_threats(position, it.move)}:
            threats.append(it.move)
    odds = [Odds.of_outcomes(position, each) for each in (mates, checks, threats)]
    return _attack_in_words(*odds), sum(each.share for each in odds)


def _attack_in_words(mate: Odds, check: Odds, threat: Odds) -> Phrase | None:
    if mate.pieces:
        return Phrase("It wins at once as {kinds}: {odds}.", kinds=mate.kinds, odds=mate.in_words)
    if check.is_certain:
        return Phrase("It gives check, whatever turns up.")
    if threat.is_certain:
        return Phrase("It threatens to win material, whatever turns up.")
    if len(threat.pieces) > len(check.pieces):
        return Phrase(
            "It threatens to win material as {kinds}: {odds}.",
            kinds=threat.kinds,
            odds=threat.in_words,
        )
    if check.pieces:
        return Phrase("It gives check as {kinds}: {odds}.", kinds=check.kinds, odds=check.in_words)
    return None


def _where_it_turns(cases: Cases) -> Phrase:
    takers = [(it.after, cheapest_capture(it.after, it.move.target)) for it in cases]
    if not any(capture for _, capture in takers):
        return Phrase("It turns a piece where nothing can take it.")
    if all(is_protected(after, capture) for after, capture in takers if capture):
        return Phrase("It turns a piece on a protected point.")
    return Phrase("It turns a piece.")


def _what_it_may_be(position: Position) -> Phrase:
    odds = Odds.of(position, FIGHTERS)
    if odds.pieces and not odds.is_certain:
        return Phrase("The odds of {kinds} are {odds}.", kinds=odds.kinds, odds=odds.in_words)
    return Phrase("It can only be {kinds}.", kinds=Odds.of(position, set(Kind)).kinds)


def _has_strong_move(position: Position, move: Move) -> bool:
    piece = piece_on(position, move.origin)
    return piece.is_face_down and piece.kind in (Kind.CHARIOT, Kind.CANNON)


def wasted_move(position: Position, move: Move, best: Move) -> Idea | None:
    """What a move passes up that `best` does not. Its points are those after it."""
    if in_check(position):
        return None
    is_strong = _has_strong_move(position, move)
    if position.board[move.target]:
        gain = piece_value(position, move.target) - piece_value(position, move.origin)
        if not (is_strong and gain < REAL_GAIN and is_protected(position, move)):
            return None
        words = Phrase("It spends the one strong move that its point gives on a mere trade.")
        return Idea(words, (move.target,), lesson=ONE_STRONG_MOVE)
    if is_strong and best.origin != move.origin:
        words = Phrase("It spends the one strong move that its point gives, and takes nothing.")
        return Idea(words, (move.target,), lesson=ONE_STRONG_MOVE)
    may_be_strong = Odds.of(position, FIGHTERS).pieces
    if position.turns_piece(best) and not position.turns_piece(move) and may_be_strong:
        return Idea(Phrase("It passes over a good moment to turn a piece."), lesson=_TURN_EARLY)
    return None
