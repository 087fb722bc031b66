"""Captures, threats and chases, as docs/players/rules.md defines them."""

from game.rules.moves import in_check, is_legal, reachable_points
from game.rules.pieces import Kind, Side
from game.rules.points import Point, over_river
from game.rules.position import Move, Position


def captures(position: Position, side: Side) -> set[Move]:
    """What `side` could legally take if it were its turn."""
    turn = position.with_turn(side)
    return {
        Move(origin, target)
        for origin, _ in position.pieces(side)
        for target in reachable_points(position, origin)
        if (victim := position.board[target])
        and victim.kind is not Kind.GENERAL
        and is_legal(turn, Move(origin, target))
    }


def is_protected(position: Position, capture: Move) -> bool:
    """Whether a legal reply to `capture` takes back on the same point."""
    victim = position.board[capture.target]
    assert victim
    after = position.after(capture).with_turn(victim.side)
    return any(is_legal(after, Move(at, capture.target)) for at, _ in after.pieces(victim.side))


def _threats(position: Position, side: Side) -> set[Move]:
    """Those of `side`'s captures that can make a chase."""
    return {capture for capture in captures(position, side) if _is_threat(position, capture)}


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


def follow(point: Point, move: Move) -> Point:
    """Where the piece on `point` stands after `move`."""
    return move.target if point == move.origin else point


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
