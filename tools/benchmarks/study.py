"""Time a large tree on the study board: opening its file, stepping through it, and rewriting it."""

import argparse
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import pygame

from game.records import write_pgn
from game.ui.widgets.moves.move_tree import MoveTree
from tools.benchmarks.timing import SIZES, TimedPilot
from tools.benchmarks.trees import big_tree
from tools.pilot import go_headless

_KEYS = ("right",) * 6 + ("down", "down", "left", "shift+left")
_CORRECTION = ("home", "right", "ctrl+k", *"a3a4", "return")
_STEPS = 600


def open_file(pilot: TimedPilot, path: Path) -> tuple[float, float]:
    """The seconds until the board shows, and the longest frame in milliseconds."""
    start = time.perf_counter()
    pygame.event.post(pygame.event.Event(pygame.DROPFILE, file=str(path)))
    pilot.until(lambda: pilot.find(MoveTree))
    return time.perf_counter() - start, max(pilot.frames).ms


def step_through(pilot: TimedPilot) -> list[float]:
    """The work of each frame, with a key pressed in every one."""
    rng, times = Random(1), []
    pilot.hurries = True
    for _ in range(_STEPS):
        start = time.perf_counter()
        pilot.key(rng.choice(_KEYS))
        times.append(time.perf_counter() - start)
    return times


def rewrite(pilot: TimedPilot, *keys: str) -> tuple[float, float]:
    """The seconds that an edit of the whole tree takes, and its longest frame in milliseconds."""
    editor, pilot.hurries = pilot.scene.editor, False
    pilot.key(*keys[:-1])
    pilot.frames.clear()
    start, revision = time.perf_counter(), editor.revision
    pilot.key(keys[-1])
    pilot.until(lambda: editor.revision != revision)
    return time.perf_counter() - start, max(pilot.frames).ms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, nargs="+", default=[15_000, 150_000])
    sizes = parser.parse_args().moves
    go_headless()
    for moves in sizes:
        with tempfile.TemporaryDirectory() as name:
            path = Path(name) / "tree.pgn"
            path.write_text(write_pgn(big_tree(moves, 1)), "utf-8")
            pilot = TimedPilot(Path(name) / "data", SIZES[0])
            seconds, longest = open_file(pilot, path)
            times = step_through(pilot)
            edits = {
                "mirroring": rewrite(pilot, "ctrl+shift+f"),
                "correcting the first move": rewrite(pilot, *_CORRECTION),
            }
            pilot.close()
        slow = statistics.quantiles(times, n=100)[-1]
        print(
            f"{moves} moves: opens in {seconds:.2f} s, longest frame {longest:.0f} ms; "
            f"a step takes {1000 * statistics.median(times):.1f} ms, 99% under {1000 * slow:.1f} ms"
        )
        for edit, (seconds, longest) in edits.items():
            print(f"    {edit} takes {seconds:.2f} s, longest frame {longest:.0f} ms")


if __name__ == "__main__":
    main()
