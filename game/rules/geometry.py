"""Where each kind of piece can go on an empty board, as tables indexed by point."""

from collections.abc import Iterable

from game.rules.pieces import Side
from game.rules.points import (
    POINTS,
    Point,
    file_of,
    in_palace,
    on_board,
    over_river,
    point_at,
    rank_of,
)

STRAIGHT = ((0, 1), (0, -1), (1, 0), (-1, 0))
DIAGONAL = ((1, 1), (1, -1), (-1, 1), (-1, -1))
_HORSE = ((1, 2), (-1, 2), (1, -2), (-1, -2), (2, 1), (2, -1), (-2, 1), (-2, -1))
_ELEPHANT = ((2, 2), (2, -2), (-2, 2), (-2, -2))


def offset(origin: Point, target: Point) -> tuple[int, int]:
    """The files and ranks from `origin` to `target`."""
    return file_of(target) - file_of(origin), rank_of(target) - rank_of(origin)


def leg_of(origin: Point, target: Point) -> Point:
    """The point of a horse's first, straight step."""
    files, ranks = offset(origin, target)
    return point_at(file_of(origin) + int(files / 2), rank_of(origin) + int(ranks / 2))


def eye_of(origin: Point, target: Point) -> Point:
    """The point that an elephant passes over."""
    return (origin + target) // 2


def between(origin: Point, target: Point) -> tuple[Point, ...]:
    """The points strictly between two on one line; none if they share no line."""
    return next((ray[: ray.index(target)] for ray in RAYS[origin] if target in ray), ())


def _reach(point: Point, offsets: Iterable[tuple[int, int]]) -> tuple[Point, ...]:
    places = ((file_of(point) + files, rank_of(point) + ranks) for files, ranks in offsets)
    return tuple(point_at(*place) for place in places if on_board(*place))


def _palace_steps(side: Side, offsets: Iterable[tuple[int, int]]) -> list[tuple[Point, ...]]:
    return [tuple(t for t in _reach(p, offsets) if in_palace(side, t)) for p in POINTS]


def _soldier_steps(side: Side, point: Point) -> tuple[Point, ...]:
    forward = (0, 1 if side is Side.RED else -1)
    return _reach(point, [forward, (1, 0), (-1, 0)] if over_river(side, point) else [forward])


# The four lines leaving a point, nearest point first, in the order of STRAIGHT.
RAYS = [
    tuple(_reach(p, [(files * n, ranks * n) for n in range(1, 10)]) for files, ranks in STRAIGHT)
    for p in POINTS
]

GENERAL_STEPS = {side: _palace_steps(side, STRAIGHT) for side in Side}
ADVISOR_STEPS = {side: _palace_steps(side, DIAGONAL) for side in Side}
SOLDIER_STEPS = {side: [_soldier_steps(side, p) for p in POINTS] for side in Side}

# (target, eye)
ELEPHANT_STEPS = {
    side: [
        tuple((t, eye_of(p, t)) for t in _reach(p, _ELEPHANT) if not over_river(side, t))
        for p in POINTS
    ]
    for side in Side
}

# (target, leg)
HORSE_STEPS = [tuple((t, leg_of(p, t)) for t in _reach(p, _HORSE)) for p in POINTS]

# (origin, leg) of each horse move that ends on the point.
HORSE_SOURCES = [tuple((o, leg_of(o, p)) for o in _reach(p, _HORSE)) for p in POINTS]

# The origins of the soldier moves that end on the point.
SOLDIER_SOURCES = {
    side: [tuple(o for o in _reach(p, STRAIGHT) if p in SOLDIER_STEPS[side][o]) for p in POINTS]
    for side in Side
}
