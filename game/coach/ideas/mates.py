"""Which classic mate a move gives. A name counts only pieces that take part in the mate."""

from collections.abc import Callable
from dataclasses import replace

from game.coach.ideas.mate_names import Mate
from game.coach.ideas.material import is_blind
from game.coach.ideas.mating_net import MatingNet, mating_net_of, ways_out
from game.rules import Kind, Move, Piece, Position
from game.rules.movement import leg_of
from game.rules.moves import has_legal_move, in_check
from game.rules.points import (
    CENTRAL_FILE,
    Point,
    between,
    distance,
    file_of,
    in_palace,
    offset,
    over_river,
)
from game.rules.ruleset import STANDARD

# As `MatingNet.place` gives them: files from the middle, and ranks from the loser's edge.
_HOME, _DOOR, _CENTRE, _FRONT_CORNER = (0, 0), (1, 0), (0, 1), (1, 2)
_TROUGH, _ANGLER, _TIGER = (2, 1), (2, 2), (2, 3)
_TROOPS = [kind for kind in Kind if kind is not Kind.GENERAL]


def name_mate(before: Position, move: Move) -> Mate | None:
    """The name of the mate that `move` gives, if it gives one and that has a name."""
    after = before.after(move)
    if is_blind(before, move):
        return None
    if not in_check(after):
        return None if has_legal_move(after) else Mate.NO_MOVE_LEFT
    if not (net := mating_net_of(before, move)):
        return None
    if not _is_classic(net):
        return Mate.DOUBLE_CHECK if _double_check(net) else None
    return next((mate for mate, fits in _PATTERNS.items() if fits(net)), None)


def _is_classic(net: MatingNet) -> bool:
    """Whether the same pieces would do the same work under the standard rules.

    The names describe that work, so they would be false of a mate that rests on a change.
    """
    if net.before.has_standard_pieces():
        return True
    # In Jieqi, a face-down piece stands in the way, and defends, as the piece of its point would.
    before = net.before.with_piece(net.move.origin, net.after.board[net.move.target])
    board = tuple(piece and Piece(*piece) for piece in before.board)
    standard = mating_net_of(Position(board, before.turn, STANDARD), net.move)
    return (
        standard is not None
        and replace(standard, before=net.before, after=net.after) == net
        and ways_out(standard.after) == ways_out(net.after)
    )


def _chariot_and_cannons(net: MatingNet) -> bool:
    cannons = net.pieces(Kind.CANNON)
    return len(cannons) == 2 and any(
        _on_one_flank(trio := [chariot, *cannons]) and all(net.place(p)[1] <= 2 for p in trio)
        for chariot in net.pieces(Kind.CHARIOT)
    )


def _double_cannons(net: MatingNet) -> bool:
    cannons = net.pieces(Kind.CANNON)
    return bool(net.checkers(Kind.CANNON)) and any(
        front in between(rear, net.general) for front in cannons for rear in cannons
    )


def _horse_behind_cannon(net: MatingNet) -> bool:
    return any(
        screen is not None
        and net.holds(screen, Kind.HORSE)
        and len(between(screen, net.general)) == 1
        for _, _, screen in net.checks
    )


def _heaven_and_earth(net: MatingNet) -> bool:
    on_back_rank = any(net.place(cannon)[1] == 0 for cannon in net.pieces(Kind.CANNON))
    return on_back_rank and bool(_central_cannons(net))


def _iron_bolt(net: MatingNet) -> bool:
    bolts = net.checkers(Kind.CHARIOT, Kind.SOLDIER)
    return _DOOR in map(net.place, bolts) and bool(_central_cannons(net))


def _throat_cut(net: MatingNet) -> bool:
    target = net.move.target
    return (
        net.place(target) == _CENTRE
        and net.before.board[target] == Piece(net.after.turn, Kind.ADVISOR)
        and target in net.checkers(Kind.CHARIOT)
    )


def _two_soldiers(net: MatingNet) -> bool:
    return sum(in_palace(net.after.turn, point) for point in net.pieces(Kind.SOLDIER)) >= 2


def _double_horses(net: MatingNet) -> bool:
    return _checks_and_fences(net, Kind.HORSE)


def _moon_from_the_sea(net: MatingNet) -> bool:
    from_behind = any(
        file_of(attacker) == file_of(net.general) and net.place(attacker) < net.place(net.general)
        for attacker, _, _ in net.checks
    )
    return from_behind and CENTRAL_FILE in map(file_of, net.pieces(Kind.GENERAL))


def _spring_horse(net: MatingNet) -> bool:
    return net.holds(net.move.target, Kind.CHARIOT) and any(
        leg_of(horse, net.general) == net.move.origin for horse in net.checkers(Kind.HORSE)
    )


def _smothered_cannon(net: MatingNet) -> bool:
    screen, advisor = net.checks[0].screen, Piece(net.after.turn, Kind.ADVISOR)
    return screen is not None and net.after.board[screen] == advisor and _is_shut_in(net)


def _octagonal_horse(net: MatingNet) -> bool:
    return any(
        in_palace(net.after.turn, horse) and set(map(abs, offset(horse, net.general))) == {2}
        for horse in net.pieces(Kind.HORSE)
    )


def _palace_corner_horse(net: MatingNet) -> bool:
    return _FRONT_CORNER in map(net.place, net.checkers(Kind.HORSE))


def _trough_horse(net: MatingNet) -> bool:
    return _TROUGH in map(net.place, _working_horses(net))


def _angler_horse(net: MatingNet) -> bool:
    return _ANGLER in map(net.place, _working_horses(net))


def _side_tiger(net: MatingNet) -> bool:
    return not net.checkers(Kind.HORSE) and any(
        net.place(horse) == _TIGER and _on_one_flank([horse, net.general])
        for horse in _working_horses(net)
    )


def _double_chariots(net: MatingNet) -> bool:
    return _checks_and_fences(net, Kind.CHARIOT)


def _hollow_cannon(net: MatingNet) -> bool:
    return any(
        cannon != net.move.target
        and not any(net.before.board[point] for point in between(cannon, net.general))
        for cannon in _central_cannons(net)
    )


def _double_check(net: MatingNet) -> bool:
    return len(net.checks) > 1


def _three_on_a_flank(net: MatingNet) -> bool:
    pieces = [point for point in net.pieces(*_TROOPS) if over_river(net.before.turn, point)]
    return len({net.after.board[point] for point in pieces}) >= 3 and _on_one_flank(pieces)


def _facing_generals(net: MatingNet) -> bool:
    return bool(net.pieces(Kind.GENERAL))


def _is_shut_in(net: MatingNet) -> bool:
    """Whether the general's own pieces take every step that the one checker leaves him."""
    beside = [point for point, _ in net.after.pieces() if distance(point, net.general) == 1]
    inside = [point for point in beside if in_palace(net.after.turn, point)]
    invaded = any(net.holds(point, *Kind) for point in inside)
    return len(net.checks) == 1 and bool(inside) and not invaded and not net.fence


def _central_cannons(net: MatingNet) -> list[Point]:
    """The cannons that bear down the middle file on a general who is at home."""
    at_home = net.place(net.general) == _HOME
    return [
        point for point in net.pieces(Kind.CANNON) if at_home and file_of(point) == CENTRAL_FILE
    ]


def _checks_and_fences(net: MatingNet, kind: Kind) -> bool:
    return bool(net.checkers(kind)) and any(net.holds(point, kind) for point in net.fence)


def _working_horses(net: MatingNet) -> list[Point]:
    """Those that check or guard. Any piece could be a mere screen."""
    return [horse for horse in net.pieces(Kind.HORSE) if horse not in net.screens]


def _on_one_flank(points: list[Point]) -> bool:
    return max(map(file_of, points)) < CENTRAL_FILE or min(map(file_of, points)) > CENTRAL_FILE


# A mate often fits several names. It gets the first, so the more telling ones lead.
_PATTERNS: dict[Mate, Callable[[MatingNet], bool]] = {
    Mate.CHARIOT_AND_CANNONS: _chariot_and_cannons,
    Mate.DOUBLE_CANNONS: _double_cannons,
    Mate.HORSE_BEHIND_CANNON: _horse_behind_cannon,
    Mate.HEAVEN_AND_EARTH: _heaven_and_earth,
    Mate.IRON_BOLT: _iron_bolt,
    Mate.THROAT_CUT: _throat_cut,
    Mate.TWO_SOLDIERS: _two_soldiers,
    Mate.DOUBLE_HORSES: _double_horses,
    Mate.MOON_FROM_THE_SEA: _moon_from_the_sea,
    Mate.SPRING_HORSE: _spring_horse,
    Mate.SMOTHERED_CANNON: _smothered_cannon,
    Mate.OCTAGONAL_HORSE: _octagonal_horse,
    Mate.PALACE_CORNER_HORSE: _palace_corner_horse,
    Mate.TROUGH_HORSE: _trough_horse,
    Mate.ANGLER_HORSE: _angler_horse,
    Mate.SIDE_TIGER: _side_tiger,
    Mate.DOUBLE_CHARIOTS: _double_chariots,
    Mate.HOLLOW_CANNON: _hollow_cannon,
    Mate.DOUBLE_CHECK: _double_check,
    Mate.THREE_ON_A_FLANK: _three_on_a_flank,
    Mate.FACING_GENERALS: _facing_generals,
    Mate.SMOTHERED: _is_shut_in,
}
