"""Fresh positions for a drill: placed at random, and kept if the tables find them worth playing."""

from collections import Counter
from functools import cache
from random import Random

from game.modes.endgames.attacker import can_hold_quietly, safe_moves
from game.modes.endgames.endgames import Endgame
from game.rules import Game, Kind, Piece, Position, PositionError, Side
from game.rules.moves import captures, in_check, is_protected
from game.rules.points import POINTS, RANKS, Point, over_river, own_rank
from game.rules.ruleset import STANDARD
from game.rules.setup import validate
from game.system.tasks import Steps
from game.tablebases.best_moves import best_moves
from game.tablebases.lookup import verdict

MOST_TRIES = 4000  # after which the endgame's example has to do
_LONGEST_WALK = 4  # moves


def random_position(endgame: Endgame, length: int, rng: Random) -> Steps[Position]:
    """A win in exactly `length` moves, or a draw that a careless move would lose."""
    for _ in range(MOST_TRIES):
        yield None
        position = _scatter(endgame.example, rng)
        if not position or not is_quiet(position):
            continue
        if not endgame.is_to_win:
            if _needs_holding(position):
                return position
        elif (position := (yield from _shortened(position, length, rng))) and _needs_care(position):
            return position
    return endgame.example


def is_quiet(position: Position) -> bool:
    """Whether there is no check, no attacker that can be taken, and no guard that hangs."""
    return not in_check(position) and all(
        is_protected(position, capture) and not _is_attacker(position.board[capture.target])
        for side in Side
        for capture in captures(position, side)
    )


def _is_attacker(piece: Piece | None) -> bool:
    return piece is not None and STANDARD.of(piece).is_attacker


def _scatter(like: Position, rng: Random) -> Position | None:
    """The same pieces on other points, or None if they have fallen impossibly."""
    pieces = [piece for _, piece in like.pieces()]
    placed = {rng.choice(_likely_points(piece)): piece for piece in pieces}
    position = Position(tuple(placed.get(point) for point in POINTS), like.turn)
    try:
        validate(position)
    except PositionError:
        return None
    return position if len(placed) == len(pieces) else None


@cache
def _likely_points(piece: Piece) -> list[Point]:
    points = sorted(STANDARD.of(piece).points)
    if piece.kind is Kind.SOLDIER:  # across the river, and not yet spent on the last rank
        across = (point for point in points if over_river(piece.side, point))
        return [point for point in across if own_rank(piece.side, point) < RANKS - 1]
    if piece.kind is Kind.GENERAL:
        return [point for point in points if own_rank(piece.side, point) < 2]
    return points


def _shortened(position: Position, length: int, rng: Random) -> Steps[Position | None]:
    """A win in `length`, by best play from one a little longer, since short wins are rare."""
    result = verdict(position)
    if not result or result.winner is not position.turn:
        return None
    if not length <= result.moves <= length + _LONGEST_WALK:
        return None
    game = Game.from_position(position)
    for _ in range(2 * (result.moves - length)):
        yield None
        game.play(rng.choice(best_moves(game)))
    is_whole = Counter(game.position.board) == Counter(position.board)
    return game.position if is_whole and is_quiet(game.position) else None


def _needs_care(position: Position) -> bool:
    """Whether at most half of the moves win as quickly as can be."""
    game = Game.from_position(position)
    return 2 * len(best_moves(game)) <= len(game.legal_moves())


def _needs_holding(position: Position) -> bool:
    """Whether it is a draw, and at least a third of the moves lose."""
    if not (result := verdict(position)) or result.winner:
        return False
    game = Game.from_position(position)
    safe = safe_moves(game)
    return 3 * len(safe) <= 2 * len(game.legal_moves()) and can_hold_quietly(game, safe)
