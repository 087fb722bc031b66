"""What each Ploy does to the board. A ploy is the player's alone, and takes the place of a move."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import permutations, product
from typing import NamedTuple, TypeAlias

from game.modes.stratagems.cards import Card
from game.rules import Kind, Piece, Position, Side
from game.rules.moves import checks_on, has_legal_move
from game.rules.points import POINTS, Point, in_palace, over_river
from game.rules.ruleset import MOST_OF_A_KIND

PLAYER, ENEMY = Side.RED, Side.BLACK

# By worth. These are "attacking pieces" on the cards, whatever other cards let the rest do.
_ATTACKERS = (Kind.CHARIOT, Kind.CANNON, Kind.HORSE, Kind.SOLDIER)
_OWN_SOLDIER, _ENEMY_SOLDIER = Piece(PLAYER, Kind.SOLDIER), Piece(ENEMY, Kind.SOLDIER)

# What stands on some points afterwards. The player picks the first ones, in this order.
Change: TypeAlias = Mapping[Point, Piece | None]


class Ploy(NamedTuple):
    """One kind of ploy."""

    changes: Callable[[Position, Sequence[Piece]], Iterator[Change]]  # given the fallen pieces too
    picks: int = 1  # how many points the player picks


class PloyUse(NamedTuple):
    """One way to use a ploy."""

    card: Card
    picks: tuple[Point, ...]
    after: Position  # with the enemy to move


def uses_of(card: Card, position: Position, fallen: Sequence[Piece]) -> Iterator[PloyUse]:
    """Every way to use `card`. None leaves the player in check, or the enemy without a move."""
    ploy = PLOYS[card.id]
    for change in ploy.changes(position, fallen):
        after = position.with_turn(ENEMY)
        for point, piece in change.items():
            after = after.with_piece(point, piece)
        fits = all(after.board.count(piece) <= MOST_OF_A_KIND for piece in change.values() if piece)
        if fits and not any(checks_on(after, PLAYER)) and has_legal_move(after):
            yield PloyUse(card, tuple(change)[: ploy.picks], after)


def _points_of(position: Position, side: Side, *kinds: Kind) -> list[Point]:
    return [point for point, piece in position.pieces(side) if piece.kind in kinds]


def _empty_half(position: Position, side: Side) -> list[Point]:
    return [at for at in POINTS if not position.board[at] and not over_river(side, at)]


def _swap_the_beams(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    board = position.board
    for one, other in permutations(_points_of(position, PLAYER, *_ATTACKERS), 2):
        if board[one] != board[other]:
            yield {one: board[other], other: board[one]}


def _raise_the_dead(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    if best := next((Piece(PLAYER, kind) for kind in _ATTACKERS if (PLAYER, kind) in fallen), None):
        yield from ({at: best} for at in _empty_half(position, PLAYER))


def _turncoat(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    yield from ({at: _OWN_SOLDIER} for at in _points_of(position, ENEMY, Kind.SOLDIER))


def _remove_the_ladder(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    yield from ({at: None} for at, _ in position.pieces(ENEMY) if over_river(ENEMY, at))


def _besiege_wei(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    for at, to in product(_points_of(position, PLAYER, *_ATTACKERS), _empty_half(position, ENEMY)):
        yield {at: None, to: position.board[at]}


def _lure_the_tiger(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    tigers = _points_of(position, ENEMY, Kind.CHARIOT, Kind.HORSE, Kind.CANNON)
    for at, to in product(tigers, _empty_half(position, PLAYER)):
        yield {at: None, to: position.board[at]}


def _startle_the_snake(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    general = position.general(ENEMY)
    for to in _empty_half(position, ENEMY):
        if in_palace(ENEMY, to):
            yield {to: position.board[general], general: None}


def _cicada_shell(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    away = [at for at in _points_of(position, PLAYER, *_ATTACKERS) if over_river(PLAYER, at)]
    for at, to in product(away, _empty_half(position, PLAYER)):
        yield {at: _OWN_SOLDIER, to: position.board[at]}


def _beauty_trap(position: Position, fallen: Sequence[Piece]) -> Iterator[Change]:
    yield from ({at: _ENEMY_SOLDIER} for at in _points_of(position, ENEMY, Kind.HORSE, Kind.CANNON))


# By the card's id.
PLOYS = {
    "swap-the-beams": Ploy(_swap_the_beams, picks=2),
    "raise-the-dead": Ploy(_raise_the_dead),
    "turncoat": Ploy(_turncoat),
    "remove-the-ladder": Ploy(_remove_the_ladder),
    "besiege-wei": Ploy(_besiege_wei, picks=2),
    "lure-the-tiger": Ploy(_lure_the_tiger, picks=2),
    "startle-the-snake": Ploy(_startle_the_snake),
    "cicada-shell": Ploy(_cicada_shell, picks=2),
    "beauty-trap": Ploy(_beauty_trap),
}
