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

With `--jieqi` it starts from Xiangqi's network instead, and each game from a new deal. Each side
searches only its own view. The shipped one's first two rounds had a costlier chance node, and
its first four had fuller boards at the start.
"""

import argparse
import math
import subprocess
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.rules import JIEQI
from game.rules.ruleset import STANDARD
from tools.learning.packing import Weights, borrowed_for, network_for, packed, untrained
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


JIEQI_ROUNDS = (
    Round(4_000, 400, 1, 3, 0.4, 0.004),
    Round(8_000, 500, 1, 3, 0.4, 0.004),
    Round(20_000, 600, 2, 3, 0.4, 0.006),
    Round(36_000, 800, 3, 3, 0.35, 0.005),
    Round(44_000, 1_200, 3, 3, 0.3, 0.004),
    Round(28_000, 1_800, 4, 4, 0.25, 0.003),
)


def make(folder: Path, rounds: list[Round], programs: Programs, jobs: int) -> Weights:
    """Play and train whatever is not yet in `folder`."""
    first = borrowed_for(programs.rules) if programs.rules.is_jieqi else untrained()
    first.write(_weights(folder, 0))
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
    parser.add_argument("--rounds", type=int, help="stop after this many")
    parser.add_argument("--games", type=int, help="in every round, for a short trial")
    parser.add_argument("--jieqi", action="store_true", help="make Jieqi's network")
    parser.add_argument("--output", type=Path, help="in place of the game's own file")
    args = parser.parse_args()
    if any(count is not None and count < 1 for count in (args.jobs, args.rounds, args.games)):
        parser.error("--jobs, --rounds and --games must be at least 1")
    rules, plans = (JIEQI, JIEQI_ROUNDS) if args.jieqi else (STANDARD, ROUNDS)
    rounds = [plan._replace(games=args.games or plan.games) for plan in plans[: args.rounds]]
    output = args.output or network_for(rules).path
    try:
        programs = Programs(args.folder, min(BOOK_LINES, rounds[0].games), rules)
        size = output.write_bytes(packed(make(args.folder, rounds, programs, args.jobs), rules))
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        parser.exit(2, f"{error}\n")
    print(f"{output}: {size:,} bytes")


if __name__ == "__main__":
    main()
