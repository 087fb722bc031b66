"""The scheme behind both Chinese notation and WXF: which piece, which way, how far.

Each side counts files 1 to 9 from its own right, and "front" is nearer the opponent.
"""

from enum import Enum, IntEnum, auto
from typing import NamedTuple

from game.rules import Kind, Move, Piece, Position, Side
from game.rules.points import FILES, Point, file_of, on_board, own_rank, point_at, rank_of

# For pieces that change file as they advance: the ranks that go with each change of file.
_SLANTS = {Kind.ADVISOR: {1: 1}, Kind.ELEPHANT: {2: 2}, Kind.HORSE: {1: 2, 2: 1}}


class Direction(IntEnum):
    """The way that a piece goes, as its own side sees it."""

    FORWARD = 1
    SIDEWAYS = 0
    BACK = -1


class Place(Enum):
    """Which of several like pieces on one file is meant."""

    FRONT = auto()
    MIDDLE = auto()
    REAR = auto()


class Description(NamedTuple):
    """What a move's text says. A numbered `place` counts from 1 at the front."""

    kind: Kind
    file: int | None
    place: Place | int | None
    direction: Direction
    number: int


def file_number(side: Side, point: Point) -> int:
    """The number, 1 to 9, that `side` gives to the file of `point`."""
    return FILES - file_of(point) if side is Side.RED else file_of(point) + 1


def describe(position: Position, move: Move) -> Description:
    """Describe `move` by its file alone; a notation adds the place where that is needed."""
    piece = position.board[move.origin]
    if not piece:
        raise ValueError(f"{move.iccs()} starts on an empty point")
    ranks = own_rank(piece.side, move.target) - own_rank(piece.side, move.origin)
    direction = Direction((ranks > 0) - (ranks < 0))
    straight = ranks and piece.kind not in _SLANTS
    number = abs(ranks) if straight else file_number(piece.side, move.target)
    return Description(piece.kind, file_number(piece.side, move.origin), None, direction, number)


def parse_description(
    text: str, kinds: dict[str, Kind], places: dict[str, Place], ways: dict[str, Direction]
) -> Description:
    """Read a well-formed move, given a notation's symbols. With no piece named, it is a soldier."""
    kind, file = Kind.SOLDIER, None
    place: Place | int | None = None
    for index, symbol in enumerate(text[:-2]):
        if symbol in kinds:
            kind = kinds[symbol]
        elif symbol in places:
            place = places[symbol]
        elif index == 0:
            place = int(symbol)
        else:
            file = int(symbol)
    return Description(kind, file, place, ways[text[-2]], int(text[-1]))


def stacked_pieces(position: Position, origin: Point) -> list[list[Point]]:
    """The like pieces that share a file, file by file, if the one on `origin` is among them."""
    piece = position.board[origin]
    # Of two advisors or elephants on a file, only one can go each way, unless Jieqi frees them.
    if not piece or (piece.kind in (Kind.ADVISOR, Kind.ELEPHANT) and not position.rules.is_jieqi):
        return []
    found = _stacks(piece.side, _points_of(position, piece))
    return found if any(origin in stack for stack in found) else []


def named_moves(position: Position, description: Description) -> list[Move]:
    """Every move that fits the description, legal or not."""
    side = position.turn
    origins = _points_of(position, Piece(side, description.kind))
    if description.file:
        origins = [point for point in origins if file_number(side, point) == description.file]
    if description.place:
        origins = _in_place(_stacks(side, origins), description.place)
    return [Move(at, to) for at in origins if (to := _target(side, at, description)) is not None]


def _points_of(position: Position, piece: Piece) -> list[Point]:
    """Where the like pieces are. One that is face down counts as the piece that it moves like."""
    side, kind = piece
    board = enumerate(position.board)
    return [point for point, other in board if other and other.kind is kind and other.side is side]


def _stacks(side: Side, points: list[Point]) -> list[list[Point]]:
    """The points that share a file: the right-hand file first, each from front to rear."""
    files: dict[int, list[Point]] = {}
    for point in sorted(points, key=lambda at: (file_number(side, at), -own_rank(side, at))):
        files.setdefault(file_of(point), []).append(point)
    return [stack for stack in files.values() if len(stack) > 1]


def _in_place(stacks: list[list[Point]], place: Place | int) -> list[Point]:
    match place:
        case Place.FRONT:
            return [stack[0] for stack in stacks]
        case Place.MIDDLE:
            return [point for stack in stacks for point in stack[1:-1]]
        case Place.REAR:
            return [stack[-1] for stack in stacks]
        case _:
            return [point for stack in stacks for point in stack][place - 1 : place]


def _target(side: Side, origin: Point, description: Description) -> Point | None:
    file = FILES - description.number if side is Side.RED else description.number - 1
    if description.direction is Direction.SIDEWAYS:
        ranks = 0
    elif description.kind in _SLANTS:
        ranks = _SLANTS[description.kind].get(abs(file - file_of(origin)), 0)
        if not ranks:
            return None
    else:
        file, ranks = file_of(origin), description.number
    rank = rank_of(origin) + ranks * description.direction * (1 if side is Side.RED else -1)
    return point_at(file, rank) if on_board(file, rank) else None
