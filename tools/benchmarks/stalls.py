"""Find the longest frames: on the way to every screen, and for any first move in any lesson.

Each screen is met for the first time, so its data and pictures are loaded in the frames timed.
"""

import argparse
import tempfile
import time
from pathlib import Path

from game.modes.lessons.course import all_lessons
from game.modes.lessons.lesson_run import LessonRun
from tools import tour
from tools.pilot import Pilot, go_headless


def longest_frames(pilot: Pilot) -> dict[str, float]:
    """For each stop of the tour, the longest frame since the one before."""
    times, frame = [], pilot.loop.frame

    def timed(elapsed: float) -> bool:
        start = time.perf_counter()
        drawn = frame(elapsed)
        times.append(time.perf_counter() - start)
        return drawn

    vars(pilot.loop).update(frame=timed)
    longest = {}
    for name in tour.visit(pilot):
        longest[name] = max(times)
        times.clear()
    return longest


def longest_lesson_search() -> float:
    """A lesson judges a move, and finds its hint, within the frame."""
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
    return longest


def main() -> None:
    argparse.ArgumentParser(description=__doc__).parse_args()
    go_headless()
    with tempfile.TemporaryDirectory() as name:
        pilot = Pilot(Path(name))
        longest = longest_frames(pilot)
        pilot.close()
    longest["a lesson's search"] = longest_lesson_search()
    for what, seconds in sorted(longest.items(), key=lambda pair: -pair[1]):
        print(f"{what:20}{1000 * seconds:6.0f} ms")


if __name__ == "__main__":
    main()
