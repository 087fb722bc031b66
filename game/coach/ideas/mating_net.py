"""Who takes part in a checkmate, and how."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.rules import Kind, Move, Piece, Position
from game.rules.geometry import GENERAL_STEPS, between, leg_of
from game.rules.moves import Check, checks_on, targets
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
        return [check.attacker for check in self.checks if self.holds(check.attacker, *kinds)]

    def pieces(self, *kinds: Kind) -> list[Point]:
        return [point for point in self.workers | self.screens if self.holds(point, *kinds)]

    def holds(self, point: Point | None, *kinds: Kind) -> bool:
        """Whether a piece of the winner's, of one of `kinds`, stands on `point`."""
        piece = None if point is None else self.after.board[point]
        return piece is not None and piece.side is self.before.turn and piece.kind in kinds

    def place(self, point: Point) -> tuple[int, int]:
        """The files from the middle, either way, and the ranks from the loser's edge."""
        return abs(file_of(point) - CENTRAL_FILE), own_rank(self.after.turn, point)


def net_of(before: Position, move: Move) -> MatingNet | None:
    """None unless `move` gives checkmate."""
    after = before.after(move)
    general, checks = after.general(after.turn), tuple(checks_on(after, after.turn))
    if not checks:
        return None
    checkers = {check.attacker for check in checks}
    workers, screens = set(checkers), {check.screen for check in checks}
    fence: set[Point] = set()
    for defence in _defences(after, general, checks):
        answers = list(checks_on(after.after(defence), after.turn))
        if not answers:
            return None
        helpers = {answer.attacker for answer in answers}
        if helpers.isdisjoint(checkers):
            workers |= helpers
            screens |= {answer.screen for answer in answers}
            if defence.origin == general and not after.board[defence.target]:
                fence |= helpers
    own = frozenset(point for point, _ in after.pieces(before.turn) if point in screens)
    return MatingNet(
        before, move, after, general, checks, frozenset(fence), frozenset(workers), own - workers
    )


def ways_out(position: Position) -> list[Point]:
    """The points beside the general of the side to move, whoever stands on them."""
    general = position.general(position.turn)
    return list(GENERAL_STEPS[position.turn][general])


def _defences(position: Position, general: Point, checks: tuple[Check, ...]) -> Iterator[Move]:
    """The moves, legal or not, that flee, take a checker, block it or take away its screen."""
    movers = {general} | {check.screen for check in checks}
    stops: set[Point] = set()
    for attacker, _, _ in checks:
        is_horse = position.board[attacker] == Piece(position.turn.opponent, Kind.HORSE)
        stops |= {attacker, *([leg_of(attacker, general)] if is_horse else [])}
        stops |= set(between(attacker, general))
    for origin, _ in position.pieces(position.turn):
        for target in targets(position.board, origin):
            if origin in movers or target in stops:
                yield Move(origin, target)
