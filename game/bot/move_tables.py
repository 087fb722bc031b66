"""The movement of some `Rules`, laid out as look-up tables for the search's board.

Ranks are lines 0 to 9 and files are lines 10 to 18. A line's occupancy has a bit for each point.
The tables of lines are the same under any rules; `MoveTables` has those that differ.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import TypeAlias

from game.bot.encoding import (
    ADVISOR,
    BLACK,
    CANNON,
    CHARIOT,
    CODE_OF,
    ELEPHANT,
    FACE_DOWN,
    GENERAL,
    HORSE,
    NOWHERE,
    PIECES,
    RED,
    SOLDIER,
    codes_under,
)
from game.rules import Rules
from game.rules.movement import MOST_SCREENS, PieceRules
from game.rules.points import FILES, POINTS, RANKS, RAYS, Point, file_of, in_line, rank_of

# Offsets from a point along one line: first the empty points that a piece can slide to, and
# then, at 1 + n, the pieces that stand behind n screens.
View: TypeAlias = tuple[tuple[int, ...], ...]
# Targets, each with the leg or eye that must be empty. That is NOWHERE if there is none.
StepList: TypeAlias = tuple[tuple[Point, Point], ...]

# The order in which quiet moves are generated, which settles ties in the search.
_KINDS = (CHARIOT, CANNON, HORSE, SOLDIER, ELEPHANT, ADVISOR, GENERAL)


def _view(place: int, length: int, stride: int, occupancy: int) -> View:
    seen: list[list[int]] = [[] for _ in range(MOST_SCREENS + 2)]
    for direction in (range(place + 1, length), range(place - 1, -1, -1)):
        met = 0
        for other in direction:
            if occupancy >> other & 1:
                met += 1
                seen[met].append((other - place) * stride)
                if met > MOST_SCREENS:
                    break
            elif not met:
                seen[0].append((other - place) * stride)
    return tuple(map(tuple, seen))


def _views(place: int, length: int, stride: int) -> list[View]:
    """The view from `place` for every occupancy of its line."""
    views: list[View] = []
    own = 1 << place
    for occupancy in range(1 << length):
        views.append(
            views[occupancy ^ own] if occupancy & own else _view(place, length, stride, occupancy)
        )
    return views


def _gaps(point: Point) -> list[tuple[int, int] | None]:
    gaps: list[tuple[int, int] | None] = [None] * len(POINTS)
    for ray in RAYS[point]:
        mask = 0
        for other in ray:
            along_rank = rank_of(other) == rank_of(point)
            gaps[other] = (RANK_LINE[point] if along_rank else FILE_LINE[point], mask)
            mask |= RANK_BIT[other] if along_rank else FILE_BIT[other]
    return gaps


RANK_LINE = [rank_of(point) for point in POINTS]
FILE_LINE = [RANKS + file_of(point) for point in POINTS]
RANK_BIT = [1 << file_of(point) for point in POINTS]
FILE_BIT = [1 << rank_of(point) for point in POINTS]
POINT_BIT = [1 << point for point in POINTS]  # a set of points is the sum of their bits

# [point][occupancy of its rank, or of its file]
RANK_VIEWS = [_views(file, FILES, 1) for file in range(FILES)] * RANKS
FILE_VIEWS = [views for rank in range(RANKS) for views in [_views(rank, RANKS, FILES)] * FILES]

# [point][other]: their common line and the bits between them, if they share a line.
GAPS = [_gaps(point) for point in POINTS]


@dataclass(frozen=True, slots=True)
class MoveTables:
    """How one side's pieces move. In each table, `general` is the point of the enemy's."""

    sliders: list[int]  # the pieces that slide
    line_captures: list[tuple[int, int]]  # a piece, and a number of screens that it captures over
    steps: list[list[StepList]]  # [piece][origin]
    # Each piece that steps, with its steps by origin. Quiet ones leave out what a slide repeats.
    # Capturing ones come with the set of their targets, which seldom holds an enemy.
    capturing_steps: list[tuple[int, list[StepList], list[int]]]
    quiet_steps: list[tuple[int, list[StepList]]]
    steps_onto: list[list[tuple[Point, int, Point]]]  # [point]: origin, piece, and leg or eye
    step_origins: list[int]  # [point]: the set of those origins
    attackers: list[int]  # the pieces that can cross the river

    # [general][point]: the points on which a check from there can be blocked or screened.
    paths: list[list[tuple[Point, ...]]]
    long_checkers: list[int]  # the pieces whose checks can have such points
    # [general][point]: whether a move from or to the point can possibly leave it in check.
    sensitive: list[list[bool]]
    # [general][piece][point]: whether the piece could possibly give check from the point.
    aims: list[list[list[bool]]]


@lru_cache(4)
def move_tables(rules: Rules) -> dict[int, MoveTables]:
    """The tables of each side."""
    return {side: _side_tables(rules, side) for side in (RED, BLACK)}


def _side_tables(rules: Rules, side: int) -> MoveTables:
    codes = codes_under(rules)
    known = {CODE_OF[each.piece]: each for each in rules.army(PIECES[side + GENERAL].side)}
    in_order = (face + side + kind for face in (0, FACE_DOWN) for kind in _KINDS)
    army = {code: known[code] for code in in_order if code in known}
    steps = {code: _steps(piece) for code, piece in army.items()}
    steppers = [code for code in army if any(steps[code])]
    steps_onto = [_steps_onto(rules, side, point) for point in POINTS]
    # Only where the enemy general can stand is there anything to know about checks.
    homes = rules.of(PIECES[(side ^ BLACK) + GENERAL]).points
    blockable = {code for at in homes for _, code, leg in steps_onto[at] if leg != NOWHERE}
    return MoveTables(
        sliders=[code for code, piece in army.items() if piece.screens],
        line_captures=[(code, n) for code, piece in army.items() for n in piece.screens],
        steps=[steps.get(code, []) for code in codes],
        capturing_steps=[(code, steps[code], [*map(_ends, steps[code])]) for code in steppers],
        quiet_steps=[(code, _steps(army[code], quiet=True)) for code in steppers],
        steps_onto=steps_onto,
        step_origins=[*map(_ends, steps_onto)],
        attackers=[code for code, piece in army.items() if piece.is_attacker],
        paths=[_paths(at, steps_onto[at]) if at in homes else [] for at in POINTS],
        long_checkers=[code for code, piece in army.items() if piece.screens or code in blockable],
        sensitive=[_sensitive(at, steps_onto[at]) if at in homes else [] for at in POINTS],
        aims=[_aims(at, army, codes) if at in homes else [] for at in POINTS],
    )


def _steps(piece: PieceRules, quiet: bool = False) -> list[StepList]:
    slides_there = quiet and bool(piece.screens)
    return [
        tuple(
            (target, NOWHERE if leg is None else leg)
            for target, leg in piece.steps[origin].items()
            if not (slides_there and in_line(origin, target))
        )
        for origin in POINTS
    ]


def _ends(steps: Iterable[tuple[Point, ...]]) -> int:
    """The set of the points that `steps` name first."""
    return sum({POINT_BIT[step[0]] for step in steps})


def _steps_onto(rules: Rules, side: int, point: Point) -> list[tuple[Point, int, Point]]:
    return [
        (origin, CODE_OF[piece], NOWHERE if leg is None else leg)
        for origin, piece, leg in rules.steps_onto[PIECES[side + GENERAL].side][point]
        if origin in rules.of(piece).points
    ]


def _paths(general: Point, steps: list[tuple[Point, int, Point]]) -> list[tuple[Point, ...]]:
    paths = {other: ray[:n] for ray in RAYS[general] for n, other in enumerate(ray)}
    paths |= {origin: (leg,) for origin, _, leg in steps if leg != NOWHERE}
    return [paths.get(point, ()) for point in POINTS]


def _sensitive(general: Point, steps: list[tuple[Point, int, Point]]) -> list[bool]:
    near = {general}.union(*RAYS[general], *((origin, leg) for origin, _, leg in steps))
    return [point in near for point in POINTS]


def _aims(general: Point, army: dict[int, PieceRules], codes: range) -> list[list[bool]]:
    aims: list[list[bool]] = [[] for _ in codes]
    for code, piece in army.items():
        # A step either way counts, since an aim too many only costs a closer look.
        near = {*piece.steps_onto(general), *piece.steps[general]}
        near = near.union(*RAYS[general] if piece.screens else ())
        aims[code] = [point in near for point in POINTS]
    return aims
