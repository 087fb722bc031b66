"""Time the readers: `python -m tools.benchmarks.records FILE`, where FILE holds many PGN games.

Exits with status 1 if a figure misses its budget. Budgets are in CPU time, which other work on
the machine disturbs least.
"""

import argparse
import gzip
import io
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.records import RecordError, limits, list_games, read_file, read_games
from game.records.export import export

LIST_SECONDS = 1
EXPORT_SECONDS = 20
REFUSAL_SECONDS = 1
TENFOLD_RATIO = 13  # ten, and room for noise


def timed(name: str, work: Callable[[], object]) -> float:
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{name:<36}{cpu:7.2f} s CPU {wall:7.2f} s wall", flush=True)
    return cpu


def export_all(data: bytes) -> None:
    if export(data, "json", io.StringIO(), sys.stderr):
        sys.exit("the file has bad games")


def refuse(data: bytes) -> None:
    if not isinstance(next(read_games(data)), RecordError):
        sys.exit("a file past a limit was accepted")


def longest_stall(work: Callable[[], object]) -> float:
    """The longest that a thread such as the window's waits while `work` runs beside it."""
    longest, last = 0.0, time.perf_counter()
    with ThreadPoolExecutor(1) as pool:
        job = pool.submit(work)
        while not job.done():
            time.sleep(0.001)
            now = time.perf_counter()
            longest, last = max(longest, now - last), now
    return longest


def past_the_limits() -> dict[str, bytes]:
    shuffle = b"h0g2 h9g7 g2h0 g7h9 "
    return {
        "a file too large": bytes(limits.MAX_BYTES + 1),
        "too large once unpacked": gzip.compress(bytes(limits.MAX_BYTES + 1), 1),
        "too many plies": shuffle * (limits.MAX_PLIES // 4 + 1),
        "one game that fills the file": shuffle * (limits.MAX_BYTES // len(shuffle)),
        "variations too deep": b"1. h2e2 " + b"(1. b2e2 " * 100_000,
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--tenfold-export", action="store_true", help="takes a few minutes")
    args = parser.parse_args()
    data = read_file(args.file)
    tenfold = data * 10  # gzip files can be joined end to end too
    count = len(list_games(data))

    jobs: list[tuple[str, Callable[[bytes], object], int]] = [
        ("list", list_games, LIST_SECONDS),
        ("export", export_all, EXPORT_SECONDS),
    ]
    missed = []
    for name, job, budget in jobs:
        once = timed(f"{name} {count} games", partial(job, data))
        if once > budget:
            missed.append(name)
        if name == "list" or args.tenfold_export:
            ratio = timed(f"{name} {count * 10} games", partial(job, tenfold)) / once
            print(f"{'':<36}{ratio:7.1f} times as long")
            if ratio > TENFOLD_RATIO:
                missed.append(f"{name} ten times")
    stall = longest_stall(partial(list_games, data))
    print(f"{'longest stall of another thread':<36}{stall * 1000:7.0f} ms")
    for name, content in past_the_limits().items():
        if timed(f"refuse {name}", partial(refuse, content)) > REFUSAL_SECONDS:
            missed.append(name)
    if missed:
        sys.exit("over budget: " + ", ".join(missed))


if __name__ == "__main__":
    main()
