"""Where a game was decided: at one move, over a stretch of them, or away from the board."""

from enum import Enum, auto
from typing import NamedTuple

from game.coach.review.analysis import Review
from game.coach.review.grades import Grade, winning_chances
from game.records import Record
from game.rules import Side

# Winning chances.
LEVEL = winning_chances(-70)
PLAYABLE = winning_chances(-220)
LOSING = winning_chances(-350)  # nearly a piece down: what goes wrong after this decides nothing
LOST = winning_chances(-600)

TELLING = 0.4  # the share of a fall that makes one move its cause


class TurningKind(Enum):
    """The ways in which a game can be decided."""

    AT_ONE_MOVE = auto()
    SLID = auto()
    BY_LUCK = auto()  # in Jieqi, by what was turned up or taken face down
    LOST_FROM_THE_START = auto()  # as in a set position
    STILL_PLAYABLE = auto()  # when the loser resigned or ran out of time


class TurningPoint(NamedTuple):
    """Where the chances of `side` fell: between the positions after `start` and `end` plies."""

    manner: TurningKind
    side: Side
    start: int
    end: int


def loser_of(record: Record) -> Side | None:
    """Who lost, by the record's own result or failing that by the rules."""
    result = record.tags.get("Result")
    if result not in ("1-0", "0-1") and (outcome := record.game.outcome()):
        result = outcome.score
    return Side.BLACK if result == "1-0" else Side.RED if result == "0-1" else None


def turning_point(review: Review, loser: Side | None) -> TurningPoint | None:
    """Where the reviewed game was decided.

    A game with a loser always has one. Any other has one only if someone went wrong.
    """
    reds = {ply: chance for ply, chance in enumerate(review.chances) if chance is not None}
    if not reds or not review.moves:
        return None
    last = reds[max(reds)]
    if not loser and min(last, 1 - last) < LOST:  # the record stops with the game all but over
        loser = Side.RED if last < LOST else Side.BLACK
    if not loser:
        return _worst_move(review, [ply for side in Side for ply in review.mistakes(side)])
    chances = {ply: red if loser is Side.RED else 1 - red for ply, red in reds.items()}
    return _downfall(review, loser, chances)


def _downfall(review: Review, loser: Side, chances: dict[int, float]) -> TurningPoint:
    """The last fall of the loser's chances, from which there was no way back."""
    last, highest = max(chances), max(chances.values())
    if chances[last] >= PLAYABLE:
        return TurningPoint(TurningKind.STILL_PLAYABLE, loser, last, last)
    if highest < LOST or highest - chances[last] < Grade.INACCURACY.least_loss:
        return TurningPoint(TurningKind.LOST_FROM_THE_START, loser, 0, 0)
    start = max(ply for ply in chances if chances[ply] >= min(LEVEL, highest - 0.05))
    floor = LOSING if chances[start] >= PLAYABLE else min(LOST, chances[start])
    alive = max(ply for ply in chances if chances[ply] >= floor)
    end = min((ply for ply in chances if ply > alive), default=last)

    def lasting_fall(ply: int) -> float:
        """What a move lost and the other side never gave back."""
        fall = chances[ply] - max(chances[later] for later in chances if later > ply)
        return min(fall, _fall(review, ply)) if review.reveals[ply] else fall

    def bad_luck(ply: int) -> float:
        """The fall over a move that revealed a piece, beyond what the move itself cost."""
        cost = _fall(review, ply) if ply in moves else -_fall(review, ply)
        return chances[ply] - chances[ply + 1] - cost if review.reveals[ply] else 0

    moves = review.moves_of(loser)
    own = [ply for ply in range(start, end) if ply in moves and not moves[ply].in_book]
    least = TELLING * (chances[start] - chances[end])
    telling = [ply for ply in review.mistakes(loser) if ply in own and lasting_fall(ply) > least]
    luck = sum(bad_luck(ply) for ply in range(start, end))
    if not telling and luck > (chances[start] - chances[end]) / 2:
        return TurningPoint(TurningKind.BY_LUCK, loser, start, end)
    is_one_move = len(own) == 1 and not review.reveals[own[0]]
    if plies := telling or (own if is_one_move else []):
        ply = max(plies, key=lasting_fall)
        return TurningPoint(TurningKind.AT_ONE_MOVE, loser, ply, ply + 1)
    return TurningPoint(TurningKind.SLID, loser, start, end)


def _worst_move(review: Review, plies: list[int]) -> TurningPoint | None:
    if not plies:
        return None
    ply = max(plies, key=lambda ply: _fall(review, ply))
    return TurningPoint(TurningKind.AT_ONE_MOVE, review.game.positions[ply].turn, ply, ply + 1)


def _fall(review: Review, ply: int) -> float:
    verdict = review.moves[ply]
    return verdict.lost_chances if verdict else 0
