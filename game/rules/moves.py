"""Legal moves, check and captures."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules.pieces import Kind, Side
from game.rules.points import RAYS, Point, between
from game.rules.position import Board, Move, Position


class Check(NamedTuple):
    """One attack on a general. The attacker may be the other general, facing it."""

    attacker: Point
    general: Point
    screen: Point | None = None  # if it jumps two, the one nearer to the general

    @property
    def capture(self) -> Move:
        """The move that would take the general."""
        return Move(self.attacker, self.general)


def legal_moves(position: Position) -> list[Move]:
    """The moves that the side to move may play, whatever has been played before."""
    return [move for at, _ in position.pieces(position.turn) for move in moves_from(position, at)]


def has_legal_move(position: Position) -> bool:
    return any(
        _keeps_general_safe(position, Move(origin, target))
        for origin, _ in position.pieces(position.turn)
        for target in reachable_points(position, origin)
    )


def moves_from(position: Position, origin: Point) -> list[Move]:
    """The legal moves of the piece on `origin`."""
    piece = position.board[origin]
    if not piece or piece.side is not position.turn:
        return []
    moves = (Move(origin, target) for target in reachable_points(position, origin))
    return [move for move in moves if _keeps_general_safe(position, move)]


def is_legal(position: Position, move: Move) -> bool:
    piece = position.board[move.origin]
    return (
        piece is not None
        and piece.side is position.turn
        and move.target in reachable_points(position, move.origin)
        and _keeps_general_safe(position, move)
    )


def in_check(position: Position) -> bool:
    """Whether the general of the side to move is attacked."""
    return any(checks_on(position, position.turn))


def checks_on(position: Position, side: Side) -> Iterator[Check]:
    """Every attack on `side`'s general, found by looking outward from it."""
    board, general, enemy = position.board, position.general(side), side.opponent
    checkers = position.rules.line_checkers[enemy]
    most_screens = len(checkers) - 1
    for ray in RAYS[general]:
        passed, screen = 0, None
        for point in ray:
            if piece := board[point]:
                if piece in checkers[passed]:
                    yield Check(point, general, screen)
                if passed == most_screens:
                    break
                if not passed:
                    screen = point
                passed += 1
    for origin, piece, leg in position.rules.steps_onto[enemy][general]:
        if board[origin] == piece and (leg is None or not board[leg]):
            yield Check(origin, general)


def reachable_points(position: Position, origin: Point) -> list[Point]:
    """Where the piece on `origin` could go if its general's safety did not matter."""
    board, piece = position.board, position.board[origin]
    if not piece:
        return []
    rules = position.rules.of(piece)
    reached = [t for t, leg in rules.steps[origin].items() if leg is None or not board[leg]]
    if rules.screens:
        reached += [t for t in _slide(board, origin, rules.screens) if t not in reached]
    return [t for t in reached if not (other := board[t]) or other.side is not piece.side]


def captures(position: Position, side: Side) -> set[Move]:
    """What `side` could legally take if it were its turn."""
    turn = position.with_turn(side)
    return {
        Move(origin, target)
        for origin, _ in position.pieces(side)
        for target in reachable_points(position, origin)
        if (victim := position.board[target])
        and victim.kind is not Kind.GENERAL
        and is_legal(turn, Move(origin, target))
    }


def is_protected(position: Position, capture: Move) -> bool:
    """Whether a legal reply to `capture` takes back on the same point."""
    victim = position.board[capture.target]
    assert victim
    after = position.after(capture).with_turn(victim.side)
    return any(is_legal(after, Move(at, capture.target)) for at, _ in after.pieces(victim.side))


def screens_of(position: Position, capture: Move) -> list[Point]:
    """The points of the pieces that `capture` jumps along its line, the nearest first."""
    return [point for point in between(*capture) if position.board[point]]


def outcomes(position: Position, move: Move) -> list[Move]:
    """`move` alone or, if it turns a piece, once for each kind that the piece could be."""
    if not position.turns_piece(move):
        return [move]
    return [move.revealing([piece]) for piece in dict.fromkeys(position.pool_of(position.turn))]


def perft(position: Position, depth: int) -> int:
    """Count the lines of `depth` plies: the standard test of a move generator."""
    if depth == 0:
        return 1
    moves = legal_moves(position)
    if depth == 1:
        kinds = len(set(position.pool_of(position.turn)))
        return sum(kinds if position.turns_piece(move) else 1 for move in moves)
    played = (each for move in moves for each in outcomes(position, move))
    return sum(perft(position.after(move), depth - 1) for move in played)


def _keeps_general_safe(position: Position, move: Move) -> bool:
    return not any(checks_on(position.after(move), position.turn))


def _slide(board: Board, origin: Point, screens: tuple[int, ...]) -> Iterator[Point]:
    """The empty points before the first piece on each line, and the pieces behind `screens`."""
    for ray in RAYS[origin]:
        passed = 0
        for point in ray:
            if board[point]:
                if passed in screens:
                    yield point
                if passed == screens[-1]:
                    break
                passed += 1
            elif not passed:
                yield point
