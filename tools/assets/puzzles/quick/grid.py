"""A board of small integers that is changed in place, for searches of millions of positions.

A side is 1 (Red) or -1, a piece is its side times its kind, and a move is `origin << 7 | target`.
`i64` is an `int` that mypyc keeps in a machine word. It knows only the standard rules.
"""

from __future__ import annotations

from random import Random
from typing import TYPE_CHECKING, Final

from game.rules import Kind, Move, Piece, Position, Side
from game.rules.movement import StepTargets
from game.rules.points import POINTS, RAYS
from game.rules.ruleset import STANDARD

if TYPE_CHECKING:
    from mypy_extensions import i64

GENERAL: Final = 1
HORSE: Final = 4
CHARIOT: Final = 5
CANNON: Final = 6
SOLDIER: Final = 7
NOWHERE: Final[i64] = 90  # a point off the board, and so always empty
_KINDS: Final = list(Kind)


def _steps(piece: i64, point: i64) -> list[list[i64]]:
    """Each shortest move of `piece`: its target, and the leg or eye that must be empty."""
    side = Side.RED if piece > 0 else Side.BLACK
    rules = STANDARD.of(Piece(side, _KINDS[abs(piece) - 1]))
    if rules.screens:
        return [[ray[0], NOWHERE] for ray in RAYS[point] if ray]
    return _listed(rules.steps[point])


def _listed(steps: StepTargets) -> list[list[i64]]:
    return [[point, NOWHERE if leg is None else leg] for point, leg in steps.items()]


# A table by piece is indexed by `piece + SOLDIER`.
PIECES: Final[list[i64]] = list(range(-SOLDIER, SOLDIER + 1))
STEPS: Final = [[_steps(piece, point) for point in POINTS] for piece in PIECES]
_RAYS: Final[list[list[list[i64]]]] = [[list(ray) for ray in rays if ray] for rays in RAYS]
_LEAPS: Final[list[list[list[i64]]]] = [
    _listed(STANDARD.of(Piece(Side.RED, Kind.HORSE)).steps_onto(point)) for point in POINTS
]
_RANDOM: Final = Random(0)
_KEYS: Final[list[list[i64]]] = [
    [_RANDOM.getrandbits(60) if piece else 0 for _ in POINTS] for piece in PIECES
]
# By a general's point, then by any point: whether that is on one of the general's lines, whether
# a piece that leaves it may uncover a check, and whether a horse on it is a move away.
IN_LINE: Final = [[a // 9 == b // 9 or a % 9 == b % 9 for b in POINTS] for a in POINTS]
COVERS: Final = [
    [IN_LINE[a][b] or b in [leap[1] for leap in _LEAPS[a]] for b in POINTS] for a in POINTS
]
_A_LEAP_AWAY: Final = [[b in [leap[0] for leap in _LEAPS[a]] for b in POINTS] for a in POINTS]


def unpacked(move: i64) -> Move:
    return Move(move >> 7, move & 127)


class Grid:
    """A position in which moves are made and taken back."""

    def __init__(self, position: Position) -> None:
        self.turn: i64 = 1 if position.turn is Side.RED else -1
        self.points: list[i64] = [0] * (NOWHERE + 1)
        self.key: i64 = 0  # a digest of the placement
        for point, piece in position.pieces():
            number = (_KINDS.index(piece.kind) + 1) * (1 if piece.side is Side.RED else -1)
            self.points[point] = number
            self.key ^= _KEYS[number + SOLDIER][point]
        self._red_general: i64 = position.general(Side.RED)
        self._black_general: i64 = position.general(Side.BLACK)

    def general(self, side: i64) -> i64:
        return self._red_general if side > 0 else self._black_general

    def play(self, move: i64) -> i64:
        """Make `move`, and return what it takes, which `undo` needs."""
        taken = self.points[move & 127]
        self._shift(move >> 7, move & 127, 0)
        return taken

    def undo(self, move: i64, taken: i64) -> None:
        self._shift(move & 127, move >> 7, taken)

    def _shift(self, origin: i64, target: i64, left_behind: i64) -> None:
        points = self.points
        piece = points[origin]
        keys = _KEYS[piece + SOLDIER]
        self.key ^= keys[origin] ^ keys[target] ^ _KEYS[points[target] + SOLDIER][target]
        self.key ^= _KEYS[left_behind + SOLDIER][origin]
        points[origin] = left_behind
        points[target] = piece
        if piece == GENERAL:
            self._red_general = target
        elif piece == -GENERAL:
            self._black_general = target
        self.turn = -self.turn

    def is_checked(self, side: i64) -> bool:
        points, general = self.points, self.general(side)
        for ray in _RAYS[general]:
            screened = False
            for point in ray:
                enemy = points[point] * -side
                if enemy == 0:
                    continue
                if screened:
                    if enemy == CANNON:
                        return True
                    break
                if enemy in (CHARIOT, GENERAL):
                    return True
                screened = True
        for leap in _LEAPS[general]:
            if points[leap[0]] == -side * HORSE and points[leap[1]] == 0:
                return True
        soldier = -side * SOLDIER
        return soldier in (points[general - 1], points[general + 1], points[general + 9 * side])

    def gives_check(self, move: i64) -> bool:
        side, target = -self.turn, move & 127
        general = self.general(side)
        leaps = self.points[move >> 7] == -side * HORSE and _A_LEAP_AWAY[general][target]
        if not (leaps or COVERS[general][move >> 7] or IN_LINE[general][target]):
            return False
        taken = self.play(move)
        checked = self.is_checked(side)
        self.undo(move, taken)
        return checked

    def moves(self) -> list[i64]:
        """The mover's moves, including those that leave its general in check."""
        points, side = self.points, self.turn
        found: list[i64] = []
        for origin in range(NOWHERE):
            kind = points[origin] * side
            if kind in (CHARIOT, CANNON):
                self._add_slides(origin, 1 if kind == CANNON else 0, found)
            elif kind > 0:
                for step in STEPS[kind * side + SOLDIER][origin]:
                    if points[step[1]] == 0 and points[step[0]] * side <= 0:
                        found.append(origin << 7 | step[0])
        return found

    def _add_slides(self, origin: i64, screens: i64, found: list[i64]) -> None:
        points = self.points
        for ray in _RAYS[origin]:
            passed: i64 = 0
            for target in ray:
                piece = points[target]
                if piece == 0:
                    if passed == 0:
                        found.append(origin << 7 | target)
                elif passed < screens:
                    passed += 1
                else:
                    if piece * self.turn < 0:
                        found.append(origin << 7 | target)
                    break
