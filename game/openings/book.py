"""The opening book: those of the masters' moves that are common, and do not score badly."""

import random

from game.openings.masters import master_counts
from game.openings.mirror import mirror_move, position_key
from game.rules import Move, Position

BOOK_PLIES = 20
LEAST_GAMES = 20  # a move played less often may be a slip or a private experiment
WORST_SHORTFALL = 0.1  # of a move's score, below that of all the games from its position


def book_moves(position: Position) -> dict[Move, int]:
    """The book's moves, with how often each was played here or in the mirror image."""
    played = master_counts().at(position)
    if not played or played.ply >= BOOK_PLIES:
        return {}
    least_score = played.total.score(position.turn) - WORST_SHORTFALL
    counts = {
        move: results.games
        for move, results in played.moves.items()
        if results.games >= LEAST_GAMES and results.score(position.turn) >= least_score
    }
    if position_key(position).is_symmetric:
        counts |= {mirror_move(move): count for move, count in counts.items()}
    return counts


def book_move(position: Position, rng: random.Random) -> Move | None:
    """A random book move, drawn as often as it was played. None if there is none."""
    counts = book_moves(position)
    return rng.choices(list(counts), list(counts.values()))[0] if counts else None
