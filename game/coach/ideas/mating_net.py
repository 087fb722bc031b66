"""Who takes part in a checkmate, and how."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.rules import Kind, Move, Piece, Position
from game.rules.movement import path_of
from game.rules.moves import Check, checks_on, reachable_points, screens_of
from game.rules.points import CENTRAL_FILE, Point, file_of, own_rank


@dataclass(frozen=True)
class MatingNet:
    """A checkmate. A piece is in the net only if it does something that the checks do not."""

    before: Position
    move: Move
    after: Position
    general: Point  # the mated one
    checks: tuple[Check, ...]
    fence: frozenset[Point]  # they guard the empty points beside the general
    workers: frozenset[Point]  # those, and the ones that check, pin, or protect one another
    screens: frozenset[Point]  # the winner's pieces that serve only as a worker's screen

    def checkers(self, *kinds: Kind) -> list[Point]:
        """The points of the winner's pieces of those kinds that give check."""
        return [check.attacker for check in self.checks if self.holds(check.attacker, *kinds)]

    def pieces(self, *kinds: Kind) -> list[Point]:
        """The points of the winner's pieces of those kinds that take part at all."""
        return [point for point in self.workers | self.screens if self.holds(point, *kinds)]

    def holds(self, point: Point | None, *kinds: Kind) -> bool:
        """Whether a piece of the winner's, of one of `kinds`, stands on `point`."""
        piece = None if point is None else self.after.board[point]
        return any(piece == Piece(self.before.turn, kind) for kind in kinds)

    def place(self, point: Point) -> tuple[int, int]:
        """The files from the middle, either way, and the ranks from the loser's edge."""
        return abs(file_of(point) - CENTRAL_FILE), own_rank(self.after.turn, point)


def mating_net_of(before: Position, move: Move) -> MatingNet | None:
    """The pieces that take part in the checkmate that `move` gives, or None if it gives none."""
    after = before.after(move)
    general, checks = after.general(after.turn), tuple(checks_on(after, after.turn))
    if not checks:
        return None
    checkers = {check.attacker for check in checks}
    workers, screens = set(checkers), _screens(after, checks)
    fence: set[Point] = set()
    for defence in _defences(after, general, checks):
        defended = after.after(defence)
        answers = list(checks_on(defended, after.turn))
        if not answers:
            return None
        helpers = {answer.attacker for answer in answers}
        if helpers.isdisjoint(checkers):
            workers |= helpers
            screens |= _screens(defended, answers)
            if defence.origin == general and not after.board[defence.target]:
                fence |= helpers
    own = frozenset(point for point, _ in after.pieces(before.turn) if point in screens)
    return MatingNet(
        before, move, after, general, checks, frozenset(fence), frozenset(workers), own - workers
    )


def ways_out(position: Position) -> list[Point]:
    """The points that the general of the side to move steps to, whoever stands on them."""
    rules = position.rules.of(Piece(position.turn, Kind.GENERAL))
    return list(rules.steps[position.general(position.turn)])


def _screens(position: Position, checks: Iterable[Check]) -> set[Point]:
    return {point for check in checks for point in screens_of(position, check.capture)}


def _defences(position: Position, general: Point, checks: tuple[Check, ...]) -> Iterator[Move]:
    """The moves, legal or not, that flee, take a checker, block it or take away its screen."""
    movers = {general} | _screens(position, checks)
    stops = {at for attacker, _, _ in checks for at in (attacker, *path_of(attacker, general))}
    for origin, _ in position.pieces(position.turn):
        for target in reachable_points(position, origin):
            if origin in movers or target in stops:
                yield Move(origin, target)
