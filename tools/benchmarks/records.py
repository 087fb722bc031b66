"""Time the readers: `python -m tools.benchmarks.records [FILE]`.

It times large trees in every format, the refusals past each limit, and a FILE of many PGN games.
It exits with status 1 if a figure misses its budget. Budgets are in CPU time, which other work on
the machine disturbs least.
"""

import argparse
import gc
import gzip
import io
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from game.records import Record, RecordError, limits, list_games, read_file, read_games, tree_of
from game.records.export import export
from game.records.files import gunzipped
from game.records.record import record_from_tree
from game.records.saving.origin import Origin
from game.records.saving.save_plan import plan_replacement, save
from tools.benchmarks.tree_files import files_of
from tools.benchmarks.trees import big_tree

LIST_SECONDS = 1
EXPORT_SECONDS = 20
REFUSAL_SECONDS = 1
TREE_MOVES, TREE_SECONDS = 15_000, 2
TENFOLD_RATIO = 13  # ten, and room for noise
NAME_WIDTH = 42


def timed(name: str, work: Callable[[], object]) -> float:
    gc.collect()  # or the last job's tree would be cleared away in this one's time
    wall, cpu = time.perf_counter(), time.process_time()
    work()
    wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
    print(f"{name:<{NAME_WIDTH}}{cpu:7.2f} s CPU {wall:7.2f} s wall", flush=True)
    return cpu


def export_all(data: bytes) -> None:
    if export(data, "json", io.StringIO(), sys.stderr):
        sys.exit("the file has bad games")


def open_tree(data: bytes, moves: int) -> None:
    (record,) = read_games(data)
    if isinstance(record, RecordError) or sum(1 for _ in record.root.walk()) != moves + 1:
        sys.exit("a tree did not open whole")


def refuse(data: bytes, cause: str) -> None:
    first = next(read_games(data))
    if not isinstance(first, RecordError) or cause not in str(first):
        sys.exit(f"a file past a limit was not refused with '{cause}'")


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


def overgrown_tree() -> Record:
    """One move past the limit. Most are copies of one tree, since that is quick to make."""
    record = big_tree(TREE_MOVES)
    copies, rest = divmod(limits.MAX_MOVES + 1, TREE_MOVES)
    root = tree_of(record)
    for other in [record] * (copies - 1) + [big_tree(rest)]:
        for first in tree_of(other).children:
            first.parent = root
            root.children.append(first)
    return record_from_tree(record.tags, record.game, root)


def past_the_limits() -> Iterator[tuple[str, bytes, str]]:
    """A name, a file, and what its refusal says."""
    shuffle, too_large = b"h0g2 h9g7 g2h0 g7h9 ", bytes(limits.MAX_BYTES + 1)
    yield "a file too large", too_large, "larger than"
    yield "too large once unpacked", gzip.compress(too_large, 1), "larger than"
    yield "too many plies", shuffle * (limits.MAX_PLIES // 4 + 1), "plies"
    yield "one game that fills the file", shuffle * (limits.MAX_BYTES // len(shuffle)), "characters"
    yield "variations too deep", b"1. h2e2 " + b"(1. b2e2 " * 100_000, "nested"
    for name, content in files_of(overgrown_tree()):
        yield f"too many moves: {name}", content, f"{limits.MAX_MOVES} moves"


def time_many_games(data: bytes, tenfold_export: bool) -> Iterator[str]:
    """This and the next two give the names of the figures that miss their budgets."""
    tenfold = data * 10  # gzip files can be joined end to end too
    count = len(list_games(data))
    jobs: list[tuple[str, Callable[[bytes], object], int]] = [
        ("list", list_games, LIST_SECONDS),
        ("export", export_all, EXPORT_SECONDS),
    ]
    for name, job, budget in jobs:
        once = timed(f"{name} {count} games", partial(job, data))
        if once > budget:
            yield name
        if name == "list" or tenfold_export:
            yield from compared(
                name, once, timed(f"{name} {count * 10} games", partial(job, tenfold))
            )
    print_stall("listing", partial(list_games, data))
    time_saving(gunzipped(tenfold))


def print_stall(name: str, work: Callable[[], object]) -> None:
    print(f"{f'longest stall while {name}':<{NAME_WIDTH}}{longest_stall(work) * 1000:7.0f} ms")


def time_saving(data: bytes) -> None:
    """Save a comment into the last game of a file, as the study board does."""
    entry = list_games(data)[-1]
    record = entry.read()
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "games.pgn")
        origin = Origin.of(path, entry.number, record)
        record.comments[0] = "A comment"

        def save_edit() -> None:
            if not isinstance(save(path, partial(plan_replacement, origin, record)), Origin):
                sys.exit("the edit was not saved")

        path.write_bytes(data)
        timed(f"save into {entry.number} games", save_edit)
        path.write_bytes(data)
        print_stall("saving", save_edit)


def time_trees() -> Iterator[str]:
    sizes = (TREE_MOVES, 10 * TREE_MOVES)
    small, large = (dict(files_of(big_tree(moves))) for moves in sizes)
    for name in small:
        open_tree(small[name], TREE_MOVES)  # the first use of a reader also loads it
        once, tenfold = (
            timed(f"open {moves} moves: {name}", partial(open_tree, files[name], moves))
            for moves, files in zip(sizes, (small, large), strict=True)
        )
        if once > TREE_SECONDS:
            yield name
        yield from compared(name, once, tenfold)


def time_refusals() -> Iterator[str]:
    for name, content, cause in past_the_limits():
        if timed(f"refuse {name}", partial(refuse, content, cause)) > REFUSAL_SECONDS:
            yield name


def compared(name: str, once: float, tenfold: float) -> Iterator[str]:
    print(f"{'':<{NAME_WIDTH}}{tenfold / once:7.1f} times as long")
    if tenfold / once > TENFOLD_RATIO:
        yield f"{name} ten times"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, nargs="?")
    parser.add_argument("--tenfold-export", action="store_true", help="takes a few minutes")
    args = parser.parse_args()
    missed = list(time_many_games(read_file(args.file), args.tenfold_export)) if args.file else []
    missed += [*time_trees(), *time_refusals()]
    if missed:
        sys.exit("over budget: " + "; ".join(missed))


if __name__ == "__main__":
    main()
