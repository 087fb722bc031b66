"""Measure the steps between players: `python -m tools.tuning.ladder 1 2 3 4 [--games N]`.

Each plays the one before, from the standard start, so that each chooses its own openings.
tools/tuning/sparring.py lists the ways to name a player.
"""

import argparse
from itertools import pairwise

from game.bot import EngineError
from tools.tuning.match import print_in_utf8, summary
from tools.tuning.series import add_options, play_series


def main() -> None:
    print_in_utf8()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="+", help="two or more, from the weakest up")
    parser.add_argument("--jieqi", action="store_true", help="play each deal from both sides")
    add_options(parser)
    args = parser.parse_args()
    if len(args.players) < 2:
        parser.error("a ladder needs two players")
    pairs = [(higher, lower) for lower, higher in pairwise(args.players)]
    try:
        matches = play_series(pairs, args, "jieqi" if args.jieqi else "standard")
    except (EngineError, ValueError, OSError) as error:
        parser.exit(2, f"{error}\n")
    for (higher, lower), entries in zip(pairs, matches, strict=True):
        print(f"{higher} against {lower}: {summary([entry.score for entry in entries])}")


if __name__ == "__main__":
    main()
