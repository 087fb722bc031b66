"""The weights as the trainer keeps them, and as the game reads them."""

import math
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bot.encoding import ADVISOR, BLACK, CODES, ELEPHANT, GENERAL, PIECES, PLACEMENTS, RED
from game.bot.evaluation import network, policy
from game.bot.evaluation.placement import VALUES
from game.bot.evaluation.terms import blend
from game.rules.points import POINTS
from game.rules.ruleset import STANDARD

NEURONS = network.LANES - 2  # two lanes carry the direct weights
_INPUTS = (len(CODES), len(POINTS))
_POLICY_SHAPE = (*_INPUTS, 2, BLACK, len(POINTS))
_OUTPUT_CODES, _OUTPUT_POINTS = zip(*policy.OUTPUTS, strict=True)
MIDDLE_PHASE = 10
GUARD = 60  # the part of a guard's worth that the named terms count elsewhere


class Weights(NamedTuple):
    """The trainer's weights by piece and point, as in native/network.hpp. The bias is at 0, 0."""

    hidden: NDArray[np.float32]
    direct: NDArray[np.float32]
    odds: NDArray[np.float32]  # the policy's, then by leaving or arriving, piece and point

    @classmethod
    def read(cls, path: Path) -> "Weights":
        count = math.prod(_INPUTS)
        ends = [count * NEURONS, count * (NEURONS + 1)]
        hidden, direct, odds = np.split(np.fromfile(path, np.float32), ends)
        return cls(
            hidden.reshape(*_INPUTS, -1), direct.reshape(_INPUTS), odds.reshape(_POLICY_SHAPE)
        )

    def write(self, path: Path) -> None:
        path.write_bytes(b"".join(part.tobytes() for part in self))


def untrained() -> Weights:
    """Material and placement, with random neurons in pairs that nearly cancel out."""
    shape = (*_INPUTS, NEURONS // 2)
    chance = np.random.default_rng(0)
    adding = chance.normal(0, 1, shape)
    hidden = np.concatenate([adding, adding + chance.normal(0, 0.1, shape)], axis=2)
    direct = np.zeros(shape[:2], np.float32)
    for code, point in PLACEMENTS:
        guard = GUARD if code & ~BLACK in (ADVISOR, ELEPHANT) else 0
        direct[code, point] = blend(VALUES[code][point], MIDDLE_PHASE)
        direct[code, point] += -guard if code & BLACK else guard
    return Weights(hidden.astype(np.float32), direct, np.zeros(_POLICY_SHAPE, np.float32))


def packed(weights: Weights) -> bytes:
    """The game's file. Raises ValueError if some position could overflow a lane."""
    # One lane fires with the direct sum when it is positive, and one when it is negative.
    direct = weights.direct[..., None]
    lanes = np.concatenate([direct, weights.hidden, -direct], axis=2)
    lanes[RED + GENERAL] += lanes[0, 0]
    whole = np.rint(lanes * network.SCALE).astype(np.int64)
    if (reach := _reach(whole)) > network.LANE_LIMIT:
        raise ValueError(f"a lane could reach {reach}, and only holds {network.LANE_LIMIT}")
    odds = np.rint(weights.odds[..., _OUTPUT_CODES, _OUTPUT_POINTS] * policy.SCALE)
    odds = np.clip(odds + policy.MIDDLE, 0, 255).astype(np.uint8)
    body = b"".join(
        network.pack(whole[each].tolist()).to_bytes(network.ROW_BYTES, "little", signed=True)
        + odds[each].tobytes()
        for each in PLACEMENTS
    )
    return network.HEADING + zlib.compress(body, 9)


def unpacked(data: bytes) -> Weights:
    """The weights in the game's file, as exactly as it holds them."""
    lanes = np.zeros((*_INPUTS, network.LANES), np.float32)
    odds = np.zeros(_POLICY_SHAPE, np.float32)
    middle = network.LANE_LIMIT + 1
    lift = network.pack([middle] * network.LANES)  # so that no lane borrows
    for each, row, policy_row in zip(PLACEMENTS, *network.read_rows(data), strict=True):
        shifts = range(0, network.WIDTH, network.BITS)
        lanes[each] = [((row + lift) >> shift) % (2 * middle) - middle for shift in shifts]
        says = np.reshape(list(policy_row), (2, -1)) - policy.MIDDLE
        odds[each][:, _OUTPUT_CODES, _OUTPUT_POINTS] = says / policy.SCALE
    lanes /= network.SCALE
    return Weights(lanes[..., 1:-1], lanes[..., 0], odds)


def _reach(lanes: NDArray[np.int64]) -> int:
    """The furthest from zero that any lane gets, with every piece on its worst point or gone."""
    furthest = np.zeros((2, network.LANES), np.int64)
    for code, piece in PIECES.items():
        rows = lanes[code, [point for other, point in PLACEMENTS if other == code]]
        worst = np.maximum([rows.max(axis=0), -rows.min(axis=0)], 0)
        furthest += STANDARD.of(piece).most * worst
    return int(furthest.max())
