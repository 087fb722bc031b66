"""Repeated positions: perpetual check and perpetual chase, as docs/players/rules.md defines them.

This is their one judge, for the game, the bot and the export.
"""

from collections.abc import Sequence
from enum import IntEnum
from typing import NamedTuple

from game.rules.moves import captures, in_check, is_legal, is_protected
from game.rules.pieces import Kind, Side
from game.rules.points import Point, over_river
from game.rules.position import Move, Position, follow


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


def chased_by(position: Position, move: Move) -> set[Point]:
    """The points of the pieces that `move` chases."""
    mover, after = position.turn, position.after(move)
    if in_check(after):
        return set()

    def carried(pairs: set[Move]) -> set[Move]:
        return {Move(follow(attacker, move), follow(victim, move)) for attacker, victim in pairs}

    new = _threats(after, mover) - carried(_threats(position, mover))
    if new and carried(_threats(position, mover.opponent)) - _threats(after, mover.opponent):
        # The move parries, and a defence that happens to cut a protector off is innocent.
        new -= carried(captures(position, mover))
    return {victim for _, victim in new}


def _threats(position: Position, side: Side) -> set[Move]:
    """Those of `side`'s captures that can make a chase."""
    return {capture for capture in captures(position, side) if _is_threat(position, capture)}


def _is_threat(position: Position, capture: Move) -> bool:
    attacker, victim = position.board[capture.origin], position.board[capture.target]
    assert attacker and victim
    if attacker.kind in (Kind.GENERAL, Kind.SOLDIER):
        return False
    if victim.kind is Kind.SOLDIER and not over_river(victim.side, capture.target):
        return False
    take_first = Move(capture.target, capture.origin)
    if attacker.kind is victim.kind and is_legal(position.with_turn(victim.side), take_first):
        return False  # an offer of exchange
    if victim.kind is Kind.CHARIOT and attacker.kind in (Kind.HORSE, Kind.CANNON):
        return True
    return not is_protected(position, capture)
