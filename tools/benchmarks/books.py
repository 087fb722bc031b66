"""Time a book on the shelf: its indexing, the frames that are drawn meanwhile, and its answers."""

import argparse
import gc
import statistics
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, cycle, islice
from multiprocessing import get_context
from pathlib import Path

import pygame

from game.modes.library.widgets.game_table import GameTable
from game.profile.shelf.game_filter import GameFilter, ResultFilter, SortColumn, opening_names
from game.records.encoding import decode
from game.records.files import gunzipped, read_file
from game.records.formats.text_games import spans
from game.rules import Side
from game.ui.draw.tween import STEP
from tools.pilot import Pilot, go_headless


def repeated(path: Path, games: int) -> str:
    """A PGN file's games, over and over up to that many."""
    text = decode(gunzipped(read_file(path)))
    return "".join(text[start:end] for start, end in islice(cycle(spans(text)), games))


def time_indexing(pilot: Pilot, path: Path) -> None:
    """At 60 frames a second, with the cursor moving down the list three times a second."""
    shelf, clock, frames = pilot.app.store.shelf, pygame.Clock(), list[float]()
    start, listed_after = time.perf_counter(), 0.0
    pilot.loop.start()
    gc.freeze()  # as the launcher does
    gaps, last = list[float](), time.perf_counter()
    pilot.director.open_file(path)
    for number in count():
        if number % 20 == 0 and listed_after:
            pilot.scene.focus = pilot.the(GameTable)
            for kind in (pygame.KEYDOWN, pygame.KEYUP):
                pygame.event.post(pygame.Event(kind, key=pygame.K_DOWN, mod=0))
        before = time.perf_counter()
        pilot.loop.frame(STEP)
        frames.append((now := time.perf_counter()) - before)
        gaps.append(now - last)
        last = now
        if not listed_after and pilot.scene.table.games:
            listed_after, index = time.perf_counter() - start, shelf.index(shelf.books[1])
        if listed_after and not index.unread:
            break
        clock.tick(60)
    print(f"listed in {listed_after:.1f} s, indexed in {time.perf_counter() - start:.0f} s")
    typical, slow = statistics.median(frames), statistics.quantiles(frames, n=100)[-1]
    print(
        f"{len(frames)} frames: median {typical * 1000:.1f} ms, 99% within {slow * 1000:.0f} ms,"
        f" the longest {max(frames) * 1000:.0f} ms"
    )
    print(f"the longest wait from one frame's end to the next's: {max(gaps) * 1000:.0f} ms")


def time_answers(home: Path) -> None:
    """From the index on disk, in a new process."""
    pilot = Pilot(home)
    shelf = pilot.app.store.shelf
    book = shelf.books[1]
    opening_names()  # once in a run of the game, whatever the book
    gc.freeze()
    _time("the whole list, on opening", lambda: len(shelf.index(book).find(GameFilter())))
    index = shelf.index(book)
    first = index.find(GameFilter())[0]
    filters = {
        "a player's wins with Black in one opening": GameFilter(
            "许银川", "屏风马", side=Side.BLACK, result=ResultFilter.WON
        ),
        "a code": GameFilter("C70"),
        "an opening's name": GameFilter("屏风马"),
        "years": GameFilter(years="2001-2005"),
        "all, sorted by Black": GameFilter(order=SortColumn.BLACK),
    }
    for name, wanted in filters.items():
        _time(name, partial(lambda wanted: len(index.find(wanted)), wanted))
    positions = index.read(first.number).game.positions
    for ply in (0, 10, len(positions) - 1):
        look_up = partial(lambda position: len(index.look_up(position)[0]), positions[ply])
        _time(f"the position after {ply} plies", look_up)
    _time("reading the last game", lambda: bool(index.read(book.games)))
    pilot.close()


def _time(name: str, work: Callable[[], int]) -> None:
    start = time.perf_counter()
    found = work()
    print(f"{name}: {found:d} found in {(time.perf_counter() - start) * 1000:.0f} ms", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path, help="a PGN file of Chinese masters' games")
    parser.add_argument("--games", type=int, default=20_000, help="repeat them up to this many")
    args = parser.parse_args()
    go_headless()
    with tempfile.TemporaryDirectory() as name:
        home, path = Path(name, "home"), Path(name, "games.pgn")
        path.write_text(repeated(args.file, args.games), "utf-8")
        pilot = Pilot(home)
        time_indexing(pilot, path)
        pilot.close()
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            fresh.submit(time_answers, home).result()
        (index_file,) = home.glob("shelf/*.sqlite")
        print(f"the index has {index_file.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
