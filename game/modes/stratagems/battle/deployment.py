"""Setting a battle up: which pieces the cards leave each side, and where they start."""

from collections.abc import Mapping, Sequence
from itertools import count
from typing import NamedTuple

from game.coach.ideas.material import hanging, mating_move
from game.modes.stratagems.cards import Card, rules_under
from game.modes.stratagems.dice import Dice
from game.rules import Kind, Piece, Position, Side, material
from game.rules.moves import checks_on, legal_moves
from game.rules.pieces import PIECES
from game.rules.points import POINTS, Point, half_turned, point_name, point_named
from game.rules.position import Board
from game.rules.ruleset import MOST_OF_A_KIND
from game.system.tasks import Steps

# Where Red's pieces may start. Each group is less likely than the one before it.
_HOMES = {
    Kind.GENERAL: ["e0"],
    Kind.ADVISOR: ["d0 f0", "e1"],
    Kind.ELEPHANT: ["c0 g0 e2", "a2 i2", "c4 g4"],
    Kind.HORSE: ["b0 h0 c2 g2", "a2 i2 d2 f2", "c1 g1 b1 h1 d1 f1"],
    Kind.CANNON: ["b2 h2", "d2 f2 e2 a2 i2", "b1 h1 c1 g1 d1 f1"],
    Kind.CHARIOT: ["a0 i0", "b0 h0 a1 i1", "b1 h1"],
    Kind.SOLDIER: ["a3 c3 e3 g3 i3", "b3 d3 f3 h3", "c4 e4 g4"],
}
_OVER_THE_RIVER = ["b5 d5 f5 h5", "a5 c5 e5 g5 i5"]
_GROUP_GAP = 0.8  # below 1, a point of the next group sometimes comes first
_FUSSY_TRIES = 40  # after which a set-up may leave a piece in danger


class Unit(NamedTuple):
    """One piece of an army, before it has a point."""

    piece: Piece
    card: Card | None = None  # that brought it
    is_gift: bool = False  # the enemy has it for a card that the player took


class Deployment(NamedTuple):
    """The start of a battle."""

    position: Position
    brought_by: dict[Point, Card]  # the pieces that cards added


def muster(
    armies: Mapping[Side, Sequence[Unit]], hands: Mapping[Side, Sequence[Card]], dice: Dice
) -> dict[Side, list[Unit]]:
    """Each side's pieces, once every card has added its own and taken others away."""
    units = {side: list(armies[side]) for side in Side}
    held = [(side, card) for side in Side for card in hands[side]]
    for side, card in held:
        _dismiss(units[side], card.gives_up)
        units[side] += units_of(side, card.gains, card)
    for side, card in held:
        for letters in dice.shuffled(card.enemy_loses):
            if _dismiss(units[side.opponent], letters):
                break
    return {
        side: [
            unit
            for kind in _HOMES
            for unit in [each for each in units[side] if each.piece.kind is kind][-MOST_OF_A_KIND:]
        ]
        for side in Side
    }


def deploy(
    units: Mapping[Side, Sequence[Unit]], hands: Mapping[Side, Sequence[Card]], dice: Dice
) -> Steps[Deployment]:
    """Place both armies so that Red moves first, with no check, no quick mate and no free piece."""
    rules = rules_under((side, card) for side in Side for card in hands[side])
    for tries in count():
        yield None
        placed = _place(units, dice)
        position = Position(_board_of(placed), Side.RED, rules)
        if any(any(checks_on(position, side)) for side in Side):
            continue
        if tries < _FUSSY_TRIES and any(hanging(position, side) for side in Side):
            continue
        if not (
            (yield from _mates_in_two(position))
            or (yield from _mates_in_two(position.with_turn(Side.BLACK)))
        ):
            break
    brought = {at: unit.card for at, unit in placed.items() if unit.card}
    return Deployment(made_possible(position), brought)


def material_of(units: Mapping[Side, Sequence[Unit]], side: Side) -> float:
    """The material count that `side` will start with, wherever its pieces come to stand."""
    return material(Position(_board_of(_place(units, Dice())), Side.RED), side)


def made_possible(position: Position) -> Position:
    """The position under rules that allow as many pieces as it has, on the points that it has."""
    changes = []
    for at, piece in position.pieces():
        rules, name = position.rules.of(piece), f"{piece.side} {piece.kind}"
        if (number := position.board.count(piece)) > rules.most:
            changes.append(f"{name} x{number}")
        if at not in rules.points:
            changes.append(f"{name} @{point_name(at)}")
    return position._replace(rules=position.rules.changed(",".join(changes)))


def units_of(side: Side, letters: str, card: Card | None = None) -> list[Unit]:
    """The pieces that some FEN letters name, for either side."""
    return [Unit(Piece(side, PIECES[letter].kind), card) for letter in letters]


def _dismiss(units: list[Unit], letters: str) -> bool:
    """Remove as many of those pieces as there are, and say whether there was any."""
    size = len(units)
    for letter in letters:
        if unit := next((each for each in units if each.piece.kind is PIECES[letter].kind), None):
            units.remove(unit)
    return len(units) < size


def _board_of(placed: Mapping[Point, Unit]) -> Board:
    return tuple(placed[at].piece if at in placed else None for at in POINTS)


def _place(units: Mapping[Side, Sequence[Unit]], dice: Dice) -> dict[Point, Unit]:
    placed: dict[Point, Unit] = {}
    for unit in (*units[Side.RED], *units[Side.BLACK]):
        side, kind = unit.piece
        groups = _OVER_THE_RIVER if unit.card and unit.card.over_river else _HOMES[kind]
        chances = {
            point_named(name): number * _GROUP_GAP + dice.roll()
            for number, group in enumerate(groups)
            for name in group.split()
        }
        liked = sorted(chances, key=chances.__getitem__)
        points = liked if side is Side.RED else map(half_turned, liked)
        placed[next(point for point in points if point not in placed)] = unit
    return placed


def _mates_in_two(position: Position) -> Steps[bool]:
    for move in legal_moves(position):
        yield None
        after = position.after(move)
        if all(mating_move(after.after(reply)) for reply in legal_moves(after)):
            return True
    return False
