"""Legal moves and check."""

from collections.abc import Iterator
from typing import NamedTuple

from game.rules import geometry
from game.rules.pieces import Kind, Piece, Side
from game.rules.points import Point
from game.rules.position import Board, Move, Position


class Check(NamedTuple):
    """One attack on a general. The attacker may be the other general, facing it."""

    attacker: Point
    general: Point
    screen: Point | None = None


def legal_moves(position: Position) -> list[Move]:
    return [move for at, _ in position.pieces(position.turn) for move in moves_from(position, at)]


def has_legal_move(position: Position) -> bool:
    return any(moves_from(position, origin) for origin, _ in position.pieces(position.turn))


def moves_from(position: Position, origin: Point) -> list[Move]:
    """The legal moves of the piece on `origin`."""
    piece = position.board[origin]
    if not piece or piece.side is not position.turn:
        return []
    moves = (Move(origin, target) for target in targets(position.board, origin))
    return [move for move in moves if _keeps_general_safe(position, move)]


def is_legal(position: Position, move: Move) -> bool:
    piece = position.board[move.origin]
    return (
        piece is not None
        and piece.side is position.turn
        and move.target in targets(position.board, move.origin)
        and _keeps_general_safe(position, move)
    )


def in_check(position: Position) -> bool:
    return any(checks_on(position, position.turn))


def checks_on(position: Position, side: Side) -> Iterator[Check]:
    """Every attack on `side`'s general, found by looking outward from it."""
    board, general, enemy = position.board, position.general(side), side.opponent
    for ray in geometry.RAYS[general]:
        screen = None
        for point in ray:
            if not (piece := board[point]):
                continue
            if screen is not None:
                if piece.side is enemy and piece.kind is Kind.CANNON:
                    yield Check(point, general, screen)
                break
            if piece.side is enemy and piece.kind in (Kind.CHARIOT, Kind.GENERAL):
                yield Check(point, general)
            screen = point
    horse, soldier = (enemy, Kind.HORSE), (enemy, Kind.SOLDIER)
    for origin, leg in geometry.HORSE_SOURCES[general]:
        if board[origin] == horse and not board[leg]:
            yield Check(origin, general)
    for origin in geometry.SOLDIER_SOURCES[enemy][general]:
        if board[origin] == soldier:
            yield Check(origin, general)


def targets(board: Board, origin: Point) -> list[Point]:
    """Where the piece on `origin` could go if its general's safety did not matter."""
    piece = board[origin]
    if not piece:
        return []
    reached = _reach(board, origin, piece)
    return [t for t in reached if not (other := board[t]) or other.side is not piece.side]


def perft(position: Position, depth: int) -> int:
    """Count the lines of `depth` plies: the standard test of a move generator."""
    if depth == 0:
        return 1
    moves = legal_moves(position)
    if depth == 1:
        return len(moves)
    return sum(perft(position.after(move), depth - 1) for move in moves)


def _keeps_general_safe(position: Position, move: Move) -> bool:
    return not any(checks_on(position.after(move), position.turn))


def _reach(board: Board, origin: Point, piece: Piece) -> Iterator[Point]:
    match piece.kind:
        case Kind.CHARIOT:
            return _slide(board, origin, screens=0)
        case Kind.CANNON:
            return _slide(board, origin, screens=1)
        case Kind.HORSE:
            return (t for t, leg in geometry.HORSE_STEPS[origin] if not board[leg])
        case Kind.SOLDIER:
            return iter(geometry.SOLDIER_STEPS[piece.side][origin])
        case Kind.ELEPHANT:
            return (t for t, eye in geometry.ELEPHANT_STEPS[piece.side][origin] if not board[eye])
        case Kind.ADVISOR:
            return iter(geometry.ADVISOR_STEPS[piece.side][origin])
        case Kind.GENERAL:
            return iter(geometry.GENERAL_STEPS[piece.side][origin])


def _slide(board: Board, origin: Point, screens: int) -> Iterator[Point]:
    """The empty points before the first piece on each line, and the piece behind `screens`."""
    for ray in geometry.RAYS[origin]:
        passed = 0
        for point in ray:
            if board[point]:
                if passed == screens:
                    yield point
                    break
                passed += 1
            elif not passed:
                yield point
