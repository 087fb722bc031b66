"""How the pieces move, as data. Legal moves, check, refusals and the bot are all made from it.

A piece's movement is a set of traits. A new way of stepping is a member of `Movement`, its
offsets in `_STEPS`, and its words in game/coach/describe_movement.py.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Flag, auto
from functools import cached_property
from typing import TypeAlias

from game.rules.pieces import FaceDownPiece, Kind, Piece, Side
from game.rules.points import (
    POINTS,
    RAYS,
    Offset,
    Point,
    between,
    file_of,
    half_turned,
    in_palace,
    offset,
    over_river,
    point_at,
    point_named,
    rank_of,
    shifted,
)


class Movement(Flag):
    """The traits that make up a piece's movement. Combine them with `|`."""

    # Steps of one point.
    FORWARD = auto()
    BACK = auto()
    SIDEWAYS = auto()
    STRAIGHT = FORWARD | BACK | SIDEWAYS
    SIDEWAYS_OVER_RIVER = auto()
    DIAGONAL = auto()
    # Longer steps, which a piece on the leg or the eye blocks.
    HORSE = auto()
    ELEPHANT = auto()
    UNBLOCKABLE = auto()
    # Slides along ranks and files. They differ only in how they capture.
    CHARIOT = auto()
    CANNON = auto()
    TWO_SCREENS = auto()
    # Where a step must end.
    PALACE = auto()
    OWN_HALF = auto()

    def traits(self) -> Iterator["Movement"]:
        """Each trait in turn, with the three straight steps as one if all are there."""
        if Movement.STRAIGHT in self:
            yield Movement.STRAIGHT
            yield from self & ~Movement.STRAIGHT
        else:
            yield from self


# The trait behind each step, in files and in ranks forward. Moves are listed in this order.
_STEPS: dict[Offset, Movement] = {
    (0, 1): Movement.FORWARD,
    (0, -1): Movement.BACK,
    **dict.fromkeys([(1, 0), (-1, 0)], Movement.SIDEWAYS),
    **dict.fromkeys([(1, 1), (1, -1), (-1, 1), (-1, -1)], Movement.DIAGONAL),
    **dict.fromkeys([(1, 2), (-1, 2), (1, -2), (-1, -2)], Movement.HORSE),
    **dict.fromkeys([(2, 1), (2, -1), (-2, 1), (-2, -1)], Movement.HORSE),
    **dict.fromkeys([(2, 2), (2, -2), (-2, 2), (-2, -2)], Movement.ELEPHANT),
}
_LONG_STEPS = {shape for shape in _STEPS if max(map(abs, shape)) > 1}
# The number of pieces that each slide jumps to capture.
_SCREENS = {Movement.CHARIOT: 0, Movement.CANNON: 1, Movement.TWO_SCREENS: 2}
MOST_SCREENS = max(_SCREENS.values())

# For each kind in the standard game: its movement, and where Red's pieces start.
_STANDARD = {
    Kind.GENERAL: (Movement.STRAIGHT | Movement.PALACE, "e0"),
    Kind.ADVISOR: (Movement.DIAGONAL | Movement.PALACE, "d0 f0"),
    Kind.ELEPHANT: (Movement.ELEPHANT | Movement.OWN_HALF, "c0 g0"),
    Kind.HORSE: (Movement.HORSE, "b0 h0"),
    Kind.CHARIOT: (Movement.CHARIOT, "a0 i0"),
    Kind.CANNON: (Movement.CANNON, "b2 h2"),
    Kind.SOLDIER: (Movement.FORWARD | Movement.SIDEWAYS_OVER_RIVER, "a3 c3 e3 g3 i3"),
}

# By the point at a step's other end: the leg or eye that must be empty, or None.
StepTargets: TypeAlias = dict[Point, Point | None]


def leg_of(origin: Point, target: Point) -> Point:
    """The point that a long step passes over: a horse's leg, or an elephant's eye."""
    files, ranks = offset(origin, target)
    return point_at(file_of(origin) + int(files / 2), rank_of(origin) + int(ranks / 2))


def path_of(origin: Point, target: Point) -> tuple[Point, ...]:
    """The points that a move passes over, whether it is a slide or a step."""
    is_long_step = offset(origin, target) in _LONG_STEPS
    return (leg_of(origin, target),) if is_long_step else between(origin, target)


def step_trait(side: Side, files_and_ranks: Offset) -> Movement | None:
    """The trait that lets a piece of `side` step by that offset, if there is one."""
    files, ranks = files_and_ranks
    return _STEPS.get((files, ranks if side is Side.RED else -ranks))


@dataclass(frozen=True)
class PieceRules:
    """The rules for one side's pieces of one kind, and what follows from them.

    Each table is worked out when it is first needed. Those that are lists are indexed by point.
    """

    piece: Piece
    movement: Movement
    most: int  # on the board at once
    starts: frozenset[Point]  # see `points`

    def movement_at(self, origin: Point) -> Movement:
        """The traits that a piece has while it stands on `origin`."""
        if Movement.SIDEWAYS_OVER_RIVER in self.movement and over_river(self.piece.side, origin):
            return self.movement | Movement.SIDEWAYS
        return self.movement

    def wall_before(self, target: Point) -> Movement | None:
        """PALACE or OWN_HALF, if that trait keeps the piece from `target`."""
        if Movement.PALACE in self.movement and not in_palace(self.piece.side, target):
            return Movement.PALACE
        if Movement.OWN_HALF in self.movement and over_river(self.piece.side, target):
            return Movement.OWN_HALF
        return None

    @cached_property
    def screens(self) -> tuple[int, ...]:
        """How many pieces it may jump to capture, the fewest first. Empty unless it slides."""
        return tuple(count for trait, count in _SCREENS.items() if trait in self.movement)

    @cached_property
    def steps(self) -> list[StepTargets]:
        """The steps from each point."""
        allowed = {point for point in POINTS if not self.wall_before(point)}
        blockable = Movement.UNBLOCKABLE not in self.movement
        movements = [self.movement_at(origin) for origin in POINTS]
        shapes = {movement: self._shapes(movement) for movement in set(movements)}
        return [
            {
                target: leg_of(origin, target) if blockable and shape in _LONG_STEPS else None
                for shape in shapes[movement]
                if (target := shifted(origin, shape)) is not None and target in allowed
            }
            if origin in self.starts or not self.piece.is_face_down
            else {}
            for origin, movement in enumerate(movements)
        ]

    def steps_onto(self, target: Point) -> StepTargets:
        """The steps that end on `target`, by their origins."""
        origins = (origin for origin in _A_STEP_AWAY[target] if target in self.steps[origin])
        return {origin: self.steps[origin][target] for origin in origins}

    @cached_property
    def points(self) -> frozenset[Point]:
        """The points that it can stand on: its starts, and all that its moves lead to."""
        if self.piece.is_face_down:  # its first move turns it
            return self.starts
        found, unexplored = set(self.starts), list(self.starts)
        while unexplored:
            origin = unexplored.pop()
            reached = set(self.steps[origin]).union(*RAYS[origin] if self.screens else ())
            unexplored += reached - found
            found |= reached
        return frozenset(found)

    @cached_property
    def is_attacker(self) -> bool:
        """Whether it can cross the river, as any piece that is face down can once it has turned."""
        side = self.piece.side
        return self.piece.is_face_down or any(over_river(side, point) for point in self.points)

    @property
    def moves_as_standard(self) -> bool:
        return self.movement == STANDARD_PIECES[Piece(*self.piece)].movement

    @cached_property
    def most_as_standard(self) -> int:
        """How many a board can hold and still be one of the standard game. It may be none."""
        if self.piece.is_face_down:
            return 0
        standard = STANDARD_PIECES[self.piece]
        return standard.most if self.moves_as_standard and self.points == standard.points else 0

    def _shapes(self, movement: Movement) -> list[Offset]:
        if Movement.CHARIOT in movement:
            movement &= ~Movement.STRAIGHT  # its slides include these steps
        traits = {shape: step_trait(self.piece.side, shape) for shape in _STEPS}
        return [shape for shape, trait in traits.items() if trait and trait in movement]


def _standard_rules(piece: Piece) -> PieceRules:
    movement, names = _STANDARD[piece.kind]
    reds = [point_named(name) for name in names.split()]
    starts = frozenset(reds if piece.side is Side.RED else map(half_turned, reds))
    return PieceRules(piece, movement, len(starts), starts)


STANDARD_PIECES = {
    Piece(side, kind): _standard_rules(Piece(side, kind)) for side in Side for kind in Kind
}


def _jieqi_rules(standard: PieceRules) -> Iterator[PieceRules]:
    """Face down, a piece moves as the standard one. Face up, it may go anywhere."""
    if standard.piece.kind is not Kind.GENERAL:
        yield replace(standard, piece=FaceDownPiece(*standard.piece))
        free = standard.movement & ~(Movement.PALACE | Movement.OWN_HALF)
        yield replace(standard, movement=free, starts=frozenset(POINTS))


JIEQI_PIECES = frozenset(each for old in STANDARD_PIECES.values() for each in _jieqi_rules(old))

_A_STEP_AWAY = [
    [other for shape in _STEPS if (other := shifted(point, shape)) is not None] for point in POINTS
]
