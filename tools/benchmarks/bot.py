"""Measure the bot: `python -m tools.benchmarks.bot`. Nodes a second, reply times and memory."""

import argparse
import random
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import fmean, median

from game.bot import Engine, Limits
from game.bot.characters import characters
from game.openings.book import book_move
from game.rules import Deal, Game, Rules
from game.rules.fen import usual_start
from game.rules.ruleset import JIEQI, STANDARD

NODES = 50_000


def sample_game(plies: int, rules: Rules = STANDARD) -> Game:
    """The same game on every machine: any book opening, and then the bot against itself."""
    game, chance = Game(usual_start(rules), rules=rules), random.Random(1)
    deal = Deal.shuffled(game.position, random.Random(1))
    while len(game.moves) < 10 and (move := book_move(game.position, chance)):
        game.play(move)
    with Engine.built_in(8, seed=1) as engine:
        while len(game.moves) < plies and not game.outcome():
            engine.ask(game.seen_by(game.position.turn), Limits(nodes=1000))
            game.play(deal.reveal(game.position, engine.wait().move))
    return game


def nodes_per_second(positions: list[Game]) -> list[float]:
    """In each position, from the engine's own last `info` line."""
    speeds = []
    for game in positions:
        position = f"position rules {game.rules} fen {game.fen()}"
        commands = f"setoption Book false\n{position}\ngo nodes {NODES}\n"
        engine = [sys.executable, "-m", "game.bot"]
        output = subprocess.check_output(engine, input=commands, text=True)
        nodes, ms = map(int, re.findall(r"nodes (\d+) time (\d+)", output)[-1])
        speeds.append(1000 * nodes / max(ms, 1))
    return speeds


def timed_reply(engine: Engine, game: Game) -> tuple[float, int]:
    """The seconds that it takes, and the depth that it reaches."""
    started = time.perf_counter()
    engine.ask(game)
    depth = engine.wait().depth
    return time.perf_counter() - started, depth


def peak_megabytes(engine: Engine) -> str:
    status = Path(f"/proc/{engine.pid}/status")
    found = re.search(r"VmHWM:\s+(\d+)", status.read_text()) if status.exists() else None
    return f"{int(found[1]) / 1024:.0f} MB" if found else "not measured on this system"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--every", type=int, default=10, help="plies between positions")
    parser.add_argument("--jieqi", action="store_true", help="in a game of Jieqi")
    args = parser.parse_args()
    game = sample_game(100, JIEQI if args.jieqi else STANDARD)
    positions = [game.copy(ply) for ply in range(0, len(game.moves), args.every)]
    speeds = nodes_per_second(positions)
    overall = 1 / fmean(1 / speed for speed in speeds)
    print(f"{overall:,.0f} nodes a second ({min(speeds):,.0f} to {max(speeds):,.0f})")
    for character in characters():
        with Engine.built_in(character.level, seed=1, book=False) as engine:
            # The first reply includes starting the process.
            times, depths, peaks = [], [], []
            for position in positions:
                seconds, depth = timed_reply(engine, position)
                times.append(seconds)
                depths.append(depth)
                peaks.append(peak_megabytes(engine))
            print(
                f"level {character.level}: mean {fmean(times):.2f} s, longest {max(times):.2f} s;"
                f" median depth {median(depths):g};"
                f" memory {peaks[len(peaks) // 2]} halfway, {peaks[-1]} at the end"
            )


if __name__ == "__main__":
    main()
