"""Measure what the living landscape and the music cost, in processor time.

It opens a real window, so run it on a desktop or under Xvfb. It exits 1 if a budget is missed.
"""

import argparse
import sys
import tempfile
import time
from pathlib import Path

import pygame

from game.scenes.places import To
from game.ui.scenery.landscapes import cropped
from game.ui.scenery.panorama import Panorama
from tools.benchmarks.window import idle_load
from tools.pilot import Pilot


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=8, help="for each load")
    seconds = parser.parse_args().seconds
    missed: list[bool] = []

    def report_load(name: str, budget: float) -> None:
        load = idle_load(pilot, seconds)
        print(f"{name:36}{load:6.1f} % of a core (budget {budget})")
        missed.append(load > budget)

    with tempfile.TemporaryDirectory() as folder:
        pilot = Pilot(Path(folder))
        start = time.process_time()
        Panorama("menu", cropped("menu", pilot.app.canvas.size))
        print(f"{'Loading a landscape':36}{1000 * (time.process_time() - start):6.1f} ms")
        pilot.send(pygame.WINDOWFOCUSGAINED)
        report_load("Menu at 1280x800", 10)
        pilot.go(To.CAMPAIGN)
        report_load("Map at 1280x800", 10)
        pilot.go(To.MENU)
        pilot.send(pygame.WINDOWFOCUSLOST)
        report_load("Menu, unfocused", 3)
        pilot.send(pygame.WINDOWFOCUSGAINED)
        pilot.resize((1920, 1080))
        report_load("Menu at 1920x1080", 10)
        pilot.close()
    sys.exit(any(missed))


if __name__ == "__main__":
    main()
