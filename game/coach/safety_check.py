"""A second look at the move just played, to warn a beginner of what it loses."""

from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine, assess_move, search
from game.coach.explain import Explanation
from game.coach.ideas.material import REAL_GAIN, kind_of, kind_on, lasting_trade, played_out, trade
from game.coach.reasons.losses import allows_mate, how_it_is_lost
from game.coach.reasons.risks import avoidable_risk
from game.engine.request import Limits
from game.language import Phrase
from game.rules import Game, Kind, Move, Position
from game.rules.position import follow
from game.system.tasks import Steps

LOOK = Limits(movetime_ms=130)
WORTH_A_WARNING = 150  # hundredths of a soldier, against the best move


class MoveWarning(NamedTuple):
    """The harm that a move does, and the reply that brings it about."""

    warning: Explanation
    refutation: Move | None


def find_danger(adviser: Adviser, game: Game, move: Move) -> Steps[MoveWarning | None]:
    """The piece that `move` loses or the mate that it allows, where another move would not."""
    position = game.position
    played = yield from assess_move(adviser, game, move, LOOK)
    if played and position.turns_piece(move):
        return (yield from _danger_of_turning(adviser, game, played))
    if not played or len(played.line) < 2 or not (harm := explain_harm(position, played)):
        return None
    yield None
    best = yield from search(adviser, game, LOOK)
    if not best or best.line[0] == move or best.is_mated:
        return None
    saved = trade(position, best.line).gain - trade(position, played.line).gain
    if played.is_mated or (best.score - played.score >= WORTH_A_WARNING and saved >= 1):
        return MoveWarning(harm, played.line[1])
    return None


def _danger_of_turning(
    adviser: Adviser, game: Game, played: ScoredLine
) -> Steps[MoveWarning | None]:
    """The move is judged as it was chosen, whatever it has turned up since."""
    best = yield from search(adviser, game, LOOK)
    if not best or best.line[0] == played.line[0] or best.is_mated:
        return None
    if best.score - played.score < WORTH_A_WARNING:
        return None
    return (yield from explain_risk(game.position, played, best))


def explain_risk(
    position: Position, played: ScoredLine, best: ScoredLine
) -> Steps[MoveWarning | None]:
    """The mate or the piece that a move risks as it turns a piece, and that `best` does not."""
    if not (risk := (yield from avoidable_risk(position, played, best))):
        return None
    idea, odds, answer = risk
    if not idea.gain:
        title = (
            Phrase("That move allows mate.") if odds.is_certain else Phrase("That move risks mate.")
        )
    elif idea.points[0] == played.line[0].target:
        title = Phrase("That move risks the piece that it turns.")
    elif kind_on(position, idea.points[0]) is Kind.SOLDIER:
        return None
    else:
        title = Phrase("That move risks the {piece}.", piece=position.board[idea.points[0]])
    return MoveWarning(Explanation(title, idea.words, idea.points), answer)


def explain_harm(position: Position, played: ScoredLine) -> Explanation | None:
    """The mate or the lost piece that the line bears out, if any, and how it comes about."""
    if mate := allows_mate(position, played):
        return Explanation(Phrase("That move allows mate."), mate.words, mate.points)
    won, lost, gain = lasting_trade(position, played.line)
    if gain > -REAL_GAIN or not lost or kind_of(lost[0].piece) is Kind.SOLDIER:
        return None
    title = Phrase("That move loses the {piece}.", piece=lost[0].piece)
    how = how_it_is_lost(position, played_out(position, played.line), lost[0])
    if won:
        how = how.adding(Phrase("You get only their {piece} for it.", piece=won[0].piece))
    return Explanation(title, how.words, (follow(lost[0].start, played.line[0]), *how.points))
