"""Pieces, moves and positions as whole numbers, which is how the search handles them.

A piece is its side plus its kind, and 0 is an empty point. For a move, see `MOVE`, and for a
position, `KEYS`.
"""

import random

from game.rules import Kind, Move, Piece, Side
from game.rules.points import POINTS
from game.rules.ruleset import STANDARD

RED, BLACK = 0, 8  # `side ^ BLACK` is the other side
GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER = range(1, 8)
CODES = range(16)
NOWHERE = len(POINTS)  # an extra point that is always empty

# MOVE[origin][target] is a move, and ORIGIN and TARGET take it apart. Python reads a list at
# least as quickly as it does the arithmetic.
MOVES = range(len(POINTS) ** 2)
MOVE = [list(MOVES[origin * len(POINTS) :][: len(POINTS)]) for origin in POINTS]
ORIGIN = [origin for origin in POINTS for _ in POINTS]
TARGET = list(POINTS) * len(POINTS)
NO_MOVE = MOVE[0][0]

# The tablebases number the pieces in the same way, and so can read a board's `points` as they are.
SIDES = {Side.RED: RED, Side.BLACK: BLACK}
PIECES = {SIDES[side] + n: Piece(side, kind) for side in Side for n, kind in enumerate(Kind, 1)}
CODE_OF = {piece: code for code, piece in PIECES.items()}
# Each piece on each point that the standard rules let it reach: the inputs of all that is learned.
PLACEMENTS = [
    (code, point) for code, piece in PIECES.items() for point in sorted(STANDARD.of(piece).points)
]

# By piece: a rough worth for ordering captures, and how much it counts towards "a full board".
WORTH = (0, 0, 200, 200, 450, 1000, 450, 150) * 2
PHASE = (0, 0, 0, 0, 1, 2, 1, 0) * 2
FULL_PHASE = 16


def encode(move: Move) -> int:
    """A move as the search's number for it."""
    return MOVE[move.origin][move.target]


def decode(move: int) -> Move:
    """The move that `encode` gives this number."""
    return Move(ORIGIN[move], TARGET[move])


# Zobrist keys: a position's key is the exclusive-or of one random number per piece and point.
_random = random.Random(0)
KEYS = [[_random.getrandbits(60) for _ in POINTS] for _ in CODES]
TURN_KEY = _random.getrandbits(60)
