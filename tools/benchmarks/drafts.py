"""Measure editing: the frames while a large study is typed into, and the wait for its draft.

It exits 1 if a budget is missed.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import pygame
from pygame.event import Event

from game.scenes.places import ToReplay
from game.scenes.seats import unnamed_seats
from game.ui.core.loop import FRAMES_PER_SECOND
from game.ui.widgets.text_input.text_area import TextArea
from tools.benchmarks.storage import FRAME_SECONDS
from tools.benchmarks.trees import big_tree
from tools.pilot import Pilot, go_headless

DRAFT_SECONDS = 1.0
_SENTENCE = "红方先手，黑方另有选择。The usual reply; see the note above. "
_FRAMES_A_LETTER = 6


def frame_time(pilot: Pilot, clock: pygame.Clock) -> tuple[float, float]:
    """By the clock, and in processor time, which other programs do not disturb."""
    clock.tick(FRAMES_PER_SECOND)
    start, used = time.perf_counter(), time.process_time()
    pilot.frame()
    return time.perf_counter() - start, time.process_time() - used


def wait_for_draft(pilot: Pilot) -> float:
    """Seconds from the first edit until its draft is on disk."""
    clock, start = pygame.Clock(), time.perf_counter()
    pygame.event.post(Event(pygame.TEXTINPUT, text="!"))
    while not any(pilot.app.store.drafts.path.glob("*.jsonl")):
        frame_time(pilot, clock)
    return time.perf_counter() - start


def frames_of_typing(pilot: Pilot) -> list[tuple[float, float]]:
    clock, times = pygame.Clock(), []
    for letter in _SENTENCE:
        pygame.event.post(Event(pygame.TEXTINPUT, text=letter))
        times += [frame_time(pilot, clock) for _ in range(_FRAMES_A_LETTER)]
    return times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=15_000)
    parser.add_argument("--characters", type=int, default=100_000, help="in the comment")
    args = parser.parse_args()
    go_headless()
    record = big_tree(args.moves)
    record.comments[0] = _SENTENCE * (args.characters // len(_SENTENCE))
    with tempfile.TemporaryDirectory() as name:
        pilot = Pilot(Path(name))
        pilot.go(ToReplay(record, unnamed_seats(), study=True))
        pilot.run(1)
        pilot.click(pilot.the(TextArea).box.center)
        seconds = wait_for_draft(pilot)
        slowest, busiest = map(max, zip(*frames_of_typing(pilot), strict=True))
        pilot.close()
    print(
        f"From an edit to its draft, {args.moves} moves: {seconds:.2f} s (budget {DRAFT_SECONDS})"
    )
    print(f"Slowest frame while typing: {1000 * slowest:.0f} ms")
    print(f"Most processor time in a frame: {1000 * busiest:.0f} ms")
    sys.exit(seconds > DRAFT_SECONDS or slowest > FRAME_SECONDS)


if __name__ == "__main__":
    main()
