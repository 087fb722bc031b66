"""Whether a mate can be forced. Leaving the opponent no move counts as mate."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from tools.assets.puzzles.quick.grid import COVERS, IN_LINE, NOWHERE, SOLDIER, STEPS, Grid

if TYPE_CHECKING:
    from mypy_extensions import i64

_DEEPEST: Final = 8


class TooHardError(Exception):
    """The proof needs more positions than it was allowed."""


class MateSearch:
    """Searches for one side's mates: through every move, unless it is held to checks."""

    def __init__(self, budget: i64, checks_only: bool = False) -> None:
        self._budget = budget
        self._checks_only = checks_only
        self._known: list[dict[i64, bool]] = [{} for _ in range(_DEEPEST)]
        self._last_defence: list[i64] = [0] * _DEEPEST

    def mates(self, grid: Grid, moves: i64) -> bool:
        """Whether the mover mates within `moves`."""
        if moves == 0:
            return False
        known = self._known[moves].get(grid.key)
        if known is not None:
            return known
        self._budget -= 1
        if self._budget < 0:
            raise TooHardError
        found = False
        for move in self.candidates(grid, moves):
            if self.mates_with(grid, move, moves):
                found = True
                break
        self._known[moves][grid.key] = found
        return found

    def candidates(self, grid: Grid, moves: i64) -> list[i64]:
        """The moves worth trying, checks first. A last move must check or else leave no move."""
        if self._checks_only or (moves == 1 and _always_has_a_move(grid)):
            return [move for move in grid.moves() if grid.gives_check(move)]
        return _checks_first(grid)

    def mates_with(self, grid: Grid, move: i64, moves: i64) -> bool:
        taken = grid.play(move)
        mates = not grid.is_checked(-grid.turn) and self._is_lost(grid, moves - 1)
        grid.undo(move, taken)
        return mates

    def _is_lost(self, grid: Grid, moves: i64) -> bool:
        """Whether every reply, if there is one, is mated within `moves`."""
        # A check leaves the attacker few moves, so it is the cheapest defence to prove.
        replies = _checks_first(grid) if moves > 1 and not self._checks_only else grid.moves()
        last = self._last_defence[moves]
        if moves > 0 and last in replies and self._holds(grid, last, moves):
            return False
        for reply in replies:
            if self._holds(grid, reply, moves):
                self._last_defence[moves] = reply
                return False
        return True

    def _holds(self, grid: Grid, reply: i64, moves: i64) -> bool:
        taken = grid.play(reply)
        holds = not grid.is_checked(-grid.turn) and not self.mates(grid, moves)
        grid.undo(reply, taken)
        return holds


def _checks_first(grid: Grid) -> list[i64]:
    checks: list[i64] = []
    others: list[i64] = []
    for move in grid.moves():
        (checks if grid.gives_check(move) else others).append(move)
    return checks + others


def _always_has_a_move(grid: Grid) -> bool:
    """Whether the defender has two quiet moves that no single move short of check can both stop.

    A move far from the general's lines is stopped only by a piece that lands on its path.
    """
    points, side = grid.points, -grid.turn
    general = grid.general(side)
    first_target: i64 = -1
    first_gate: i64 = -1
    for origin in range(NOWHERE):
        if points[origin] * side <= 0 or COVERS[general][origin]:
            continue
        for step in STEPS[points[origin] + SOLDIER][origin]:
            target, gate = step[0], step[1]
            if points[target] != 0 or points[gate] != 0 or IN_LINE[general][target]:
                continue
            if first_target < 0:
                first_target, first_gate = target, (-1 if gate == NOWHERE else gate)
                break
            if target not in (first_target, first_gate) and gate not in (first_target, first_gate):
                return True
    return False
