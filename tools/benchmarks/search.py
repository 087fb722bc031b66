"""Hold the search against another checkout's: `python -m tools.benchmarks.search OTHER`.

Each engine is given the same positions, at every level and with two seeds. All that the two say
must be the same but for the times: depths, scores, node counts, lines and moves. Then both are
timed in turn, by processor time. `--instructions` counts with Valgrind instead, which is slow
but does not depend on what else the machine is doing. For Linux and macOS.
"""

import argparse
import os
import random
import re
import resource
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from game.bot.characters import characters
from game.rules import Game
from tools.benchmarks.bot import sample_game

HERE = Path(__file__).parents[2]
# In a tablebase, a capture from one, with spare guards, and near the move limit.
ENDINGS = (
    "2b1k1b2/9/7n1/9/9/9/9/9/9/R2K5 w",
    "3ak4/9/9/9/9/9/9/2p6/9/1N1K5 w",
    "3aka3/9/4b4/9/9/9/9/4B4/4A4/R2K5 w",
    "5k3/4a4/8N/9/9/9/9/9/4K4/9 w - - 89 60",
)
TOP_LEVEL_NODES = 8_000  # its own budget is cut short by the clock, and so would not repeat
# The two evaluations, by the option that selects each.
EVALUATIONS = {"named terms": "UCI_Elo 2800", "network": "Level 8"}


def sample_games(every: int) -> list[Game]:
    """Positions from one of the bot's games, and from a game of random moves."""
    played, wild, rng = sample_game(100), Game(), random.Random(1)
    while len(wild.moves) < 160 and not wild.outcome():
        wild.play(rng.choice(wild.legal_moves()))
    games = [played.copy(ply) for ply in range(0, len(played.moves), every)]
    return games + [wild.copy(ply) for ply in range(every, len(wild.moves), 3 * every)]


def searches(games: list[Game], go: str) -> list[str]:
    """The commands that search each of `games`."""
    commands = []
    for game in games:
        moves = " ".join(move.iccs() for move in game.moves)
        commands += [f"position fen {game.start_fen} moves {moves}", go]
    return commands


def run_engine(checkout: Path, commands: list[str], wrapper: Sequence[str] = ()) -> list[str]:
    """What the checkout's engine says, without the times."""
    command = [*wrapper, sys.executable, "-P", "-m", "game.bot"]
    env = os.environ | {"PYTHONPATH": str(checkout), "PYTHONHASHSEED": "0"}
    said: list[str] = []
    pipe = subprocess.PIPE
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, text=True, env=env) as engine:
        assert engine.stdin and engine.stdout
        for line in commands:
            print(line, file=engine.stdin, flush=True)
            for answer in engine.stdout if line.startswith("go") else ():
                said.append(re.sub(r" time \d+", "", answer.strip()))
                if "bestmove" in answer:
                    break
    if engine.returncode:
        sys.exit(f"the engine of {checkout} failed")
    return said


def searches_agree(other: Path, games: list[Game], levels: int) -> bool:
    """Whether both engines say the same. Prints the first difference."""
    commands = []
    for character in characters()[:levels]:
        go = f"go nodes {TOP_LEVEL_NODES}" if character is characters()[-1] else "go"
        for seed in (1, 2):
            commands += [f"setoption Level {character.level}", f"setoption Seed {seed}"]
            commands += ["ucinewgame", *searches(games, go)]
    ours, theirs = run_engine(HERE, commands), run_engine(other, commands)
    for our_line, their_line in zip(ours, theirs, strict=False):
        if our_line != their_line:
            print(f"here:  {our_line}\nother: {their_line}")
            return False
    print(f"{sum('bestmove' in line for line in ours)} searches, {len(ours)} lines: all the same")
    return True


def seconds(checkout: Path, commands: list[str]) -> float:
    """The processor time that the engine takes over `commands`."""
    before = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    run_engine(checkout, commands)
    return resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - before


def instructions(checkout: Path, commands: list[str]) -> float:
    """The billions of machine instructions that the engine runs for `commands`."""
    with tempfile.TemporaryDirectory() as folder:
        counts = Path(folder) / "counts"
        valgrind = ["valgrind", "--tool=cachegrind", "--cache-sim=no", f"--log-file={folder}/log"]
        run_engine(checkout, commands, [*valgrind, f"--cachegrind-out-file={counts}"])
        return int(counts.read_text().rpartition("summary:")[2]) / 1e9


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", type=Path, help="the folder that holds the other `game`")
    parser.add_argument("--every", type=int, default=10, help="plies between positions")
    parser.add_argument("--nodes", type=int, default=4_000, help="for each timed search")
    parser.add_argument("--rounds", type=int, default=3, help="of timing; the least time counts")
    parser.add_argument("--levels", type=int, default=8, help="compare only up to this one")
    parser.add_argument("--instructions", action="store_true")
    parser.add_argument("--speed-only", action="store_true")
    args = parser.parse_args()
    games = sample_games(args.every)
    agree = args.speed_only or searches_agree(
        args.other, [*games, *map(Game, ENDINGS)], args.levels
    )
    cost, unit = (instructions, "billion instructions") if args.instructions else (seconds, "s")
    for name, option in EVALUATIONS.items() if args.rounds else ():
        # A first search builds the tables. That and starting up are measured apart, and taken off.
        start = [f"setoption {option}", "setoption Book false", "setoption Seed 1", "go nodes 1"]
        work = start + searches(games, f"go nodes {args.nodes}")
        runs = [(checkout, job) for job in (work, start) for checkout in (HERE, args.other)]
        rounds = [[cost(*run) for run in runs] for _ in range(args.rounds)]
        ours, theirs, our_start, their_start = map(min, zip(*rounds, strict=True))
        ours, theirs = ours - our_start, theirs - their_start
        print(
            f"{name}: {ours:.3f} {unit} here and {theirs:.3f} there ({ours / theirs - 1:+.1%});"
            f" {our_start:.3f} and {their_start:.3f} to start"
        )
    sys.exit(0 if agree else 1)


if __name__ == "__main__":
    main()
