"""Time the explorer's survey of a collection, and the frames that are drawn meanwhile."""

import argparse
import gc
import statistics
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

import pygame

from game.modes.study.explorer import CollectedGames
from game.records import Entry
from game.records.files import list_games, read_file
from game.scenes.places import ToReplay
from game.scenes.seats import tagged_seats
from game.ui.draw.tween import STEP
from game.ui.widgets.widget import ProgressBar
from tools.pilot import Pilot, go_headless


def frames_while_reading(pilot: Pilot, entries: list[Entry]) -> list[float]:
    """At 60 frames a second, with a step through the game every second."""
    record = entries[0].read()
    pilot.go(ToReplay(record, tagged_seats(record), study=True, collection=entries))
    pilot.press("Games")
    pilot.until(lambda: pilot.find(ProgressBar))
    game_index, clock = CollectedGames(entries).game_index, pygame.Clock()
    keys, frames = cycle([pygame.K_RIGHT] * 6 + [pygame.K_LEFT] * 6), list[float]()
    while game_index.waiting:
        if len(frames) % 60 == 0:
            key = next(keys)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=key, mod=0))
        start = time.perf_counter()
        pilot.loop.frame(STEP)
        frames.append(time.perf_counter() - start)
        clock.tick(60)
    return frames


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("--games", type=int, help="repeat the file's games up to this many")
    args = parser.parse_args()
    entries = list_games(read_file(args.file))
    entries = list(islice(cycle(entries), args.games or len(entries)))
    go_headless()
    with tempfile.TemporaryDirectory() as folder:
        pilot, start = Pilot(Path(folder)), time.perf_counter()
        frames = frames_while_reading(pilot, entries)
        print(f"{len(entries)} games read in {time.perf_counter() - start:.0f} s")
        pilot.close()
    typical, slow = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
    print(f"frames: median {typical * 1000:.1f} ms, 99% within {slow * 1000:.0f} ms")
    game_index, positions = CollectedGames(entries).game_index, entries[0].read().game.positions
    print(f"memory: {size_of(game_index) / 1e6:.1f} MB")
    for ply in (0, 10):
        start = time.process_time()
        found = len(game_index.find(positions[ply]).games)
        print(f"after {ply} plies: {found} games in {(time.process_time() - start) * 1000:.0f} ms")


def size_of(value: object) -> int:
    """With all that it holds, but for classes."""
    seen, waiting = {}, [value]
    while waiting:
        if id(each := waiting.pop()) not in seen and not isinstance(each, type):
            seen[id(each)] = sys.getsizeof(each)
            waiting += gc.get_referents(each)
    return sum(seen.values())


if __name__ == "__main__":
    main()
