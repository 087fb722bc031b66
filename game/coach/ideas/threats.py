"""Who attacks what, and what stands behind it."""

from collections.abc import Iterator
from typing import NamedTuple

from game.coach.ideas.material import (
    REAL_GAIN,
    cheapest_capture,
    exchange,
    kind_on,
    net_gain,
    piece_on,
)
from game.rules import Kind, Move, Piece, Position, Side
from game.rules.movement import PieceRules
from game.rules.moves import captures, checks_on, is_legal, reachable_points
from game.rules.points import RAYS, Point
from game.rules.values import piece_value


class Lineup(NamedTuple):
    """Three pieces placed for a pin or a skewer. `front` and `back` are `attacker`'s enemies.

    `attacker` would attack `back` if `front` moved away.
    """

    attacker: Point
    front: Point
    back: Point


def real_threats(position: Position, side: Side) -> set[Move]:
    """The checks that `side` gives, and the captures that it threatens with a real gain."""
    checks = {check.capture for check in checks_on(position, side.opponent)}
    return checks | {each for each in captures(position, side) if is_worth_taking(position, each)}


def sure_threats(position: Position, side: Side) -> set[Move]:
    """The captures by which `side` would win two soldiers, whatever is taken in return."""
    turn = position.with_turn(side)
    return {
        each
        for each in captures(position, side)
        if exchange(turn, each) >= REAL_GAIN and net_gain(turn, each) >= REAL_GAIN
    }


def is_worth_taking(position: Position, capture: Move) -> bool:
    """Whether `capture` would gain two soldiers or more, once the exchange is over."""
    position = position.with_turn(piece_on(position, capture.origin).side)
    if not any(checks_on(position, position.turn.opponent)):
        return exchange(position, capture) >= REAL_GAIN
    return outweighs_guards(position, capture)  # the check will have been answered by then


def outweighs_guards(position: Position, capture: Move) -> bool:
    """Whether `capture` gains even if any piece that bears on the point may take back."""
    cost = piece_value(position, capture.origin) if guards(position, capture) else 0
    return piece_value(position, capture.target) - cost >= REAL_GAIN


def guards(position: Position, move: Move) -> list[Point]:
    """The enemy pieces that bear on the point where `move` lands, pinned or not."""
    after, enemy = position.after(move), piece_on(position, move.origin).side.opponent
    return [at for at, _ in after.pieces(enemy) if move.target in reachable_points(after, at)]


def guarded_by(position: Position, point: Point) -> set[Point]:
    """The friends of the piece on `point` that it would avenge. A general needs no guard."""
    side, guarded = piece_on(position, point).side, set()
    for at, piece in position.pieces(side):
        taken = position.with_piece(at, Piece(side.opponent, piece.kind))
        if at != point and piece.kind is not Kind.GENERAL and at in reachable_points(taken, point):
            guarded.add(at)
    return guarded


def pinned_guard(position: Position, move: Move) -> Point | None:
    """A piece that would take the one that moves, were it not pinned to its general."""
    after = position.after(move)
    takers = [Move(at, move.target) for at in guards(position, move)]
    if any(is_legal(after, capture) for capture in takers):
        return None
    checkers = {check.attacker for check in checks_on(after, after.turn)}
    for capture in takers:
        exposed = {check.attacker for check in checks_on(after.after(capture), after.turn)}
        if kind_on(after, capture.origin) is not Kind.GENERAL and exposed - checkers:
            return capture.origin
    return None


def is_safe_from_capture(position: Position, point: Point) -> bool:
    """Whether the side to move would lose by taking the piece on `point`, or cannot take it."""
    capture = cheapest_capture(position, point)
    return not capture or exchange(position, capture) <= -REAL_GAIN


def lineups(position: Position, side: Side) -> Iterator[Lineup]:
    """Each way in which one enemy piece shields another from one of `side`'s."""
    board, enemies = position.board, {at for at, _ in position.pieces(side.opponent)}
    for at, piece in position.pieces(side):
        rules, pairs = position.rules.of(piece), []
        if rules.is_attacker:  # an elephant that stays at home pins nothing worth a word
            pairs = [(leg, target) for target, leg in rules.steps[at].items() if leg is not None]
        for ray in RAYS[at] if rules.screens or piece.kind is Kind.GENERAL else ():
            pairs += _pairs_on_line(position, rules, [point for point in ray if board[point]])
        yield from (Lineup(at, *pair) for pair in pairs if enemies.issuperset(pair))


def _pairs_on_line(
    position: Position, rules: PieceRules, met: list[Point]
) -> Iterator[tuple[Point, Point]]:
    """Where a piece has one screen too many to be attacked, any of them opens fire by leaving."""
    for count, back in enumerate(met):
        facing = count == 1 and rules.piece.kind is kind_on(position, back) is Kind.GENERAL
        if facing or (count - 1 in rules.screens and count not in rules.screens):
            yield from ((front, back) for front in met[:count])
