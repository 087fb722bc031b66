"""Why a move is not the one that was wanted: what it allows, or what it lets go."""

from contextlib import suppress
from typing import NamedTuple

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine, assess_move
from game.coach.explain import Explanation
from game.coach.ideas.material import (
    REAL_GAIN,
    kind_of,
    kind_on,
    known_part,
    lasting_trade,
    piece_on,
    played_out,
    trade,
)
from game.coach.safety_check import explain_harm, explain_risk
from game.engine.request import MATE_BOUND, EngineError, Limits
from game.language import Phrase
from game.rules import Game, Kind, Move, Position
from game.rules.movement import path_of
from game.rules.moves import checks_on, in_check, legal_moves, screens_of
from game.system.tasks import Steps

QUICK_LOOK = Limits(movetime_ms=250)
CLEARLY_AHEAD = 150  # hundredths of a soldier
LONGEST_SHOWN = 8  # plies of a mate, counting the wrong move

NOT_IT = Phrase("That is not it.")
NOT_MATE = Phrase("That is check, but not mate.")
_SOMETHING_BETTER = Phrase("There is something better.")
_WINS_LESS = Phrase("That wins too, but less.")


class Refutation(NamedTuple):
    """Why a move was wrong, and the play that shows it."""

    note: Explanation
    line: tuple[Move, ...] = ()  # to be shown after the move, starting with the opponent's answer
    wins_too: bool = False


def find_refutation(
    adviser: Adviser, game: Game, move: Move, best: ScoredLine
) -> Steps[Refutation]:
    """The answer to a `move` that is worse than `best`. If the engine fails, the rules give one."""
    with suppress(EngineError):
        if tried := (yield from assess_move(adviser, game, move, QUICK_LOOK)):
            return refute(game.position, tried, best)
    return _by_the_rules(game.position, move, best)


def refute(position: Position, tried: ScoredLine, best: ScoredLine) -> Refutation:
    """Why the line of `tried` is worse than `best`.

    It says only what the line of `tried` bears out, and never gives `best` away.
    """
    if len(tried.line) == 1:
        lost, drawn = Phrase("That move loses the game."), Phrase("That move draws the game.")
        return Refutation(Explanation(lost if tried.is_mated else drawn))
    answer = tried.line[1:2]
    if _mates(tried):
        slower = Explanation(
            Phrase("That wins too, but more slowly."), Phrase("There is a faster mate.")
        )
        other = Explanation(
            Phrase("That wins too."), Phrase("Now find the move that wins material.")
        )
        return Refutation(slower if _mates(best) else other, answer, wins_too=True)
    if harm := explain_harm(position, tried):
        return Refutation(harm, _telling_part(position, tried))
    if smaller := _smaller_gain(position, tried, best):
        return Refutation(smaller, _telling_part(position, tried), wins_too=True)
    after = position.after(tried.line[0])
    return Refutation(
        Explanation(_shortfall(position, tried, best), _defence(after, *answer)), answer
    )


def refute_turning(position: Position, tried: ScoredLine, best: ScoredLine) -> Steps[Refutation]:
    """Why a move that turns a piece is worse than `best`. No play can be shown after it."""
    risk = yield from explain_risk(position, tried, best)
    return Refutation(risk.warning if risk else Explanation(_SOMETHING_BETTER))


def _by_the_rules(position: Position, move: Move, best: ScoredLine) -> Refutation:
    after = position.after(move)
    if not in_check(after):
        return Refutation(Explanation(NOT_IT))
    escape = max(legal_moves(after), key=lambda answer: answer.target == move.target)
    return Refutation(
        Explanation(NOT_MATE if _mates(best) else NOT_IT, _defence(after, escape)), (escape,)
    )


def _mates(scored: ScoredLine) -> bool:
    return scored.score >= MATE_BOUND


def _telling_part(position: Position, tried: ScoredLine) -> tuple[Move, ...]:
    """The answer, and what follows as far as the mate or the last capture."""
    if tried.is_mated:
        return tried.line[1:LONGEST_SHOWN]
    won, lost, _ = lasting_trade(position, tried.line)
    last = max([1, *(taken.ply for taken in won + lost)])
    return known_part(position, played_out(position, tried.line))[1 : last + 1]


def _smaller_gain(position: Position, tried: ScoredLine, best: ScoredLine) -> Explanation | None:
    won, _, gain = lasting_trade(position, tried.line)
    piece = won[0].piece if won else None
    if (
        not piece
        or kind_of(piece) is Kind.SOLDIER
        or gain < REAL_GAIN
        or tried.score < CLEARLY_AHEAD
    ):
        return None
    if _mates(best):
        return Explanation(
            _WINS_LESS, Phrase("It wins their {piece}, but there is a mate.", piece=piece)
        )
    if trade(position, best.line).gain > gain:
        more = Phrase("It wins their {piece}, but there is more to be had.", piece=piece)
        return Explanation(_WINS_LESS, more)
    return None


def _shortfall(position: Position, tried: ScoredLine, best: ScoredLine) -> Phrase:
    if _mates(best):
        # A short search may miss a slower mate, so this does not say that none is left.
        checks = in_check(position.after(tried.line[0]))
        return NOT_MATE if checks else Phrase("That gives your opponent time.")
    if trade(position, tried.line).gain < REAL_GAIN <= trade(position, best.line).gain:
        return Phrase("That lets the chance go.")
    return _SOMETHING_BETTER


def _defence(position: Position, answer: Move) -> Phrase:
    piece, checks = piece_on(position, answer.origin), list(checks_on(position, position.turn))
    if victim := position.board[answer.target]:
        return Phrase("Their {piece} takes your {victim}.", piece=piece, victim=victim)
    if checks and piece.kind is Kind.GENERAL:
        return Phrase("Their {piece} steps out of check.", piece=piece)
    for check in checks:
        is_cannon = kind_on(position, check.attacker) is Kind.CANNON
        if is_cannon and screens_of(position, check.capture) == [answer.origin]:
            return Phrase("Their {piece} moves, and your cannon has no screen.", piece=piece)
    if any(answer.target in path_of(*check.capture) for check in checks):
        return Phrase("Their {piece} blocks the check.", piece=piece)
    return Phrase("Their best answer is this {piece} move.", piece=piece)
