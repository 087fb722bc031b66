"""What can be taken, and what a line of play wins or loses, by the rules alone."""

from collections.abc import Container, Iterable, Sequence
from itertools import product
from typing import NamedTuple

from game.rules import Game, Kind, Move, Piece, Position, Side
from game.rules.moves import captures, has_legal_move, in_check, is_legal, legal_moves
from game.rules.points import Point
from game.rules.values import piece_value

# Anything less, such as a horse for a cannon, is a fair trade.
REAL_GAIN = 2
SOON = 4  # plies: a learner can follow this far, and the engine's line is surest here
FAR = 10  # plies: what happens after this is no longer the first move's doing
FIGHTERS = frozenset({Kind.CHARIOT, Kind.HORSE, Kind.CANNON})
GUARDS = frozenset({Kind.ADVISOR, Kind.ELEPHANT})


class Taken(NamedTuple):
    """A piece that is captured in a line of play."""

    piece: Piece
    value: float
    start: Point  # where it stood when the line began
    ply: int


class Trade(NamedTuple):
    """What the mover wins and loses, best first, once like pieces are struck off both lists."""

    won: list[Taken]
    lost: list[Taken]
    gain: float


def piece_on(position: Position, point: Point) -> Piece:
    """The piece on a point that is known to have one."""
    piece = position.board[point]
    assert piece
    return piece


def kind_of(piece: Piece) -> Kind | None:
    """What the piece is known to be: nothing if it is face down, however it moves."""
    return None if piece.is_face_down else piece.kind


def kind_on(position: Position, point: Point) -> Kind | None:
    return kind_of(piece_on(position, point))


def is_blind(position: Position, move: Move) -> bool:
    """Whether `move` turns a piece, and what that will be is not known."""
    return position.turns_piece(move) and not move.revealed


def known_part(position: Position, line: Sequence[Move]) -> tuple[Move, ...]:
    """`line`, up to and including its first move that turns a piece."""
    for ply, move in enumerate(line):
        if position.turns_piece(move):
            return tuple(line[: ply + 1])
        position = position.after(move)
    return tuple(line)


def most_valuable(position: Position, points: Iterable[Point]) -> Point:
    """Which of `points` has the most valuable piece. Of equals it is the lowest point."""
    return max(sorted(points), key=lambda point: piece_value(position, point))


def is_recapture(game: Game, ply: int, move: Move) -> bool:
    """Whether `move`, played after `ply` moves, takes the piece that has just captured."""
    return ply > 0 and game.moves[ply - 1].target == move.target and bool(game.captured(ply - 1))


def exchange(position: Position, capture: Move) -> float:
    """What `capture` gains if both sides then take on that point for as long as it pays."""
    after = position.after(capture)
    answer = cheapest_capture(after, capture.target)
    return piece_value(position, capture.target) - (
        max(0, exchange(after, answer)) if answer else 0
    )


def net_gain(position: Position, capture: Move) -> float:
    """What `capture` wins, less the best that the other side can then take anywhere."""
    after = position.after(capture)
    answers = (exchange(after, each) for each in captures(after, after.turn))
    return piece_value(position, capture.target) - max([0, *answers])


def hanging(position: Position, side: Side) -> set[Point]:
    """The pieces of `side` that could be taken for nothing, or for clearly less."""
    turn = position.with_turn(side.opponent)
    return {
        capture.target
        for capture in captures(position, side.opponent)
        if exchange(turn, capture) >= min(REAL_GAIN, piece_value(position, capture.target))
    }


def mating_move(position: Position) -> Move | None:
    """A move that gives checkmate at once."""
    for move in legal_moves(position):
        if in_check(after := position.after(move)) and not has_legal_move(after):
            return move
    return None


def can_win_at_once(position: Position) -> bool:
    """Whether the mover wins in one move: by checkmate, or by leaving no move."""
    return any(not has_legal_move(position.after(move)) for move in legal_moves(position))


def mate_length(position: Position, line: Sequence[Move]) -> int | None:
    """The number of the mover's moves in `line`, if it ends with the opponent out of moves."""
    if len(line) % 2 and not has_legal_move(end_of(position, line)):
        return (len(line) + 1) // 2
    return None


def end_of(position: Position, line: Sequence[Move]) -> Position:
    """The position after `line`."""
    for move in line:
        position = position.after(move)
    return position


def captures_in(position: Position, line: Sequence[Move]) -> list[Taken]:
    """The pieces of both sides that are captured in `line`, in order."""
    found, starts = [], {point: point for point, _ in position.pieces()}
    for ply, (origin, target) in enumerate(line):
        if victim := position.board[target]:
            found.append(Taken(victim, piece_value(position, target), starts[target], ply))
        starts[target] = starts.pop(origin)
        position = position.after(Move(origin, target))
    return found


def played_out(position: Position, line: Sequence[Move]) -> list[Move]:
    """`line`, and the rest of any exchange that it breaks off."""
    last, target = end_of(position, line[:-1]), line[-1].target
    return [*line, *(_rest_of_exchange(last.after(line[-1]), target) if last.board[target] else [])]


def trade(position: Position, line: Sequence[Move], ignoring: Container[Point] = ()) -> Trade:
    """What changes hands in `line` once it is played out, but for the pieces on `ignoring`."""
    taken = captures_in(position, played_out(position, line))
    taken = sorted((each for each in taken if each.start not in ignoring), key=lambda t: -t.value)
    won = [each for each in taken if each.piece.side is not position.turn]
    lost = [each for each in taken if each.piece.side is position.turn]
    gain = sum(each.value for each in won) - sum(each.value for each in lost)
    # Those taken closest together are the ones traded, which decides which of two horses is left.
    for prize, price in sorted(product(won, lost), key=lambda two: abs(two[0].ply - two[1].ply)):
        if kind_of(prize.piece) is kind_of(price.piece) and prize in won and price in lost:
            won.remove(prize)
            lost.remove(price)
    return Trade(won, lost, gain)


def first_trade(position: Position, line: Sequence[Move], ignoring: Container[Point] = ()) -> Trade:
    """What changes hands in the first move, its answer, and the captures that follow at once."""
    return trade(position, start_of_line(position, line, 2), ignoring)


def far_trade(position: Position, line: Sequence[Move], ignoring: Container[Point] = ()) -> Trade:
    """What changes hands for as long as that can be put down to the first move."""
    return trade(position, start_of_line(position, line, FAR), ignoring)


def lasting_trade(
    position: Position, line: Sequence[Move], ignoring: Container[Point] = ()
) -> Trade:
    """What changes hands early in `line`, unless the rest of the line turns it round.

    After the first exchange either side could choose otherwise, so of what comes then only a
    chariot, a horse or a cannon is counted on.
    """
    first = first_trade(position, line, ignoring)
    early = trade(position, start_of_line(position, line, SOON), ignoring)
    if first.gain * early.gain > 0 and abs(early.gain) - abs(first.gain) <= REAL_GAIN + 1:
        early = min(first, early, key=lambda each: abs(each.gain))
    whole = far_trade(position, line, ignoring)
    kept = whole.gain * early.gain > 0 and abs(whole.gain) >= min(abs(early.gain), REAL_GAIN)
    if not kept:
        return Trade([], [], 0)
    return early if abs(whole.gain) > abs(early.gain) / 2 else whole


def start_of_line(position: Position, line: Sequence[Move], plies: int) -> Sequence[Move]:
    """The first `plies` moves of `line`, and any captures that follow straight on."""
    position = end_of(position, line[:plies])
    while plies < len(line) and position.board[line[plies].target]:
        position = position.after(line[plies])
        plies += 1
    return line[:plies]


def _rest_of_exchange(position: Position, point: Point) -> list[Move]:
    capture = cheapest_capture(position, point)
    if not capture or exchange(position, capture) <= 0:
        return []
    return [capture, *_rest_of_exchange(position.after(capture), point)]


def cheapest_capture(position: Position, point: Point) -> Move | None:
    """The mover's legal capture on `point` by its least valuable piece, if it has one."""
    moves = (Move(origin, point) for origin, _ in position.pieces(position.turn))
    legal = (move for move in moves if is_legal(position, move))
    return min(legal, key=lambda move: piece_value(position, move.origin), default=None)
