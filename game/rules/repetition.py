"""The one judge of repeated positions, used by the game, the bot and the export."""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.rules.chase import chased_by, follow
from game.rules.moves import in_check
from game.rules.pieces import Side
from game.rules.points import Point
from game.rules.position import Move, Position


class Offence(IntEnum):
    """What one side did all the way round a repetition. A higher one is worse."""

    INNOCENT = 0
    CHASE = 1
    CHECK = 2


class Verdict(NamedTuple):
    """The ruling on a repetition."""

    offender: Side | None  # who must vary, or None if the two grades are equal
    grade: Offence
    chased: Point | None = None  # where a chased piece now stands


def judge(start: Position, moves: Sequence[Move]) -> Verdict:
    """Judge `moves`, which lead from `start` back to the same position."""
    red, black = (_conduct(side, start, moves) for side in Side)
    if red.grade == black.grade:
        return Verdict(None, red.grade)
    return red if red.grade > black.grade else black


def _conduct(side: Side, start: Position, moves: Sequence[Move]) -> Verdict:
    """The verdict on `side` if its opponent were innocent."""
    position, always_checks = start, True
    victims = {point for point, _ in start.pieces(side.opponent)}
    for move in moves:
        after = position.after(move)
        victims = {follow(point, move) for point in victims}
        if position.turn is side:
            always_checks = always_checks and in_check(after)
            victims = victims and victims & chased_by(position, move)
            if not always_checks and not victims:
                return Verdict(side, Offence.INNOCENT)
        position = after
    if always_checks:
        return Verdict(side, Offence.CHECK)
    return Verdict(side, Offence.CHASE, min(victims))
