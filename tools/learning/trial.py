"""Try changes in the native search: `python -m tools.learning.trial CHANGE...`.

A change is one or more margins of native/search.hpp, such as `delta=60,patience=3`, or a file of
weights from `tools.learning.make`. In every game one player or the other has each change, so all
are tried at once. Both get the same nodes: what a change costs in Python's time is not seen here.
"""

import argparse
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from game.rules import JIEQI
from game.rules.ruleset import STANDARD
from tools.learning.packing import network_for, unpacked
from tools.learning.programs import Programs
from tools.tuning.match import print_in_utf8, summary


def shares(count: int) -> list[list[bool]]:
    """For each batch of games, which of `count` changes the first player has.

    Any two changes are on the same side in just half of the batches, so neither tilts the other.
    """
    batches = range(2 << count.bit_length())
    return [[(batch & n).bit_count() % 2 == 0 for n in range(1, count + 1)] for batch in batches]


def trial(
    programs: Programs, folder: Path, changes: list[str], games: int, nodes: int, jobs: int
) -> list[list[float]]:
    """For each change, the scores of whoever had it."""
    shipped = network_for(programs.rules).path.read_bytes()
    unpacked(shipped, programs.rules).write(own := folder / "weights")
    batches = shares(len(changes))

    def player(batch: list[bool], first: bool) -> str:
        held = [change for change, share in zip(changes, batch, strict=True) if share == first]
        weights = next((change for change in held if "=" not in change), str(own))
        return ",".join([weights, *(change for change in held if "=" in change)])

    def play(seed: int, batch: list[bool]) -> list[float]:
        count = 2 * max(games // len(batches) // 2, 1)
        first, second = player(batch, True), player(batch, False)
        return programs.play(first, second, count, nodes, seed, folder / f"seen-{seed}")

    pool = ThreadPoolExecutor(jobs)
    try:
        played = list(zip(batches, pool.map(play, range(len(batches)), batches), strict=True))
    finally:
        pool.shutdown(cancel_futures=True)
    return [
        [score if batch[n] else 1 - score for batch, scores in played for score in scores]
        for n in range(len(changes))
    ]


def main() -> None:
    print_in_utf8()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("changes", nargs="+", metavar="CHANGE")
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--nodes", type=int, default=2500, help="a move")
    parser.add_argument("--jobs", type=int, default=2, help="games at a time")
    parser.add_argument("--jieqi", action="store_true", help="play Jieqi")
    args = parser.parse_args()
    if min(args.games, args.nodes, args.jobs) < 1:
        parser.error("--games, --nodes and --jobs must be at least 1")
    if sum("=" not in change for change in args.changes) > 1:
        parser.error("only one file of weights can be tried at a time")
    with tempfile.TemporaryDirectory() as scratch:
        try:
            programs = Programs(folder := Path(scratch), rules=JIEQI if args.jieqi else STANDARD)
            results = trial(programs, folder, args.changes, args.games, args.nodes, args.jobs)
        except (OSError, ValueError, subprocess.CalledProcessError) as error:
            parser.exit(2, f"{error}\n")
    for change, scores in zip(args.changes, results, strict=True):
        print(f"{change}: {summary(scores)}")


if __name__ == "__main__":
    main()
