"""Measure saving: the list of many games, frames under a held lock, and kills as games end.

It exits 1 if a budget is missed.
"""

import argparse
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from random import Random

import pygame

from game.modes.puzzles.record import PUZZLES_RECORD
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import SECOND_PLAYER, opponent_at
from game.profile.store import Store
from game.records import write_pgn
from game.rules import Outcome, Reason, Side
from game.scenes.places import To, ToPlay
from game.system.files.disk import time_stamp
from game.ui.core.loop import FRAMES_PER_SECOND
from tools.pilot import Pilot, go_headless
from tools.tour.samples import OPENING

FIRST_PAGE_SECONDS = 0.3
FRAME_SECONDS = 0.05

_END_GAMES = """
import sys
from pathlib import Path
from game.profile.opponents import opponent_at
from game.rules import Move, Outcome, Reason, Side
from game.system.files.slots import Slot
from game.profile.games.saved_game import SavedGame
from game.profile.store import Store
from game.profile.games.setup import MatchSetup
store = Store(Path(sys.argv[1]))
print(flush=True)
while True:
    saved, slot = SavedGame.new(MatchSetup(opponent_at(1))), Slot()
    saved.game.play(Move.from_iccs("h2e2"))
    store.save_game(saved, slot)
    store.flush()
    saved.outcome = Outcome(Side.RED, Reason.RESIGNATION)
    store.save_game(saved, slot)
    store.flush()
"""


def fill(folder: Path, count: int) -> None:
    """One game in ten is unfinished."""
    saved = SavedGame.new(MatchSetup(opponent_at(4), given_moves=OPENING))
    for name, step in (("unfinished", 10), ("games", 1)):
        (folder / name).mkdir(parents=True)
        text = write_pgn(saved.to_record())
        for number in range(0, count, step):
            if step > 1 or number % 10:
                stamp = time_stamp(time.time_ns() - number * 10**12)
                (folder / name / f"{stamp}.pgn").write_text(text, "utf-8")
        saved.outcome = Outcome(Side.RED, Reason.RESIGNATION)


def first_page(pilot: Pilot) -> tuple[float, float]:
    """Seconds from the click until the rows are drawn, and the longest frame meanwhile."""
    start, longest, clock = time.perf_counter(), 0.0, pygame.Clock()
    pilot.go(To.LIBRARY)
    while not pilot.scene.summaries:
        clock.tick(FRAMES_PER_SECOND)
        before = time.perf_counter()
        pilot.frame()
        longest = max(longest, time.perf_counter() - before)
    return time.perf_counter() - start, longest


def slowest_move_under_a_lock(pilot: Pilot) -> float:
    pilot.go(ToPlay(MatchSetup(SECOND_PLAYER)))
    pilot.run(1)
    pilot.app.store.flush()
    times, puzzles = [], pilot.app.store.progress.section(PUZZLES_RECORD)
    with pilot.app.store.folder.locked():
        for move in OPENING:
            pilot.click(pilot.spot(move.iccs()[:2]))
            start = time.perf_counter()
            puzzles.update(lambda record: record.add_rush(record.best_rush + 1))
            pilot.mouse(pygame.MOUSEBUTTONDOWN, pilot.spot(move.iccs()[2:]))
            times.append(time.perf_counter() - start)
    return max(times)


def kills_that_miscount(root: Path, kills: int) -> int:
    """After each kill, wins must equal filed games, with no game both filed and resumable."""
    chance, wrong = Random(1), 0
    for folder in (root / str(number) for number in range(kills)):
        command = [sys.executable, "-c", _END_GAMES, str(folder)]
        with subprocess.Popen(command, stdout=subprocess.PIPE) as window:
            assert window.stdout
            window.stdout.readline()
            time.sleep(0.02 + 0.05 * chance.random())
            window.kill()
        store = Store(folder)
        store.close()
        wins = Store(folder).progress.value.against(opponent_at(1)).wins
        filed, unfinished = (
            sorted(place.glob("*.pgn")) for place in (store.games.finished, store.games.unfinished)
        )
        # A game's own unfinished file was named before it was filed; the next game's, after.
        left_behind = any(path.name < last.name for path in unfinished for last in filed[-1:])
        wrong += wins != len(filed) or left_behind or any(folder.rglob("*.tmp"))
    return wrong


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000)
    parser.add_argument("--kills", type=int, default=200)
    args = parser.parse_args()
    go_headless()
    with tempfile.TemporaryDirectory() as name:
        fill(Path(name) / "many", args.games)
        pilot = Pilot(Path(name) / "many")
        pilot.waits_for_disk = False
        time.sleep(1)  # as long as it takes to reach for the button
        seconds, longest = first_page(pilot)
        move = slowest_move_under_a_lock(pilot)
        pilot.close()
        wrong = kills_that_miscount(Path(name), args.kills)
    print(f"First page of {args.games} games: {seconds:.2f} s (budget {FIRST_PAGE_SECONDS})")
    print(f"Longest frame meanwhile: {1000 * longest:.0f} ms")
    print(f"Slowest frame with a move, under a held lock: {1000 * move:.0f} ms")
    print(f"Kills that miscount or leave a .tmp file: {wrong} of {args.kills}")
    sys.exit(seconds > FIRST_PAGE_SECONDS or move > FRAME_SECONDS or wrong > 0)


if __name__ == "__main__":
    main()
