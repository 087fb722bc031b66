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
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import pygame

from game.modes.stratagems.widgets.dealer import Dealt
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import SECOND_PLAYER, opponent_at
from game.rules import Side
from game.rules.points import point_name
from game.scenes.places import To, ToPlay
from game.scenes.play.play_screen import PlayScreen
from game.ui.core.loop import FRAMES_PER_SECOND
from game.ui.draw.layout import Spot
from game.ui.draw.tween import STEP
from tools import processes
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

_UNTIL_FIRST_FRAME = """
import os
from game import launch
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
from game.ui.core.window import Window
show = Window.show
Window.show = lambda window: (show(window), print(flush=True), os._exit(0))
launch.main([])
"""


def first_frame(folder: Path) -> float:
    """Seconds from starting Python to the first frame shown; the median of seven runs."""
    env, runs = {**os.environ, "XIANGQI_HOME": str(folder)}, []
    env.pop("PYTHONDONTWRITEBYTECODE", None)  # a player's Python keeps its compiled files
    for _ in range(7):
        start = time.perf_counter()
        command = [sys.executable, "-c", _UNTIL_FIRST_FRAME]
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE) as game:
            if not game.stdout or not game.stdout.readline():
                raise RuntimeError("the game drew no frame")
            runs.append(time.perf_counter() - start)
    return statistics.median(runs)


def play_level_8(pilot: Pilot, seconds: float) -> tuple[list[float], float]:
    """Each frame's work in ms, and the peak memory. The pointer moves, so every frame is drawn."""
    rng, clock, work, memory = Random(1), pygame.Clock(), [], 0.0
    clicks: list[tuple[int, str]] = []
    for frame in range(round(seconds * FRAMES_PER_SECOND)):
        if not isinstance(pilot.scene, PlayScreen) or pilot.scene.match.outcome:
            pilot.go(ToPlay(MatchSetup(opponent_at(8))))
        match = pilot.scene.match
        if pilot.scene.person.is_to_move and not clicks and not pilot.app.timeline.busy:
            points = map(point_name, rng.choice(match.game.legal_moves()))
            buttons = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
            clicks = [(kind, point) for point in points for kind in buttons]
        start = time.perf_counter()
        if clicks:
            kind, point = clicks.pop(0)
            pilot.mouse(kind, pilot.spot(point))
        else:
            pilot.hover((600 + 500 * math.sin(frame / 90), 375 + 340 * math.sin(frame / 53)))
        work.append(1000 * (time.perf_counter() - start))
        if frame % 60 == 0:
            memory = max(
                memory, sum(map(processes.megabytes, [os.getpid(), *processes.children()]))
            )
        clock.tick(FRAMES_PER_SECOND)
    return work, memory


def checkmates(pilot: Pilot, count: int) -> list[float]:
    """Each frame's work in ms, from the mating move until the rating has counted up."""
    clock, work = pygame.Clock(), []
    for _ in range(count):
        play_short_game(pilot, Side.RED)
        for _ in range(7 * FRAMES_PER_SECOND):
            start = time.perf_counter()
            if pilot.loop.frame(STEP):
                work.append(1000 * (time.perf_counter() - start))
            clock.tick(FRAMES_PER_SECOND)
    return work


def largest_combo(pilot: Pilot) -> list[float]:
    """Each frame's work in ms, through a boss's battle with a combo of 9, and the choice after."""
    clock, work = pygame.Clock(), []

    def timed(act: Callable[[], object]) -> None:
        start = time.perf_counter()
        act()
        work.append(1000 * (time.perf_counter() - start))
        clock.tick(FRAMES_PER_SECOND)

    def wait(seconds: float) -> None:
        for _ in range(round(seconds * FRAMES_PER_SECOND)):
            pilot.app.redraw()
            timed(pilot.frame)

    def click(spot: Spot) -> None:
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            timed(partial(pilot.mouse, kind, spot))

    run = sample_run("lead-off-a-goat let-them-run chain wait-at-ease turncoat", won=2)
    open_run(pilot, fighting(run, FEAST_FEN), FEAST_REPLIES)
    wait(4.5)
    for move in FEAST_MOVES:
        click(pilot.spot(move[:2]))
        click(pilot.spot(move[2:]))
        wait(1.8)
    while isinstance(pilot.scene, PlayScreen):
        wait(0.5)
    wait(1)
    for card in pilot.every(Dealt):
        timed(partial(pilot.hover, card.box.center))
        wait(1)
    click(card.box.center)
    wait(1.5)
    pilot.opponent = None
    return work


def idle_load(pilot: Pilot, seconds: float) -> float:
    """The real loop's share of one core, in per cent."""
    pilot.run(8)  # until the opponent has said its greeting
    threading.Timer(seconds, pilot.app.quit).start()
    start = time.process_time()
    pilot.loop.run()
    pilot.app.running = True
    return 100 * (time.process_time() - start) / seconds


def list_file(pilot: Pilot, path: Path) -> tuple[float, float]:
    """Seconds until the file's games are listed, and the longest frame meanwhile in ms."""
    start, longest, clock = time.perf_counter(), 0.0, pygame.Clock()
    pilot.director.open_file(path)
    while not pilot.scene.shown:
        before = time.perf_counter()
        pilot.loop.frame(STEP)
        longest = max(longest, time.perf_counter() - before)
        clock.tick(FRAMES_PER_SECOND)
    return time.perf_counter() - start, 1000 * longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=40, help="of play at each size")
    parser.add_argument("--games", type=Path, help="a file of many games to list")
    args = parser.parse_args()
    missed = []

    def report(name: str, value: float, unit: str, budget: float = math.inf) -> None:
        print(
            f"{name:44}{value:8.2f} {unit}" + (f" (budget {budget})" if budget < math.inf else "")
        )
        missed.append(value > budget)

    with tempfile.TemporaryDirectory() as name:
        report("First frame", first_frame(Path(name)), "s", 0.5)
        pilot = Pilot(Path(name))
        for place in (
            To.CAMPAIGN,
            To.NAMED_MATES,
            To.PUZZLES,
            To.MENU,
        ):  # what they load counts too
            pilot.go(place)
            pilot.run(1)
        pilot.go(ToPlay(MatchSetup(opponent_at(8))))
        report("Idle in a game", idle_load(pilot, 10), "% of a core", 3)
        pilot.go(ToPlay(MatchSetup(SECOND_PLAYER, time_control=TimeControl(600, 0))))
        pilot.move("h2e2")
        report("Idle with a clock running", idle_load(pilot, 10), "% of a core", 3)
        pilot.send(pygame.WINDOWMINIMIZED)
        report("Minimised", idle_load(pilot, 10), "% of a core", 0.5)
        pilot.send(pygame.WINDOWRESTORED)
        for size, budget, megabytes in (((1280, 800), 8, 150), ((2560, 1440), 16, math.inf)):
            pilot.go(To.MENU)
            pilot.resize(size)
            pilot.until(lambda: pilot.app.canvas.size == pilot.app.window.native.size)
            work, memory = play_level_8(pilot, args.seconds)
            at = "at {}x{}".format(*pilot.app.canvas.size)
            report(f"Median frame {at}", statistics.median(work), "ms")
            report(f"99% of frames {at}", statistics.quantiles(work, n=100)[98], "ms", budget)
            report(f"Window plus bot {at}", memory, "MB", megabytes)
            mating = checkmates(pilot, 2)
            report(
                f"99% of checkmate frames {at}",
                statistics.quantiles(mating, n=100)[98],
                "ms",
                budget,
            )
            combo = largest_combo(pilot)
            report(
                f"99% of combo frames {at}", statistics.quantiles(combo, n=100)[98], "ms", budget
            )
            report(f"Longest combo frame {at}", max(combo), "ms")
        if args.games:
            pilot.resize((1280, 800))
            seconds, longest = list_file(pilot, args.games)
            report(f"Listing {len(pilot.scene.shown)} games", seconds, "s", 1)
            report("Longest frame meanwhile", longest, "ms")
        pilot.close()
    sys.exit(any(missed))


if __name__ == "__main__":
    main()
