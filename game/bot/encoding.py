"""Pieces, moves and positions as whole numbers, which is how the search handles them.

A piece is its side plus its kind, and 0 is an empty point. For a move, see `MOVE`, and for a
position, `KEYS`. In Jieqi, a face-down piece is FACE_DOWN more than the piece that it moves as.
"""

import random

from game.rules import Kind, Move, Piece, Rules, Side
from game.rules.pieces import FaceDownPiece
from game.rules.points import POINTS, Point

RED, BLACK = 0, 8  # `side ^ BLACK` is the other side
GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER = range(1, 8)
FACE_DOWN = 16
CODES, JIEQI_CODES = range(FACE_DOWN), range(2 * FACE_DOWN)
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
CODE_OF |= {FaceDownPiece(*piece): FACE_DOWN + code for code, piece in PIECES.items()}

# By piece: a rough worth for ordering captures, and how much it counts towards "a full board".
WORTH = (0, 0, 200, 200, 450, 1000, 450, 150) * 2 + (350,) * FACE_DOWN
PHASE = (0, 0, 0, 0, 1, 2, 1, 0) * 4
FULL_PHASE = 16


def codes_under(rules: Rules) -> range:
    """The numbers that a table by piece needs. Only Jieqi pays for those of face-down pieces."""
    return JIEQI_CODES if rules.is_jieqi else CODES


def placements(rules: Rules) -> list[tuple[int, Point]]:
    """Each piece on each point that the rules let it reach: the inputs of all that is learned."""
    army = (each for side in Side for each in rules.army(side))
    return sorted((CODE_OF[each.piece], point) for each in army for point in each.points)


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
KEYS += ([_random.getrandbits(60) for _ in POINTS] for _ in JIEQI_CODES[FACE_DOWN:])
