"""The learned evaluation: a small network, held in Python's own integers.

Each piece on each point has a weight for every neuron. A neuron adds up the weights of the
pieces on the board, and fires by that much if the sum is positive. Half of the neurons add to
the score and half subtract, so there is nothing to multiply.

One integer holds a whole layer, in a lane of BITS bits for each neuron. One addition then
updates them all, and a few operations on bits give the score. `tools.learning` makes the weights.

Xiangqi's is only for boards with standard pieces. It has learned no other movement, has no weights
for other points, and its lanes are shown to be wide enough only for the standard armies. Jieqi has
one of its own, in game/bot/jieqi/evaluation.py.
"""

import zlib
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from game.bot.board import Board
from game.bot.encoding import BLACK, GENERAL, JIEQI_CODES, RED, placements
from game.bot.evaluation.drawn_endings import discounted
from game.bot.evaluation.interface import Evaluation
from game.bot.evaluation.policy import Policy
from game.rules.points import POINTS, Point
from game.rules.ruleset import STANDARD
from game.system.paths import DATA


class NetworkFile(NamedTuple):
    """Where a network is kept, and the pieces and points that its weights are for.

    The file has HEADING, and then for each input a packed row and the policy's row, deflated. The
    side to move sees itself as Red.
    """

    path: Path
    inputs: list[tuple[int, Point]]
    outputs: list[tuple[int, Point]]  # where the mover's pieces can leave from and arrive


HEADING = b"Xiangqi network 2\n"
_STANDARD = placements(STANDARD)
XIANGQI_NETWORK = NetworkFile(
    DATA / "network.bin", _STANDARD, [each for each in _STANDARD if not each[0] & BLACK]
)

LANES, BITS = 258, 18
SCALE = 8  # weights are in eighths of a score unit
WIDTH = LANES * BITS
ROW_BYTES = WIDTH // 8 + 1
LANE_LIMIT = (1 << BITS - 1) - 1  # no neuron's sum may pass this either way, nor may their total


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


def read_rows(file: NetworkFile, data: bytes) -> tuple[list[int], list[memoryview]]:
    """The packed rows in the file's bytes, and the policy's. Raises ValueError if it is damaged."""
    try:
        body = zlib.decompress(data.removeprefix(HEADING))
    except zlib.error:
        body = b""
    size = ROW_BYTES + 2 * len(file.outputs)
    if len(body) != len(file.inputs) * size:
        raise ValueError(f"{file.path.name} is damaged; install the game again")
    # Copies of the rows would add megabytes to the engine's memory for good.
    rows = [memoryview(body)[start : start + size] for start in range(0, len(body), size)]
    packed = [int.from_bytes(row[:ROW_BYTES], "little", signed=True) for row in rows]
    return packed, [row[ROW_BYTES:] for row in rows]


def read_network(file: NetworkFile) -> Evaluation:
    """The evaluation that a file's weights make. Raises ValueError if they cannot be read."""
    try:
        rows, policy_rows = read_rows(file, file.path.read_bytes())
    except OSError as error:
        raise ValueError(f"{file.path.name} cannot be read: {error.strerror}") from None
    values = [[0] * len(POINTS) for _ in JIEQI_CODES]
    for (code, point), row in zip(file.inputs, rows, strict=True):
        if code == RED + GENERAL:
            row += _SIGNS  # there is always one general of our own, so it is added just once
        values[code][point] += row
        values[code ^ BLACK][POINTS[-1] - point] += row << WIDTH
    policy = Policy(dict(zip(file.inputs, policy_rows, strict=True)), file.outputs)
    return Evaluation(values, _score, policy)


@cache
def network_evaluation() -> Evaluation:
    """Xiangqi's network. It is read when first needed."""
    return read_network(XIANGQI_NETWORK)
