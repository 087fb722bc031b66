"""The checks for what the coach says of where pieces stand, written apart from its definitions."""

import re
from collections.abc import Callable

from game.rules import Position, Side
from game.rules.moves import is_legal, legal_moves, reachable_points
from game.rules.points import POINTS, between, distance, file_of, in_line, own_rank
from game.rules.position import follow
from game.rules.values import material_lead
from tools.benchmarks.coach.checks import check
from tools.benchmarks.coach.subject import Subject, is_a

_HOMES = {"chariot": (0, 8), "horse": (1, 7)}
AIMS: list[tuple[re.Pattern[str], Callable[..., object]]] = []


def praise(sentence: str, aim: str = "") -> Callable[[Callable[..., object]], None]:
    """Register a fact as a sentence, for which the piece must survive too, and as a plan's aim."""

    def register(fact: Callable[..., object]) -> None:
        check(sentence)(lambda it, *groups: bool(fact(it, *groups)) and it.survives)
        if aim:
            AIMS.append((re.compile(aim.format(P=r"(\w+?)")), fact))

    return register


def achieves(it: Subject, aim: str) -> bool:
    """Whether the move is legal, and does what a plan says that it is for."""
    matches = ((pattern.fullmatch(aim), fact) for pattern, fact in AIMS)
    return is_legal(it.position, it.move) and any(
        match and fact(it, *match.groups()) for match, fact in matches
    )


def _own(position: Position, side: Side, kind: str) -> list[int]:
    return [at for at, _ in position.pieces(side) if is_a(position, at, kind)]


def _rank(it: Subject) -> int:
    return own_rank(it.side, it.move.target)


def _file(it: Subject) -> int:
    return file_of(it.move.target)


def _is_home(position: Position, side: Side, point: int, kind: str) -> bool:
    return (
        is_a(position, point, kind)
        and own_rank(side, point) == 0
        and file_of(point) in _HOMES[kind]
    )


def _count_out(position: Position, side: Side) -> int:
    return sum(
        not _is_home(position, side, at, kind)
        for kind in _HOMES
        for at in _own(position, side, kind)
    )


def _screens(position: Position, side: Side) -> list[int]:
    """For each of the side's cannons on the central file, the pieces between it and the general."""
    general = position.general(side.opponent)
    cannons = (at for at in _own(position, side, "cannon") if file_of(at) == file_of(general) == 4)
    return [sum(bool(position.board[p]) for p in between(at, general)) for at in cannons]


def _room_changes(it: Subject, side: Side, kind: str) -> list[int]:
    return [
        len(reachable_points(it.after, follow(at, it.move)))
        - len(reachable_points(it.position, at))
        for at in _own(it.position, side, kind)
        if at != it.move.target
    ]


def _protects(position: Position, guard: int, ward: int) -> bool:
    piece = position.board[ward]
    assert piece
    return ward in reachable_points(
        position.with_piece(ward, piece._replace(side=piece.side.opponent)), guard
    )


def _links(it: Subject, kind: str) -> bool:
    others = (at for at in _own(it.after, it.side, kind) if at != it.move.target)
    return it.is_by(kind) and any(_protects(it.after, it.move.target, at) for at in others)


def _gives_a_protector(it: Subject, kind: str, other: str = "") -> bool:
    friends = [at for at, _ in it.position.pieces(it.side)]
    return it.is_by(kind) and any(
        _protects(it.after, it.move.target, at)
        and not any(_protects(it.position, friend, at) for friend in friends if friend != at)
        for at in _own(it.position, it.side, other or kind)
        if at != it.move.origin
    )


def _has_open_file(it: Subject) -> bool:
    others = [at for at in POINTS if file_of(at) == _file(it) and own_rank(it.side, at) > _rank(it)]
    is_clear = not any(is_a(it.after, at, "soldier") for at in others)
    friends = {at for at, _ in it.after.pieces(it.side)}.intersection(others)
    runs = any(own_rank(it.side, at) > 4 for at in reachable_points(it.after, it.move.target))
    return it.is_by("chariot") and is_clear and runs and not friends


def _opens_a_file(it: Subject) -> bool:
    still = it.after.with_turn(it.side)
    moves = (move for move in legal_moves(still) if file_of(move.target) == file_of(it.move.origin))
    return it.is_by("cannon") and any(_has_open_file(it.instead(move, still)) for move in moves)


def _crosses(it: Subject, kind: str = "") -> bool:
    return (not kind or it.is_by(kind)) and own_rank(it.side, it.move.origin) <= 4 < _rank(it)


def _closes_in(it: Subject, kind: str = "") -> bool:
    before, after = (distance(at, it.after.general(it.after.turn)) for at in it.move)
    return (not kind or it.is_by(kind)) and after < before and _rank(it) > 4


def _comes_out(kind: str) -> Callable[[Subject], bool]:
    return lambda it: _is_home(it.position, it.side, it.move.origin, kind)


def _is_palace_centre(it: Subject, point: int) -> bool:
    return it.is_by("horse") and (file_of(point), own_rank(it.side, point)) == (4, 1)


def _goes_back(it: Subject) -> bool:
    return _rank(it) < own_rank(it.side, it.move.origin)


def _waiting(it: Subject, kind: str) -> int:
    return sum(
        _is_home(it.after, it.side, at, kind)
        for at in POINTS
        if it.after.board[at] and at in _own(it.after, it.side, kind)
    )


_PRAISE: list[tuple[str, str, Callable[..., object]]] = [
    (
        "The cannon steps aside, and opens its file for the chariot",
        "to clear the chariot’s way",
        _opens_a_file,
    ),
    (
        "It makes a hollow cannon, .*",
        "for a hollow cannon",
        lambda it: 0 in _screens(it.after, it.side),
    ),
    (
        "It sets up a central cannon, .*",
        "for a central cannon",
        lambda it: it.is_by("cannon") and _file(it) == 4 and any(_screens(it.after, it.side)),
    ),
    (
        "It sinks the cannon to the bottom rank, .*",
        "to sink the cannon .*",
        lambda it: (
            it.is_by("cannon")
            and _rank(it) == 9
            and in_line(it.move.target, it.after.general(it.after.turn))
        ),
    ),
    (
        "It makes a crossing chariot, .*",
        "for a crossing chariot",
        lambda it: it.is_by("chariot") and _rank(it) == 6,
    ),
    (
        "It makes a riverbank chariot, .*",
        "for a riverbank chariot",
        lambda it: it.is_by("chariot") and _rank(it) == 4,
    ),
    (
        "The chariot takes a rib file, .*",
        "to take a rib file",
        lambda it: it.is_by("chariot") and _file(it) in (3, 5),
    ),
    ("The chariot takes an open file, .*", "to take an open file", _has_open_file),
    (
        "The horse leaves the palace’s centre",
        "to clear the palace’s centre",
        lambda it: _is_palace_centre(it, it.move.origin),
    ),
    (
        "The horse retreats to the palace’s centre, .*",
        "",
        lambda it: _is_palace_centre(it, it.move.target),
    ),
    ("It brings the horse out from the back rank", "to bring out the horse", _comes_out("horse")),
    (
        "The chariot (?:leaves|steps up from) its corner.*",
        "to bring out the chariot",
        _comes_out("chariot"),
    ),
    (
        "It frees the horse, whose leg was blocked",
        "to free the horse",
        lambda it: max(_room_changes(it, it.side, "horse")) > 0,
    ),
    (
        "It clears a line for the chariot",
        "to clear the chariot’s way",
        lambda it: max(_room_changes(it, it.side, "chariot"), default=0) > 0,
    ),
    (
        "The soldier steps up, to open a road .*",
        "to open a road for the horse",
        lambda it: it.is_by("soldier") and _file(it) in (2, 6) and _waiting(it, "horse"),
    ),
    (
        "The \\w+ strengthens the middle against the central cannon",
        "",
        lambda it: _file(it) == 4 and _screens(it.after, it.after.turn),
    ),
    (
        "The \\w+ shields the general on the central file",
        "to guard the middle",
        lambda it: _file(it) == 4 == file_of(it.after.general(it.side)),
    ),
    ("It links the two {P}s, so that each guards the other", "to link the {P}s", _links),
    (
        "The general takes a clear file, .*",
        "",
        lambda it: sum(bool(it.after.board[at]) for at in POINTS if file_of(at) == _file(it)) == 1,
    ),
    (
        "The general steps back down its palace",
        "to bring the general home",
        lambda it: it.is_by("general") and _goes_back(it),
    ),
    ("The (soldier) crosses the river, .*", "to cross the river", _crosses),
    ("It takes the {P} over the river, to attack", "", _crosses),
    ("The {P} closes in on the enemy general", "to close in on the palace", _closes_in),
    (
        "The horse goes up to the riverbank, .*",
        "to advance the horse",
        lambda it: it.is_by("horse") and _rank(it) == 4,
    ),
    (
        "It gives the {P} room: {N} moves, where it had {N}",
        "",
        lambda it, kind, new, old: (
            it.is_by(kind)
            and (int(new), int(old))
            == (
                len(reachable_points(it.after, it.move.target)),
                len(reachable_points(it.position, it.move.origin)),
            )
        ),
    ),
    (
        "It blocks the leg of {S}’s horse",
        "to block the enemy horse",
        lambda it: min(_room_changes(it, it.after.turn, "horse")) < 0,
    ),
    ("The {P} protects the {P}, which had no protector", "", _gives_a_protector),
    ("One {P} protects the other, which had no protector", "", _gives_a_protector),
    (
        "It puts an end to {S}’s hollow cannon",
        "",
        lambda it: (
            0 in _screens(it.position, it.after.turn) and 0 not in _screens(it.after, it.after.turn)
        ),
    ),
    (
        "{S} leads in development, with {N} chariots and horses out against {N}",
        "",
        lambda it, own, other: (
            _count_out(it.after, it.side)
            == int(own)
            > int(other)
            == _count_out(it.after, it.after.turn)
        ),
    ),
    (
        "It prepares a move by the \\w+, (.+)",
        "",
        lambda it, aim: achieves(it.instead(it.shown[2], it.after.with_turn(it.side)), aim),
    ),
]
_BLAME: list[tuple[str, Callable[..., object]]] = [
    ("It gives {S} a hollow cannon, .*", lambda it: 0 in _screens(it.after, it.after.turn)),
    (
        "The general steps forward while .*",
        lambda it: it.is_by("general") and _rank(it) and not _goes_back(it),
    ),
    ("It puts the horse in the palace’s centre", lambda it: _is_palace_centre(it, it.move.target)),
    (
        "It costs time, while both chariots are still at home",
        lambda it: _waiting(it, "chariot") == 2,
    ),
    (
        "It moves the same {P} again, while others wait at home",
        lambda it, kind: (
            it.is_by(kind)
            and it.game.moves[-2].target == it.move.origin
            and _waiting(it, "chariot") + _waiting(it, "horse") > 1
        ),
    ),
    (
        "It takes the {P} off the central file, .*",
        lambda it, kind: it.is_by(kind) and file_of(it.move.origin) == 4,
    ),
    (
        "It leaves the {P} with little room",
        lambda it, kind: it.is_by(kind) and len(reachable_points(it.after, it.move.target)) <= 4,
    ),
    (
        "It takes moves away from its own horse",
        lambda it: min(_room_changes(it, it.side, "horse")) < 0,
    ),
    (
        "It stands in the way of its own chariot",
        lambda it: min(_room_changes(it, it.side, "chariot")) < 0,
    ),
]


def blame(sentence: str, fact: Callable[..., object]) -> None:
    """Register a fact that is held against a move, which the referee must find wanting too."""
    check(sentence)(lambda it, *groups: bool(fact(it, *groups)) and it.score < it.best_score)


for _sentence, _aim, _fact in _PRAISE:
    praise(_sentence, _aim)(_fact)
for _sentence, _fact in _BLAME:
    blame(_sentence, _fact)


def _count(it: Subject, side: str, kind: str, of_enemy: bool = False) -> int:
    named = Side(side.lower())
    return len(_own(it.after, named.opponent if of_enemy else named, kind))


@check("(Red|Black) is short of an (advisor|elephant), and faces (two|a) (chariot|cannon)s?")
def _lacks_a_guard(it: Subject, side: str, guard: str, count: str, attacker: str) -> bool:
    return _count(it, side, guard) < 2 and _count(it, side, attacker, True) > (count == "two")


@check(r"(Red|Black) is ([\d.]+) ahead in material")
def _is_ahead_by(it: Subject, side: str, count: str) -> bool:
    return material_lead(it.after, Side(side.lower())) == float(count)


check("{S} has a hollow cannon to use")(lambda it: 0 in _screens(it.after, it.after.turn))
check("{S} still has a chariot to bring out")(lambda it: _waiting(it, "chariot") > 0)
check("{S}’s horse still has to leave the palace’s centre")(
    lambda it: any(
        (file_of(at), own_rank(it.side, at)) == (4, 1) for at in _own(it.after, it.side, "horse")
    )
)
