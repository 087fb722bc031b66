"""Fit the evaluation: `python -m tools.tuning.fit_weights FILE...` rewrites the bot's weights.

A file is either games (PGN) or the output of `tools.tuning.self_play`. The evaluation is a sum of
weights, so choosing them to predict who wins is a logistic regression.

The shipped weights were fitted to 287,000 positions of self-play with other weights, so a rerun
gives other numbers. Repeat self-play and the fit while the result wins its match.
"""

import argparse
import importlib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.bot import encoding
from game.bot.board import Board
from game.bot.evaluation import drawn_endings, placement, terms, weights
from game.rules import Position
from game.rules.fen import read_fen
from game.rules.moves import in_check
from tools.master_games import read_masters

Array = NDArray[np.float64]

SCALE = 300  # on a full board a lead of this much scores 73%; it keeps a chariot near 900
EMPTY_SCALE = 430  # the same lead wins less often on an empty board
TRUST_IN_SCORE = 0.6  # against trust in the result
# How firmly a weight is held: to nothing, to its neighbours, and to its other half.
SMALL, SMOOTH, STEADY = 0.0005, 0.001, 0.0005
ROUNDS = 10
TABLE = re.compile(r'^(\w+) = pairs\(\n    """\n(.*?)    """,\n    """\n(.*?)    """,', re.M | re.S)


class Table(NamedTuple):
    """Where one table of weights.py lies among all the weights, and its shape."""

    name: str
    start: int
    size: int
    width: int


def read_tables(source: str) -> tuple[list[Table], Array]:
    """The layout of the tables, and the weights: all for a full board, then all for an empty."""
    found: list[Table] = []
    full: list[str] = []
    empty: list[str] = []
    for name, first, second in TABLE.findall(source):
        found.append(Table(name, len(full), len(first.split()), len(first.split("\n")[0].split())))
        full += first.split()
        empty += second.split()
    return found, np.array(full + empty, dtype=float)


def write_tables(source: str, layout: list[Table], values: Array) -> str:
    """`source` with `values` in place of its weights."""

    def rewrite(match: re.Match[str]) -> str:
        table = next(table for table in layout if table.name == match[1])
        text = f"{table.name} = pairs("
        for half in np.split(values, 2):
            rows = half[table.start :][: table.size].reshape(-1, table.width)
            lines = ("    " + "".join(f"{round(value):5}" for value in row) for row in rows)
            text += '\n    """\n' + "\n".join(lines) + '\n    """,'
        return text

    return TABLE.sub(rewrite, source)


def samples(path: Path) -> Iterator[tuple[Position, float]]:
    """Quiet positions, each with what Red can expect to score from it."""
    if ".pgn" in path.suffixes:
        for record in read_masters(path):
            game = record.game
            result = {"1-0": 1, "0-1": 0}.get(record.tags.get("Result", ""), 0.5)
            for ply in range(8, len(game.moves) - 1):
                if not any(map(game.captured, (ply, ply + 1))) and not in_check(
                    game.positions[ply]
                ):
                    yield game.positions[ply], result
        return
    for line in path.read_text("utf-8").splitlines():
        fen, score, outcome = line.split(";")
        expected = 1 / (1 + np.exp(-int(score) / SCALE))
        blended = TRUST_IN_SCORE * expected + (1 - TRUST_IN_SCORE) * float(outcome)
        yield read_fen(fen).position, blended


def is_drawish(now: Board) -> bool:
    """Whether this is an ending that the evaluation scales down, which would mislead the fit."""
    red, black = (
        sum(encoding.WORTH[piece] * len(now.points[piece]) for piece in now.tables[side].attackers)
        for side in (encoding.RED, encoding.BLACK)
    )
    stronger = encoding.RED if red > black else encoding.BLACK
    return drawn_endings.winning_chances(now, stronger) < drawn_endings.SURE


def count_weights(layout: list[Table], paths: list[Path]) -> tuple[NDArray[np.float32], Array]:
    """For each position, how much each weight counts in it; and what it should score.

    Weight n is swapped for 256**n. Byte n of the real evaluation's sum is then the number of
    times that it was added, so a new term needs no code here.
    """
    for table in layout:
        setattr(weights, table.name, [256 ** (table.start + n) for n in range(table.size)])
    for module in (placement, terms):
        importlib.reload(module)
    size = sum(table.size for table in layout)
    offset = int.from_bytes(bytes([128] * size))  # so that no byte is negative
    sums, phases, targets = bytearray(), [], []
    for path in paths:
        for position, target in samples(path):
            now = Board(position)
            if not is_drawish(now):
                total = terms.total(now, now.total_of(placement.VALUES))
                sums += (total + offset).to_bytes(size, "little")
                phases.append(now.phase / encoding.FULL_PHASE)
                targets.append(target)
    counts = np.frombuffer(sums, np.uint8).reshape(-1, size).astype(np.float32) - 128
    fullness = np.array(phases, np.float32)[:, None]
    emptiness = (1 - fullness) * (SCALE / EMPTY_SCALE)
    return np.hstack([counts * fullness, counts * emptiness]), np.array(targets)


def restraints(layout: list[Table], size: int) -> Array:
    """The penalty that keeps a weight sensible when few positions use it, as a matrix."""
    penalty = np.zeros((2 * size, 2 * size))

    def tie(a: int, b: int, firmness: float) -> None:
        penalty[[a, b, a, b], [a, b, b, a]] += [firmness, firmness, -firmness, -firmness]

    for table in layout:
        for n in range(table.size):
            at = table.start + n
            loose = 0.003 if table.name == "MATERIAL" else 1
            # What a guard is worth against attackers belongs to the palace guard's term.
            is_guard = table.name == "MATERIAL" and n + 1 in (encoding.ADVISOR, encoding.ELEPHANT)
            tie(at, at + size, 100 if is_guard else STEADY * loose)
            for index in (at, at + size):
                penalty[index, index] += SMALL * loose**2
                if table.name.endswith("_PLACEMENT") and table.size > 25:
                    if n % table.width:
                        tie(index, index - 1, SMOOTH)
                    if n >= table.width:
                        tie(index, index - table.width, SMOOTH)
    return penalty


def fit(counts: NDArray[np.float32], targets: Array, values: Array, penalty: Array) -> Array:
    """Newton's method on the cross-entropy, with the last tenth of the positions held back."""
    split = len(targets) * 9 // 10
    # The curvature is never more than this, so no step overshoots.
    curvature = counts[:split].T @ counts[:split] / (4 * SCALE**2) + penalty
    for _ in range(ROUNDS):
        expected = 1 / (1 + np.exp(-(counts @ values.astype(np.float32)) / SCALE))
        errors = expected - targets
        slope = errors[:split].astype(np.float32) @ counts[:split] / SCALE + penalty @ values
        values = values - np.linalg.solve(curvature, slope)
    fitted, held = np.mean(errors[:split] ** 2), np.mean(errors[split:] ** 2)
    print(f"mean squared error {fitted:.5f}, held back {held:.5f}")
    return values


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("files", type=Path, nargs="+")
    parser.add_argument("--output", type=Path, default=Path(weights.__file__))
    args = parser.parse_args()
    source = Path(weights.__file__).read_text("utf-8")
    layout, values = read_tables(source)
    counts, targets = count_weights(layout, args.files)
    print(f"{len(targets)} positions, {len(values)} weights")
    values = fit(counts, targets, values, restraints(layout, len(values) // 2))
    args.output.write_text(write_tables(source, layout, values), "utf-8")


if __name__ == "__main__":
    main()
