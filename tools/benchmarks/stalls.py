"""Find the longest frames on a tour of every screen, and the memory after it (Linux).

It opens a real window, so run it on a desktop or under Xvfb. It exits 1 if a budget is missed.

Each size has a fresh process, so every screen's data and pictures are loaded in the frames timed.
The tour imports some of the modes itself, so before it each is opened as it would be from the menu.
"""

import argparse
import math
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from game.director import ROUTES
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.scenes.places import Place, To, ToPlay
from tools import processes
from tools.benchmarks.timing import LONGEST_FRAME_MS, MEGABYTES, SIZES, Budgets, TimedPilot

_NEED_ANOTHER_SCREEN = (To.PAUSE, To.ENGINE_OPTIONS)


def first_visits(pilot: TimedPilot) -> Iterator[str]:
    """Open a game, and each screen that needs nothing to be given to it, and yield their names."""
    pilot.run(1)  # in real time, as a player looks at the menu
    pilot.hurries = True
    plain: list[Place] = [route.place for route in ROUTES if isinstance(route.place, To)]
    for place in (ToPlay(MatchSetup(opponent_at(1))), *plain):
        if place not in _NEED_ANOTHER_SCREEN:
            pilot.go(place)
            pilot.run(0.4)
            pilot.go(To.MENU)
            pilot.run(0.3)
            yield "a first visit"


def whole_tour(pilot: TimedPilot) -> Iterator[str]:
    yield from first_visits(pilot)
    from tools import tour

    yield from tour.visit(pilot)


def measure(size: tuple[int, int], worst: int) -> bool:
    """Report on the tour at one size, and say whether a budget was missed."""
    budgets, at = Budgets(), "at {}x{}".format(*size)
    longest: dict[str, float] = {}
    with tempfile.TemporaryDirectory() as name:
        pilot = TimedPilot(Path(name), size)
        for stop in whole_tour(pilot):
            for frame in pilot.frames:
                where = f"{frame.screen}, in {stop}"
                longest[where] = max(frame.ms, longest.get(where, 0))
            pilot.frames.clear()
        memory = processes.megabytes()
        pilot.close()
    budgets.report(f"Longest frame {at}", max(longest.values()), "ms", LONGEST_FRAME_MS)
    for where in sorted(longest, key=longest.__getitem__, reverse=True)[:worst]:
        budgets.report(f"    {where}", longest[where], "ms")
    waits = sorted(pilot.waits)
    budgets.report(f"Median wait for a whole frame {at}", waits[len(waits) // 2], "ms")
    budgets.report(f"Longest wait for a whole frame {at}", waits[-1], "ms")
    budget = MEGABYTES if size == SIZES[0] else math.inf
    budgets.report(f"Window after the tour {at}", memory, "MB", budget)
    return budgets.missed


def longest_lesson_search() -> float:
    """A lesson judges a move, and finds its hint, within the frame. The time is in ms."""
    from game.modes.lessons.course import all_lessons
    from game.modes.lessons.lesson_run import LessonRun

    longest = 0.0
    for lesson in all_lessons():
        run = LessonRun(lesson)
        for _ in lesson.steps:
            for move in (None, *run.legal_moves()):
                start = time.perf_counter()
                run.attempt(move) if move else run.hint()
                longest = max(longest, time.perf_counter() - start)
                run.restart_step()
            run.next_step()
    return 1000 * longest


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--worst", type=int, default=5, help="how many screens to name")
    worst, budgets = parser.parse_args().worst, Budgets()
    for size in SIZES:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            budgets.missed |= process.submit(measure, size, worst).result()
    budgets.report("Longest search in a lesson", longest_lesson_search(), "ms", LONGEST_FRAME_MS)
    sys.exit(budgets.missed)


if __name__ == "__main__":
    main()
