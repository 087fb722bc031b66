"""Measure the window: first frame, frame times, idle load and memory (Linux).

It opens a real window, so run it on a desktop or under Xvfb. It exits 1 if a budget is missed.

The first frame assumes that Python has cached its compiled files. The memory leaves out the
second engine that hints and the review start.
"""

import argparse
import math
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import closing
from pathlib import Path
from random import Random

import pygame

from game.modes.stratagems.widgets.dealer import Dealt
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import SECOND_PLAYER, opponent_at
from game.rules import Side
from game.scenes.places import To, ToPlay
from game.scenes.play.play_screen import PlayScreen
from game.ui.core.loop import FRAMES_PER_SECOND
from tools import processes
from tools.benchmarks.timing import LONGEST_FRAME_MS, MEGABYTES, SIZES, Budgets, TimedPilot
from tools.pilot import Pilot
from tools.stratagems.samples import (
    FEAST_FEN,
    FEAST_MOVES,
    FEAST_REPLIES,
    fighting,
    open_run,
    sample_run,
)
from tools.tour.play import play_short_game

_PROJECT = Path(__file__).parents[2]
_PARTS = "launch", "frames", "idle"
_LAUNCHES = 11  # of each copy, for each kind of player
_MOST_FRAMES_MS = 8, 12  # the budget for 99% of them, at each size
_UNTIL_FIRST_FRAME = """
import os
from game import launch
assert launch.__file__.startswith(os.getcwd())
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from game.ui.core.window import Window
show = Window.show
Window.show = lambda window: (show(window), print(flush=True), os._exit(0))
launch.main([])
"""


def first_frame(project: Path, compiled: Path, is_new_player: bool) -> float:
    """Seconds from starting Python to the first frame shown. Compiled files go in `compiled`."""
    with tempfile.TemporaryDirectory() as home:
        if not is_new_player:
            Path(home, "settings.json").write_text('{"version": 7, "welcomed": true}')
        env = {**os.environ, "XIANGQI_HOME": home, "PYTHONPYCACHEPREFIX": str(compiled)}
        env.pop("PYTHONDONTWRITEBYTECODE", None)
        command, start = [sys.executable, "-c", _UNTIL_FIRST_FRAME], time.perf_counter()
        with subprocess.Popen(command, cwd=project, env=env, stdout=subprocess.PIPE) as game:
            if not game.stdout or not game.stdout.readline():
                raise SystemExit(f"the game in {project} drew no frame")
            return time.perf_counter() - start


def report_first_frames(budgets: Budgets, folder: Path, other: Path | None) -> None:
    """The medians of launches that alternate with those of the `other` copy, if there is one."""
    projects = [_PROJECT, other] if other else [_PROJECT]
    for player, is_new in (("a new player", True), ("a returning one", False)):
        rounds = [
            [first_frame(project, folder / "compiled", is_new) for project in projects]
            for _ in range(1 + _LAUNCHES)
        ][1:]  # the first round compiles
        ours, *theirs = (1000 * statistics.median(runs) for runs in zip(*rounds, strict=True))
        budgets.report(f"First frame for {player}", ours, "ms", 500)
        if theirs:
            budgets.report("    in the other copy", theirs[0], "ms")
            budgets.report("    ours as a share of that", ours / theirs[0], "times", 1)


def play_level_8(pilot: TimedPilot, seconds: float) -> float:
    """Play, and return the peak memory. The pointer moves, so every frame is drawn."""
    rng, memory = Random(1), 0.0
    for frame in range(round(seconds * FRAMES_PER_SECOND)):
        if not isinstance(pilot.scene, PlayScreen) or pilot.scene.match.outcome:
            pilot.go(ToPlay(MatchSetup(opponent_at(8))))
        if pilot.scene.person.is_to_move and not pilot.app.timeline.busy:
            pilot.move(rng.choice(pilot.scene.match.game.legal_moves()))
        pilot.hover((600 + 500 * math.sin(frame / 90), 375 + 340 * math.sin(frame / 53)))
        if frame % 60 == 0:
            both = sum(map(processes.megabytes, [os.getpid(), *processes.children()]))
            memory = max(memory, both)
    return memory


def checkmates(pilot: TimedPilot, count: int) -> None:
    """Win short games, and keep the frames from each mating move until the rating has counted."""
    for _ in range(count):
        kept = len(pilot.frames)
        play_short_game(pilot, Side.RED)
        del pilot.frames[kept:]
        pilot.run(7)


def largest_combo(pilot: TimedPilot) -> None:
    """Fight a boss's battle with a combo of 9, and make the choice after it."""

    def wait(seconds: float) -> None:
        for _ in range(round(seconds * FRAMES_PER_SECOND)):
            pilot.app.redraw()
            pilot.frame()

    run = sample_run("lead-off-a-goat let-them-run chain wait-at-ease turncoat", won=2)
    open_run(pilot, fighting(run, FEAST_FEN), FEAST_REPLIES)
    pilot.frames.clear()  # the way in passes through several screens, which `stalls` times
    wait(4.5)
    for move in FEAST_MOVES:
        pilot.move(move)
        wait(1.8)
    while isinstance(pilot.scene, PlayScreen):
        wait(0.5)
    wait(1)
    for card in pilot.every(Dealt):
        pilot.hover(card.box.center)
        wait(1)
    pilot.click(card.box.center)
    wait(1.5)
    pilot.opponent = None


def report_frames(budgets: Budgets, pilot: TimedPilot, seconds: float) -> None:
    size = pilot.app.canvas.size
    at, most = "at {}x{}".format(*size), _MOST_FRAMES_MS[SIZES.index(size)]

    def report(what: str) -> None:
        drawn = [frame.ms for frame in pilot.frames if frame.was_drawn]
        longest, percentiles = max(pilot.frames), statistics.quantiles(drawn, n=100)
        budgets.report(f"Median frame of {what} {at}", percentiles[49], "ms")
        budgets.report("    99% of frames", percentiles[98], "ms", most)
        budgets.report(f"    the longest, in {longest.screen}", longest.ms, "ms", LONGEST_FRAME_MS)
        pilot.frames.clear()

    for place in (To.CAMPAIGN, To.NAMED_MATES, To.PUZZLES, To.MENU):  # what they load counts too
        pilot.go(place)
        pilot.run(0.3)
    pilot.frames.clear()
    memory = play_level_8(pilot, seconds)
    report("a game")
    budgets.report("    window plus bot", memory, "MB", MEGABYTES if size == SIZES[0] else math.inf)
    checkmates(pilot, 2)
    report("two checkmates")
    largest_combo(pilot)
    report("a combo")


def idle_load(pilot: Pilot, seconds: float) -> float:
    """The real loop's share of one core, in per cent."""
    pilot.run(8)  # until the opponent has said its greeting
    threading.Timer(seconds, pilot.app.quit).start()
    start = time.process_time()
    pilot.loop.run()
    pilot.app.running = True
    return 100 * (time.process_time() - start) / seconds


def report_idle_loads(budgets: Budgets, pilot: Pilot) -> None:
    pilot.go(ToPlay(MatchSetup(opponent_at(8))))
    budgets.report("Idle in a game", idle_load(pilot, 10), "% of a core", 3)
    pilot.go(ToPlay(MatchSetup(SECOND_PLAYER, time_control=TimeControl(600, 0))))
    pilot.move("h2e2")
    budgets.report("Idle with a clock running", idle_load(pilot, 10), "% of a core", 3)
    pilot.send(pygame.WINDOWMINIMIZED)
    budgets.report("Minimised", idle_load(pilot, 10), "% of a core", 0.5)


def report_listing(budgets: Budgets, pilot: TimedPilot, path: Path) -> None:
    start = time.perf_counter()
    pilot.director.open_file(path)
    pilot.until(lambda: pilot.scene.table.games)
    budgets.report(
        f"Listing {len(pilot.scene.table.games)} games", time.perf_counter() - start, "s", 1
    )
    budgets.report("    the longest frame", max(pilot.frames).ms, "ms", LONGEST_FRAME_MS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=30, help="of play at each size")
    parser.add_argument("--games", type=Path, help="a file of many games to list")
    parser.add_argument("--against", type=Path, help="another copy, to compare the first frame")
    parser.add_argument("--only", nargs="+", choices=_PARTS, default=_PARTS, help="what to time")
    args, budgets = parser.parse_args(), Budgets()
    if args.against and not (args.against / "game" / "launch.py").is_file():
        parser.error(f"there is no copy of the project in {args.against}")
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        if "launch" in args.only:
            report_first_frames(budgets, folder, args.against)
        for size in SIZES if "frames" in args.only else ():
            with closing(TimedPilot(folder / str(size[0]), size)) as timed:
                report_frames(budgets, timed, args.seconds)
        if "idle" in args.only:
            with closing(Pilot(folder / "idle")) as pilot:
                report_idle_loads(budgets, pilot)
        if args.games:
            with closing(TimedPilot(folder / "listing", SIZES[0])) as timed:
                report_listing(budgets, timed, args.games)
    sys.exit(budgets.missed)


if __name__ == "__main__":
    main()
