"""The 90 points, numbered `rank * 9 + file`: files from Red's left, ranks from Red's side."""

from typing import TypeAlias

from game.rules.pieces import Side

Point: TypeAlias = int
Offset: TypeAlias = tuple[int, int]  # files to Red's right, and ranks away from Red

FILES = 9
RANKS = 10
CENTRAL_FILE = FILES // 2
POINTS = range(FILES * RANKS)
FILE_LETTERS = "abcdefghi"


def point_at(file: int, rank: int) -> Point:
    return rank * FILES + file


def file_of(point: Point) -> int:
    return point % FILES


def rank_of(point: Point) -> int:
    return point // FILES


def on_board(file: int, rank: int) -> bool:
    return 0 <= file < FILES and 0 <= rank < RANKS


def offset(origin: Point, target: Point) -> Offset:
    """The files and ranks from `origin` to `target`."""
    return file_of(target) - file_of(origin), rank_of(target) - rank_of(origin)


def distance(one: Point, other: Point) -> int:
    """The number of steps along ranks and files from one point to the other."""
    return abs(file_of(one) - file_of(other)) + abs(rank_of(one) - rank_of(other))


def shifted(point: Point, files_and_ranks: Offset) -> Point | None:
    """The point at that offset from `point`, or None if it is off the board."""
    file, rank = file_of(point) + files_and_ranks[0], rank_of(point) + files_and_ranks[1]
    return point_at(file, rank) if on_board(file, rank) else None


def _ray(point: Point, direction: Offset) -> tuple[Point, ...]:
    following = shifted(point, direction)
    return () if following is None else (following, *_ray(following, direction))


# [point]: the four lines that leave it, each with its nearest point first.
RAYS = [[_ray(point, way) for way in ((0, 1), (0, -1), (1, 0), (-1, 0))] for point in POINTS]


def in_line(one: Point, other: Point) -> bool:
    """Whether two different points share a file or a rank."""
    return (file_of(one) == file_of(other)) != (rank_of(one) == rank_of(other))


def between(origin: Point, target: Point) -> tuple[Point, ...]:
    """The points strictly between two on one line; none if they share no line."""
    return next((ray[: ray.index(target)] for ray in RAYS[origin] if target in ray), ())


def own_rank(side: Side, point: Point) -> int:
    """The rank counted from `side`'s own edge."""
    return rank_of(point) if side is Side.RED else RANKS - 1 - rank_of(point)


def over_river(side: Side, point: Point) -> bool:
    """Whether `point` is on the half of `side`'s opponent."""
    return own_rank(side, point) >= RANKS // 2


def crosses_river(side: Side, origin: Point, target: Point) -> bool:
    """Whether a move from `origin` to `target` leaves `side`'s own half."""
    return over_river(side, target) and not over_river(side, origin)


def in_palace(side: Side, point: Point) -> bool:
    return 3 <= file_of(point) <= 5 and own_rank(side, point) <= 2


def mirrored(point: Point) -> Point:
    """The same point with left and right swapped."""
    return point_at(FILES - 1 - file_of(point), rank_of(point))


def half_turned(point: Point) -> Point:
    """The same point seen from the other side of the table."""
    return POINTS[-1] - point


def point_name(point: Point) -> str:
    """A point as ICCS writes it, from `a0` to `i9`."""
    return f"{FILE_LETTERS[file_of(point)]}{rank_of(point)}"


def point_named(name: str) -> Point:
    """The point that `point_name` calls `name`. Raises ValueError for any other text."""
    if len(name) != 2 or name[0] not in FILE_LETTERS or name[1] not in "0123456789":
        raise ValueError(f"{name!r} is not a point")
    return point_at(FILE_LETTERS.index(name[0]), int(name[1]))
