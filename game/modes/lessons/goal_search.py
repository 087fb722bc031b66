"""Small exact searches, so that a lesson accepts every right move without waiting for the bot.

They run while the window waits, so keep a step's `within` to 2.
"""

import heapq

from game.coach.ideas.material import exchange, kind_on
from game.rules import Kind, Move, Position
from game.rules.moves import has_legal_move, in_check, legal_moves, moves_from
from game.rules.points import Point
from game.rules.values import piece_value


def winning_move(position: Position, within: int) -> Move | None:
    """A move that leaves the other side without one in at most `within` moves, soonest first."""
    moves = sorted(legal_moves(position), key=lambda move: not in_check(position.after(move)))
    for later in range(within):
        for move in moves:
            if is_lost(position.after(move), later):
                return move
    return None


def is_lost(position: Position, within: int) -> bool:
    """Whether the side to move runs out of moves after at most `within` more of its opponent's."""
    if not within:
        return not has_legal_move(position)
    return defence(position, within) is None


def defence(position: Position, within: int) -> Move | None:
    """A move that survives the opponent's next `within` moves; a good capture for choice."""
    for move in sorted(legal_moves(position), key=lambda move: -_gain(position, move)):
        if not within or not winning_move(position.after(move), within):
            return move
    return None


def costly_reply(position: Position, move: Move) -> Move | None:
    """The capture that best punishes `move`, if it wins more than `move` took."""
    after = position.after(move)
    reply = max(legal_moves(after), key=lambda reply: _gain(after, reply), default=None)
    return reply if reply and _gain(after, reply) > piece_value(position, move.target) else None


def star_route(position: Position, kind: Kind, stars: frozenset[Point]) -> list[Move] | None:
    """Moves of pieces of one kind that visit every star, nearest first, and never give check."""
    queue: list[tuple[int, int, list[Move], Position, frozenset[Point]]]
    queue = [(len(stars), 0, [], position, stars)]
    seen = {(position, stars)}
    while queue:
        _, _, route, position, stars = heapq.heappop(queue)
        if not stars:
            return route
        origins = [at for at, _ in position.pieces(position.turn) if kind_on(position, at) is kind]
        for move in (move for origin in origins for move in moves_from(position, origin)):
            after, left = position.after(move), stars - {move.target}
            state = (after.with_turn(position.turn), left)
            if state not in seen and not in_check(after):
                seen.add(state)
                heapq.heappush(queue, (len(left), len(route) + 1, [*route, move], *state))
    return None


def _gain(position: Position, move: Move) -> float:
    return exchange(position, move) if position.board[move.target] else 0
