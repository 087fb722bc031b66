"""A character's favourite openings: set-ups that it plays for, whatever the other side does."""

import random
from collections.abc import Iterable, Sequence

from game.openings.mirror import mirror_move
from game.rules import Game, Move, Side
from game.rules.history import last_capture
from game.rules.points import half_turned

LAST_PLY = 14


def favourite_move(
    game: Game, set_ups: Iterable[Sequence[Move]], rng: random.Random
) -> Move | None:
    """The next move of the set-up that is furthest on, until the first capture. It may be unwise.

    A set-up is written as Red's moves, and stands for its mirror image too.
    """
    ply = len(game.moves)
    if ply >= LAST_PLY or last_capture(game) or not game.has_standard_start():
        return None
    lines = [line for moves in set_ups for line in (list(moves), list(map(mirror_move, moves)))]
    if game.position.turn is Side.BLACK:
        lines = [list(map(_turned_round, line)) for line in lines]
    if not lines:
        return None
    played = set(game.moves[ply % 2 :: 2])
    rng.shuffle(lines)
    furthest = max(lines, key=lambda line: len(played.intersection(line)))
    legal = game.legal_moves()
    return next((move for move in furthest if move not in played and move in legal), None)


def _turned_round(move: Move) -> Move:
    return Move(*map(half_turned, move))
