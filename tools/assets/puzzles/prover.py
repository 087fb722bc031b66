"""Exact proofs of short mates. An engine prunes, so it can miss a quiet move that mates as fast.

Leaving the opponent no move counts as mate. Repetition cannot matter: a third occurrence takes
eight plies, and a mate in 4 takes seven.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import chain

from game.rules import Kind, Move, Position
from game.rules.geometry import HORSE_SOURCES, RAYS, between, eye_of, leg_of
from game.rules.moves import checks_on, in_check, legal_moves, targets
from game.rules.points import POINTS, Point

_LINES = [frozenset(chain((point,), *RAYS[point])) for point in POINTS]
_LEAPS = [frozenset(origin for origin, _ in HORSE_SOURCES[point]) for point in POINTS]
# A piece that leaves one of these points may uncover a check on a general at the index.
_COVERS = [_LINES[point] | {leg for _, leg in HORSE_SOURCES[point]} for point in POINTS]


class TooHardError(Exception):
    """The proof needs more positions than it was allowed."""


class Prover:
    def __init__(self, budget: int = 1_000_000) -> None:
        self._budget = budget
        self._known: dict[tuple[Position, int], bool] = {}
        self._good_defences: list[Counter[Move]] = [Counter() for _ in range(10)]

    def shortest(self, position: Position, most: int) -> int | None:
        """The fewest moves in which the mover forces mate, if that is no more than `most`."""
        return next((n for n in range(1, most + 1) if self._mates(position, n)), None)

    def lines(self, position: Position, moves: int) -> list[list[Move]]:
        """Every way to mate in `moves`, which is the shortest, against one stubborn defence."""
        found = []
        for move in list(self._mating_moves(position, moves)):
            after = position.after(move)
            if moves == 1:
                found.append([move])
                continue
            replies = [r for r in legal_moves(after) if not self._mates(after.after(r), moves - 2)]
            # Of the longest defences, a capture is the one that a player expects to see.
            reply = max(replies, key=lambda r: after.board[r.target] is not None)
            found += [[move, reply, *rest] for rest in self.lines(after.after(reply), moves - 1)]
        return found

    def _mates(self, position: Position, moves: int) -> bool:
        if moves == 0:
            return False
        if (position, moves) not in self._known:
            if len(self._known) > self._budget:
                raise TooHardError
            self._known[position, moves] = any(self._mating_moves(position, moves))
        return self._known[position, moves]

    def _mating_moves(self, position: Position, moves: int) -> Iterator[Move]:
        side = position.turn
        for move in _candidates(position, moves):
            after = position.after(move)
            if not any(checks_on(after, side)) and self._is_lost(after, moves - 1):
                yield move

    def _is_lost(self, position: Position, moves: int) -> bool:
        """Whether every reply, if there is one, is mated within `moves`."""
        good = self._good_defences[moves]
        replies = _unchecked_moves(position)
        for reply in sorted(replies, key=good.__getitem__, reverse=True) if moves else replies:
            after = position.after(reply)
            if not any(checks_on(after, position.turn)) and not self._mates(after, moves):
                good[reply] += 1
                return False
        return True


def _unchecked_moves(position: Position) -> Iterator[Move]:
    for origin, _ in position.pieces(position.turn):
        for target in targets(position.board, origin):
            yield Move(origin, target)


def _candidates(position: Position, moves: int) -> Iterator[Move]:
    """The moves worth trying, checks first. A last move must check or else leave no move."""
    general = position.general(position.turn.opponent)
    lines, leaps, covers = _LINES[general], _LEAPS[general], _COVERS[general]
    others = []
    for move in _unchecked_moves(position):
        near = move.origin in covers or move.target in lines or move.target in leaps
        if near and in_check(position.after(move)):
            yield move
        else:
            others.append(move)
    if moves > 1 or not _always_has_a_move(position, general):
        yield from others


def _always_has_a_move(position: Position, general: Point) -> bool:
    """Whether the defender has two quiet moves that no single move short of check can both stop.

    A move far from the general's lines is stopped only by a piece that lands on its path.
    """
    paths: list[set[Point]] = []
    for origin, piece in position.pieces(position.turn.opponent):
        if origin in _COVERS[general]:
            continue
        for target in targets(position.board, origin):
            if position.board[target] or target in _LINES[general]:
                continue
            path = {origin, target, *between(origin, target)}
            if piece.kind is Kind.HORSE:
                path.add(leg_of(origin, target))
            elif piece.kind is Kind.ELEPHANT:
                path.add(eye_of(origin, target))
            if any(path.isdisjoint(other) for other in paths):
                return True
            paths.append(path)
    return False
