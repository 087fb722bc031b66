"""Live analysis, and an engine's options."""

import os
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path

from game.bot import Reply
from game.records import Record
from game.rules import Game, Move
from game.scenes.places import To, ToReplay
from game.scenes.seats import tagged_seats
from game.ui.widgets.lists import ListView
from game.ui.widgets.moves.engine_lines import EngineLines
from tools.pilot import Pilot
from tools.tour.samples import OPENING

_ROOT = Path(__file__).parents[2]


def open_board(pilot: Pilot, record: Record, study: bool = True) -> None:
    pilot.go(ToReplay(record, tagged_seats(record), study=study))


def lines_shown(pilot: Pilot) -> Sequence[Reply]:
    return widget.lines if (widget := pilot.find(EngineLines)) else ()


def live_analysis(pilot: Pilot) -> Iterator[str]:
    open_board(pilot, Record({}, Game("4k4/R8/1R7/9/9/8p/9/9/9/3K5 w", [Move.from_iccs("b7b9")])))
    pilot.key("f2")
    pilot.until(lambda: (lines := lines_shown(pilot)) and lines[0].mate)
    yield "live-analysis"
    pilot.key("right")
    yield "live-analysis-over"
    open_board(pilot, Record({}, Game(moves=OPENING)))
    pilot.key("end", "f2")
    pilot.until(lambda: (lines := lines_shown(pilot)) and lines[-1].depth >= 3)
    yield "live-analysis-lines"


def own_engine(pilot: Pilot) -> Iterator[str]:
    """The bot stands in for the player's engine."""
    with tempfile.TemporaryDirectory() as folder:
        program = Path(folder, "engine.bat")
        pilot.set(engine_path=str(program))
        open_board(pilot, Record({}, Game()))
        pilot.key("f2")
        yield "live-analysis-failed"
        command = f'"{sys.executable}" "{_ROOT / "main.py"}" --ucci'
        if sys.platform == "win32":
            # A batch file is read in the console's code page, which may not spell these paths.
            os.environ["TOUR_ENGINE"] = command
            program.write_text("@%TOUR_ENGINE%\n", "ascii")
        else:
            program.write_text(f"#!/bin/sh\nexec {command}\n", "utf-8")
        program.chmod(0o755)
        pilot.go(To.SETTINGS)
        yield "settings-engine"
        pilot.press("Options")
        pilot.until(lambda: pilot.find(ListView))
        pilot.key("0", "return")
        yield "engine-options"
        pilot.go(To.MENU)
        pilot.set(engine_path="")


STOPS = (live_analysis, own_engine)
