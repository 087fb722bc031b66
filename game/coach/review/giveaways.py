"""What a move gives away for nothing. In a lost game that tells more than its score does."""

from game.coach.assess import ScoredLine
from game.coach.ideas.material import (
    REAL_GAIN,
    SOON,
    exchange,
    far_trade,
    hanging,
    lasting_trade,
    start_of_line,
    trade,
)
from game.rules import Move, Position
from game.rules.moves import captures
from game.rules.position import follow
from game.rules.values import piece_value

LEAST_DROP = 50  # in score, for each soldier of a loss that takes some moves to come


def given_away(position: Position, best: ScoredLine, played: ScoredLine) -> float:
    """The worth in soldiers of what `played` loses and `best` keeps, or 0."""
    if best.is_mated or played.score >= best.score or len(played.line) < 2:
        return 0
    return _taken_at_once(position, best.line[0], played) or _won_by_force(position, best, played)


def _taken_at_once(position: Position, better: Move, played: ScoredLine) -> float:
    move, answer, *_ = played.line
    after, otherwise = position.after(move), position.after(better)
    if not after.board[answer.target]:
        return 0
    worth = exchange(after, answer) - piece_value(position, move.target)
    _, lost, gain = trade(position, start_of_line(position, played.line, SOON))
    if worth < 1 or gain > -1 or not lost:  # a soldier for a soldier is a trade on either bank
        return 0
    start = move.origin if answer.target == move.target else answer.target
    at_risk = hanging(otherwise, position.turn)
    if follow(start, better) not in at_risk and start not in hanging(position, position.turn):
        return worth
    # It was in danger anyway, and the best move may have to give it up too, or another piece.
    others = (each for each in captures(otherwise, otherwise.turn) if each.target in at_risk)
    price = max((exchange(otherwise, each) for each in others), default=0)
    return worth if worth - price + piece_value(position, better.target) >= 1 else 0


def _won_by_force(position: Position, best: ScoredLine, played: ScoredLine) -> float:
    """Far down a line single soldiers come and go, so this needs more, and the score to agree."""
    loss = -lasting_trade(position, played.line).gain
    worth = min(loss, loss + far_trade(position, best.line).gain)
    return worth if worth >= REAL_GAIN and best.score - played.score >= LEAST_DROP * worth else 0
