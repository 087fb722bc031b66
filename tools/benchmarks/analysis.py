"""Measure live analysis: the first line, frame times, load when hidden, and memory (Linux).

It exits 1 if a budget is missed.
"""

import argparse
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import pygame

from game.profile.settings import MOST_LINES
from game.records import Record
from game.scenes.places import To
from game.ui.core.loop import FRAMES_PER_SECOND
from tools import processes
from tools.benchmarks.bot import sample_game
from tools.pilot import Pilot, go_headless
from tools.tour.live import lines_shown, open_board

FIRST_LINE = 0.3  # seconds
HIDDEN_LOAD = 0.02  # of a core, for the engine
GROWTH = 10  # megabytes, in the second half of the time
RUNS = 7


def play_frames(
    pilot: Pilot, seconds: float, done: Callable[[], object] = lambda: False
) -> list[float]:
    """Run at the loop's own pace. Returns each frame's processor time, in ms."""
    clock, end, work = pygame.Clock(), time.perf_counter() + seconds, []
    while time.perf_counter() < end and not done():
        clock.tick(FRAMES_PER_SECOND)
        started = time.thread_time()
        pilot.frame()
        work.append(1000 * (time.thread_time() - started))
    return work


def line_after(pilot: Pilot, key: str) -> float:
    """Seconds from the key to the end of the first frame with a line in it."""
    started = time.perf_counter()
    pilot.key(key)
    play_frames(pilot, 30, lambda: lines_shown(pilot))
    return time.perf_counter() - started


def first_line(pilot: Pilot, record: Record, study: bool) -> float:
    """With a new process each time. Unless the tools are open, the key itself has to start it."""
    pilot.go(To.MENU)
    open_board(pilot, record, study)
    play_frames(pilot, 1)
    return line_after(pilot, "f2")


def engine_load(pilot: Pilot, seconds: float) -> float:
    def used() -> float:
        stats = (Path(f"/proc/{pid}/stat").read_text() for pid in processes.children())
        ticks = (int(n) for stat in stats for n in stat.rpartition(")")[2].split()[11:13])
        return sum(ticks) / os.sysconf("SC_CLK_TCK")

    play_frames(pilot, 0.3)
    before = used()
    play_frames(pilot, seconds)
    return (used() - before) / seconds


def memory() -> tuple[float, float]:
    return processes.megabytes(), sum(map(processes.megabytes, processes.children()))


def measure(pilot: Pilot, seconds: float) -> bool:
    record = Record({}, sample_game(40))
    prepared = [first_line(pilot, record, study=True) for _ in range(RUNS)]
    cold = [first_line(pilot, record, study=False) for _ in range(RUNS)]
    stepping = []
    for _ in range(20):
        play_frames(pilot, 0.3)
        stepping.append(line_after(pilot, "right"))
    waits = {"tools open": prepared, "tools closed": cold, "after a step": stepping}
    for name, times in waits.items():
        print(f"first line, {name}: {statistics.median(times):.2f} s, at most {max(times):.2f} s")

    work = play_frames(pilot, seconds / 2)
    halfway = memory()
    work += play_frames(pilot, seconds / 2)
    game, engine = memory()
    print(f"longest frame: {max(work):.1f} ms; depth reached: {lines_shown(pilot)[0].depth}")
    print(f"memory halfway: game {halfway[0]:.0f} MB, engine {halfway[1]:.0f} MB")
    print(f"memory after {seconds:g} s: game {game:.0f} MB, engine {engine:.0f} MB")

    shown = engine_load(pilot, 3)
    pilot.send(pygame.WINDOWMINIMIZED)
    hidden = engine_load(pilot, 3)
    pilot.send(pygame.WINDOWRESTORED)
    play_frames(pilot, 1)
    pilot.go(To.SETTINGS)
    covered = engine_load(pilot, 3)
    print(f"engine's load: {shown:.0%} in view, {hidden:.0%} minimised, {covered:.0%} covered")
    return (
        max(prepared + cold + stepping) <= FIRST_LINE
        and max(hidden, covered) <= HIDDEN_LOAD
        and game + engine - sum(halfway) <= GROWTH
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--engine", default="", help="an engine's path, instead of the bot")
    parser.add_argument("--seconds", type=float, default=60, help="spent on one position")
    args = parser.parse_args()
    go_headless()
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps its compiled files
    with tempfile.TemporaryDirectory() as folder:
        pilot = Pilot(Path(folder))
        pilot.set(engine_path=args.engine, analysis_lines=MOST_LINES)
        within_budget = measure(pilot, args.seconds)
        pilot.close()
    sys.exit(not within_budget)


if __name__ == "__main__":
    main()
