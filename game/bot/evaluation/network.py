"""The learned evaluation: a small network, held in Python's own integers.

Each piece on each point has a weight for every neuron. A neuron adds up the weights of the
pieces on the board, and fires by that much if the sum is positive. Half of the neurons add to
the score and half subtract, so there is nothing to multiply.

One integer holds a whole layer, in a lane of BITS bits for each neuron. One addition then
updates them all, and a few operations on bits give the score. `tools.learning` makes the weights.

It is only for boards with standard pieces. It has learned no other movement, has no weights for
other points, and its lanes are shown to be wide enough only for the standard armies.
"""

import zlib
from collections.abc import Iterable
from functools import cache

from game.bot.board import Board
from game.bot.encoding import BLACK, CODES, GENERAL, PIECES, RED
from game.bot.evaluation.drawn_endings import discounted
from game.bot.evaluation.interface import Evaluation
from game.rules.points import POINTS
from game.rules.ruleset import STANDARD
from game.system.paths import DATA

WEIGHTS_FILE = DATA / "network.bin"
# The file has this, and then a packed row for each of INPUTS, deflated.
HEADING = b"Xiangqi network 1\n"

LANES, BITS = 258, 18
SCALE = 8  # weights are in eighths of a score unit
WIDTH = LANES * BITS
ROW_BYTES = WIDTH // 8 + 1
LANE_LIMIT = (1 << BITS - 1) - 1  # no neuron's sum may pass this either way, nor may their total

# The rows of the file. The side to move sees itself as Red.
INPUTS = [(code, at) for code, piece in PIECES.items() for at in sorted(STANDARD.of(piece).points)]


def pack(values: Iterable[int]) -> int:
    """One integer with each value in its own lane. A negative one borrows, and sums repay it."""
    return sum(value << BITS * lane for lane, value in enumerate(values))


# Once this is added to a layer, the top bit of each lane says "not negative".
_SIGNS = pack([LANE_LIMIT + 1] * LANES)
# The neurons that add are in the low half of a layer.
_HALF = WIDTH // 2
_ADDING = (1 << _HALF) - 1
# The remainder by this is the sum of the lanes, as the remainder by 9 is that of decimal digits.
_MODULUS = (1 << BITS) - 1


def _score(board: Board, layers: int) -> int:
    # Red's view is in the low lanes, and Black's above them.
    lanes = layers >> WIDTH if board.side else layers
    signs = lanes & _SIGNS
    firing = lanes & (signs - (signs >> BITS - 1))
    balance = (firing & _ADDING) - (firing >> _HALF)
    total = (balance % _MODULUS + LANE_LIMIT) % _MODULUS - LANE_LIMIT  # it may be negative
    return discounted(board, total // SCALE)


def read_rows(data: bytes) -> list[int]:
    """The packed row of each of INPUTS, from the file. Raises ValueError if it is damaged."""
    try:
        body = zlib.decompress(data.removeprefix(HEADING))
    except zlib.error:
        body = b""
    if len(body) != len(INPUTS) * ROW_BYTES:
        raise ValueError(f"{WEIGHTS_FILE.name} is damaged; install the game again")
    rows = (body[start : start + ROW_BYTES] for start in range(0, len(body), ROW_BYTES))
    return [int.from_bytes(row, "little", signed=True) for row in rows]


def read_network(data: bytes) -> Evaluation:
    """The evaluation that the weights in a file's bytes make."""
    values = [[0] * len(POINTS) for _ in CODES]
    for (code, point), row in zip(INPUTS, read_rows(data), strict=True):
        if code == RED + GENERAL:
            row += _SIGNS  # there is always one general of our own, so it is added just once
        values[code][point] += row
        values[code ^ BLACK][POINTS[-1] - point] += row << WIDTH
    return Evaluation(values, _score)


@cache
def network_evaluation() -> Evaluation:
    """The network that comes with the game. It is read when first needed."""
    try:
        return read_network(WEIGHTS_FILE.read_bytes())
    except OSError as error:
        raise ValueError(f"{WEIGHTS_FILE.name} cannot be read: {error.strerror}") from None
