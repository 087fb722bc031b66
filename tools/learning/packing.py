"""The weights as the trainer keeps them, and as the game reads them."""

import math
import zlib
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bot.encoding import (
    ADVISOR,
    BLACK,
    CODES,
    ELEPHANT,
    FACE_DOWN,
    GENERAL,
    PIECES,
    RED,
    WORTH,
)
from game.bot.evaluation import network, policy
from game.bot.evaluation.network import XIANGQI_NETWORK, NetworkFile
from game.bot.evaluation.placement import VALUES
from game.bot.evaluation.terms import blend
from game.bot.jieqi.evaluation import POOL_INPUTS, QUARTERS, jieqi_network
from game.rules import Rules
from game.rules.points import POINTS, Point, half_turned
from game.rules.ruleset import STANDARD

NEURONS = network.LANES - 2  # two lanes carry the direct weights
BIAS = 0, 40  # the input that is always on
_POLICY_SHAPE = (len(CODES), len(POINTS), 2, BLACK, len(POINTS))
MIDDLE_PHASE = 10
GUARD = 60  # the part of a guard's worth that the named terms count elsewhere
UNTURNED = 40  # a first guess at how much less a piece is worth for being face down


class Weights(NamedTuple):
    """The trainer's weights by piece and point, as in native/network.hpp."""

    hidden: NDArray[np.float32]
    direct: NDArray[np.float32]
    odds: NDArray[np.float32]  # the policy's, then by leaving or arriving, piece and point

    @classmethod
    def read(cls, path: Path) -> "Weights":
        layers, odds = np.split(np.fromfile(path, np.float32), [-math.prod(_POLICY_SHAPE)])
        hidden, direct = np.split(layers, [len(layers) // (NEURONS + 1) * NEURONS])
        return cls(
            hidden.reshape(-1, len(POINTS), NEURONS),
            direct.reshape(-1, len(POINTS)),
            odds.reshape(_POLICY_SHAPE),
        )

    @classmethod
    def zero(cls, rules: Rules) -> "Weights":
        shape = (len(CODES) + 2 * rules.is_jieqi, len(POINTS))  # Jieqi's two pools come last
        shapes = (*shape, NEURONS), shape, _POLICY_SHAPE
        return cls(*(np.zeros(each, np.float32) for each in shapes))

    def write(self, path: Path) -> None:
        path.write_bytes(b"".join(part.tobytes() for part in self))


def network_for(rules: Rules) -> NetworkFile:
    return jieqi_network() if rules.is_jieqi else XIANGQI_NETWORK


def trainers_input(code: int, point: Point) -> tuple[int, Point]:
    """Where the trainer keeps one of the game's inputs."""
    if code == FACE_DOWN + RED:
        return len(CODES), point
    if code == FACE_DOWN + BLACK:
        return len(CODES) + 1, half_turned(point)
    return code & BLACK if code >= FACE_DOWN else code, point


def untrained() -> Weights:
    """Material and placement, with random neurons in pairs that nearly cancel out."""
    weights, chance = Weights.zero(STANDARD), np.random.default_rng(0)
    adding = chance.normal(0, 1, (*weights.direct.shape, NEURONS // 2))
    weights.hidden[:] = np.concatenate([adding, adding + chance.normal(0, 0.1, adding.shape)], 2)
    for code, point in XIANGQI_NETWORK.inputs:
        guard = GUARD if code & ~BLACK in (ADVISOR, ELEPHANT) else 0
        weights.direct[code, point] = blend(VALUES[code][point], MIDDLE_PHASE)
        weights.direct[code, point] += -guard if code & BLACK else guard
    return weights


def borrowed_for(rules: Rules) -> Weights:
    """A start for Jieqi: Xiangqi's network, with a piece's mean row wherever that has none."""
    known, weights = unpacked(XIANGQI_NETWORK.path.read_bytes()), Weights.zero(rules)
    weights.odds[:] = known.odds
    for new, old in zip(weights[:2], known[:2], strict=True):
        means = {}
        for code, piece in PIECES.items():
            points = sorted(STANDARD.of(piece).points)
            new[code] = means[code] = old[code, sorted(STANDARD.of(piece).starts)].mean(axis=0)
            new[code, points] = old[code, points]
        for (side, kind, quarters), place in POOL_INPUTS.items():
            counted = WORTH[kind] * (-1 if side else 1) if new is weights.direct else 0
            new[trainers_input(*place)] = (means[side + kind] - counted) * quarters / QUARTERS
    weights.direct[RED], weights.direct[BLACK], weights.direct[BIAS] = -UNTURNED, UNTURNED, 0
    return weights


def packed(weights: Weights, rules: Rules = STANDARD) -> bytes:
    """The game's file. Raises ValueError if some position could overflow a lane."""
    file = network_for(rules)
    # One lane fires with the direct sum when it is positive, and one when it is negative.
    direct = weights.direct[..., None]
    lanes = np.concatenate([direct, weights.hidden, -direct], axis=2)
    lanes[RED + GENERAL] += lanes[BIAS]
    whole = np.rint(lanes * network.SCALE).astype(np.int64)
    rows = {each: whole[trainers_input(*each)] for each in file.inputs}
    if (reach := _reach(rows)) > network.LANE_LIMIT:
        raise ValueError(f"a lane could reach {reach}, and only holds {network.LANE_LIMIT}")
    codes, points = _output_places(file)
    odds = np.rint(weights.odds[..., codes, points] * policy.SCALE)
    odds = np.clip(odds + policy.MIDDLE, 0, 255).astype(np.uint8)
    silent = bytes([policy.MIDDLE]) * 2 * len(file.outputs)  # a pool has no say in the policy
    body = b"".join(
        network.pack(row.tolist()).to_bytes(network.ROW_BYTES, "little", signed=True)
        + (silent if _is_pool(code) else odds[trainers_input(code, point)].tobytes())
        for (code, point), row in rows.items()
    )
    return network.HEADING + zlib.compress(body, 9)


def unpacked(data: bytes, rules: Rules = STANDARD) -> Weights:
    """The weights in the game's file, as exactly as it holds them."""
    file, weights = network_for(rules), Weights.zero(rules)
    middle, outputs = network.LANE_LIMIT + 1, _output_places(file)
    lift = network.pack([middle] * network.LANES)  # so that no lane borrows
    for each, row, policy_row in zip(file.inputs, *network.read_rows(file, data), strict=True):
        place, shifts = trainers_input(*each), range(0, network.WIDTH, network.BITS)
        lanes = np.array([((row + lift) >> shift) % (2 * middle) - middle for shift in shifts])
        weights.direct[place] = lanes[0] / network.SCALE
        weights.hidden[place] = lanes[1:-1] / network.SCALE
        if not _is_pool(each[0]):
            says = np.reshape(list(policy_row), (2, -1)) - policy.MIDDLE
            weights.odds[place][:, *outputs] = says / policy.SCALE
    return weights


def _is_pool(code: int) -> bool:
    return code in (FACE_DOWN + RED, FACE_DOWN + BLACK)


def _output_places(file: NetworkFile) -> tuple[tuple[int, ...], ...]:
    """The trainer's pieces for the file's outputs, and their points."""
    return tuple(zip(*(trainers_input(*each) for each in file.outputs), strict=True))


def _reach(rows: dict[tuple[int, Point], NDArray[np.int64]]) -> int:
    """The furthest from zero that any lane gets, with every piece on its worst point or gone."""
    furthest = np.zeros((2, network.LANES), np.int64)

    def add(inputs: list[tuple[int, Point]], times: int) -> None:
        if found := [rows[each] for each in inputs if each in rows]:
            worst = np.maximum([np.max(found, axis=0), -np.min(found, axis=0)], 0)
            furthest[:] += times * worst

    for code, piece in PIECES.items():
        most = STANDARD.of(piece).most
        add([(code, point) for point in POINTS], most)
        add([(FACE_DOWN + code, point) for point in POINTS], most)
        pool = [place for (side, kind, _), place in POOL_INPUTS.items() if side + kind == code]
        add(pool, 1)
        if pool and pool[0] in rows:  # the pool's own worth
            furthest[:, [0, -1]] += most * WORTH[code] * network.SCALE // 2
    return int(furthest.max())
