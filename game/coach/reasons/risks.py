"""What a move that turns a piece may lose.

The engine's line ends at such a move, so the rules try the answers to each piece that may turn up.
Points are those of the position after the move.
"""

from collections import defaultdict
from typing import NamedTuple

from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea, joined
from game.coach.ideas.mate_threats import mate_threat
from game.coach.ideas.material import REAL_GAIN, exchange, net_gain, piece_on
from game.coach.ideas.odds import Odds, average_worth
from game.coach.ideas.themes import BasicTheme
from game.coach.reasons.claims import THEIR_CHECKS
from game.coach.reasons.losses import SURE_SHARE, lesson_of_loss
from game.engine.request import mate_in
from game.language import Phrase, numeral
from game.rules import Move, Position
from game.rules.moves import captures, outcomes
from game.rules.values import piece_value
from game.system.tasks import Steps

LEAST_RISK = 0.75  # soldiers that a move must lose on average for that to be worth a word
MATE_SHARE = 100  # hundredths of a soldier that a score must fall for a risk of mate to be why


class MoveRisk(NamedTuple):
    """A mate or a loss of material that a move allows, at some odds."""

    idea: Idea  # its `gain` is the average over all that may turn up
    odds: Odds
    answer: Move | None  # None for a mate that is too far off for the rules to find


def avoidable_risk(
    position: Position, played: ScoredLine, best: ScoredLine
) -> Steps[MoveRisk | None]:
    """What the move of `played` risks, if `best` does not and the scores agree."""
    drop = best.score - played.score
    if (played.is_mated or drop >= MATE_SHARE) and (risk := (yield from _mate(position, played))):
        return risk
    risk = yield from material_risk(position, played.line[0])
    if not risk or drop < -risk.idea.gain * SURE_SHARE:
        return None
    lost_anyway, _, _ = yield from _worst_answer(position, best.line[0])
    return risk if lost_anyway <= -risk.idea.gain / 2 else None


def _mate(position: Position, played: ScoredLine) -> Steps[MoveRisk | None]:
    mates = {}
    for outcome in outcomes(position, played.line[0]):
        if threat := (yield from mate_threat(position.after(outcome), position.turn.opponent)):
            mates[outcome.revealed[0].kind] = threat
    odds, count = Odds.of(position, mates), mate_in(-played.score) if played.is_mated else None
    if odds.is_certain:
        count = max(threat.moves for threat in mates.values())
    if count:
        odds = Odds.of_outcomes(position, outcomes(position, played.line[0]))
        words = Phrase(
            "Whatever turns up, it allows mate in at most {count}.", count=numeral(count)
        )
    elif mates:
        words = Phrase("It may allow mate, by what turns up: {odds}.", odds=odds.in_words)
    else:
        return None
    answer = next((threat.move for threat in mates.values()), None)
    general = position.general(position.turn)
    points = (general, answer.origin) if answer else (general,)
    return MoveRisk(Idea(words, points, played.line, mate=count, lesson=THEIR_CHECKS), odds, answer)


def material_risk(position: Position, move: Move) -> Steps[MoveRisk | None]:
    """The capture that wins most from `move` on average, if that is more than the move takes."""
    cost, answer, cases = yield from _worst_answer(position, move)
    if not answer or cost < LEAST_RISK:
        return None
    odds = Odds.of_outcomes(position, cases)
    idea = Idea(
        _how_it_is_lost(position, move, answer, odds),
        (answer.target, answer.origin),
        (move,),
        BasicTheme.FREE_PIECE,
        -cost,
        lesson=lesson_of_loss(position, move, answer.target),
    )
    return MoveRisk(idea, odds, answer)


def _worst_answer(position: Position, move: Move) -> Steps[tuple[float, Move | None, list[Move]]]:
    """What any move loses on average, to which capture, and in which of its outcomes."""
    gains: dict[Move, float] = defaultdict(float)
    cases: dict[Move, list[Move]] = defaultdict(list)
    for outcome in outcomes(position, move):
        yield None
        after = position.after(outcome)
        share = Odds.of_outcomes(position, [outcome]).share if outcome.revealed else 1
        for capture in sorted(captures(after, after.turn)):
            enough = min(REAL_GAIN, piece_value(after, capture.target))
            if exchange(after, capture) >= enough and (gain := net_gain(after, capture)) >= enough:
                gains[capture] += share * gain
                cases[capture].append(outcome)
    if not gains:
        return 0, None, []
    answer = max(gains, key=gains.__getitem__)
    return gains[answer] - piece_value(position, move.target), answer, cases[answer]


def _how_it_is_lost(position: Position, move: Move, answer: Move, odds: Odds) -> Phrase:
    taker = piece_on(position, answer.origin)
    values = {"side": taker.side, "piece": taker, "odds": odds.in_words}
    if answer.target == move.target and odds.is_certain:
        words = Phrase("{side}’s {piece} can win the piece that turns up.", **values)
        return joined(words, average_worth(position, position.turn))
    if answer.target == move.target:
        return Phrase(
            "{side}’s {piece} can win the piece if it is {kinds}: {odds}.",
            kinds=odds.kinds,
            **values,
        )
    values |= {"own": position.turn, "other": piece_on(position, answer.target)}
    if odds.is_certain:
        return Phrase("Whatever turns up, {side}’s {piece} can win {own}’s {other}.", **values)
    return Phrase("{side}’s {piece} may win {own}’s {other}, by what turns up: {odds}.", **values)
