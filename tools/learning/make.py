"""Make the network and the policy: `python -m tools.learning.make FOLDER`. Needs g++ and numpy.

It starts from nothing. In each round the last network plays itself, and the next learns to say at
a glance what that one found by searching: the score, and the best move. Everything is kept in
FOLDER, so the same command resumes after a stop.

A game starts in the book, one to five random moves on, and one time in three with pieces taken
off. Only quiet positions are kept. The target is 85% the search's score and 15% the game's
result.

This makes a network like the shipped one, but not the same numbers. That one's first five rounds
were played with wider margins and no policy. Its sixth was played at 1,500 to 6,000 nodes, with
various margins, and mostly by networks that had learned from the round's earlier games. Floating
point also differs between processors. `--rounds 1 --games 200` is a short trial.
"""

import argparse
import math
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.bot.evaluation.network import WEIGHTS_FILE
from tools.learning.packing import Weights, packed, untrained
from tools.learning.programs import BOOK_LINES, Programs

BATCH_GAMES = 2_000  # the most that a stop can cost, for each job


class Round(NamedTuple):
    """The plan for one round of self-play and training."""

    games: int
    nodes: int  # a move
    since: int  # the earliest round whose positions are still good enough to learn from
    passes: int
    rate: float  # of learning; a low one keeps what earlier rounds taught
    decay: float  # pulls the weights towards nothing; more positions need less of it


ROUNDS = (
    Round(10_000, 300, 1, 8, 0.5, 0.02),
    Round(12_000, 400, 1, 6, 0.5, 0.012),
    Round(24_000, 500, 2, 4, 0.5, 0.009),
    Round(44_000, 800, 3, 4, 0.5, 0.005),
    Round(40_000, 1_000, 4, 6, 0.5, 0.004),
    Round(66_000, 2_000, 6, 8, 0.15, 0.002),
)


def make(folder: Path, rounds: list[Round], programs: Programs, jobs: int) -> Weights:
    """Play and train whatever is not yet in `folder`."""
    untrained().write(_weights(folder, 0))
    batches: dict[int, list[Path]] = {}
    for number, plan in enumerate(rounds, 1):
        count = math.ceil(plan.games / BATCH_GAMES)
        batches[number] = [folder / f"positions-{number}-{n}" for n in range(count)]
        before, after = _weights(folder, number - 1), _weights(folder, number)
        if after.exists():
            continue
        play = partial(_play, programs, before, plan.games // count, plan.nodes)
        seeds = range(1000 * number, 1000 * number + count)
        pool = ThreadPoolExecutor(jobs)
        try:
            list(pool.map(play, seeds, batches[number]))
        finally:
            pool.shutdown(cancel_futures=True)
        samples = [path for n in range(plan.since, number + 1) for path in batches[n]]
        fit = programs.train(
            before, _unfinished(after), plan.passes, plan.rate, plan.decay, samples
        )
        _unfinished(after).replace(after)
        print(f"round {number}: {fit}", flush=True)
    return Weights.read(_weights(folder, len(rounds)))


def _play(programs: Programs, weights: Path, games: int, nodes: int, seed: int, to: Path) -> None:
    if not to.exists():
        programs.play(str(weights), str(weights), games, nodes, seed, _unfinished(to))
        _unfinished(to).replace(to)


def _weights(folder: Path, number: int) -> Path:
    return folder / f"weights-{number}"


def _unfinished(path: Path) -> Path:
    return path.with_suffix(".part")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--jobs", type=int, default=2, help="games at a time")
    parser.add_argument("--rounds", type=int, default=len(ROUNDS), help="stop after this many")
    parser.add_argument("--games", type=int, help="in every round, for a short trial")
    parser.add_argument("--output", type=Path, default=WEIGHTS_FILE)
    args = parser.parse_args()
    if min(args.jobs, args.rounds) < 1 or (args.games is not None and args.games < 1):
        parser.error("--jobs, --rounds and --games must be at least 1")
    rounds = [plan._replace(games=args.games or plan.games) for plan in ROUNDS[: args.rounds]]
    try:
        programs = Programs(args.folder, min(BOOK_LINES, rounds[0].games))
        size = args.output.write_bytes(packed(make(args.folder, rounds, programs, args.jobs)))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        parser.exit(2, f"{error}\n")
    print(f"{args.output}: {size:,} bytes")


if __name__ == "__main__":
    main()
