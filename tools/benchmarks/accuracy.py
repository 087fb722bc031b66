"""Show that the bot and other engines give a game much the same accuracies and turning point.

Each reviews the first game of each file, and some games between the bot's low levels. The exit
status is 1 if an engine's accuracy for either side is more than ten points from the bot's.
"""

import argparse
import sys
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from statistics import fmean

from game.coach.review.analysis import Review
from game.coach.review.turning_point import turning_point
from game.records import list_games, read_file
from game.rules import Game, Side
from tools.benchmarks.review import refereed_games, timed_review

MOST_GAP = 10


def games(args: argparse.Namespace) -> Iterator[tuple[str, Game]]:
    for path in args.files:
        yield path.name, list_games(read_file(path))[0].read().game
    for number, (game, _) in enumerate(islice(refereed_games(args.seed, args.cache), args.games)):
        yield f"game {number + 1}", game


def accuracies(review: Review) -> list[int]:
    return [round(review.accuracy(side) or 0) for side in Side]


def summary(review: Review) -> str:
    red, black = accuracies(review)
    point = turning_point(review, None)
    turn = f"{point.side} at plies {point.start + 1} to {point.end}" if point else "none"
    return f"{review.engine}: {red}% and {black}%; depth {review.depth}; turning point {turn}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs="+", type=Path, metavar="ENGINE")
    parser.add_argument("--files", nargs="+", type=Path, default=[], metavar="FILE")
    parser.add_argument("--games", type=int, default=4, help="how many of the bot's")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="the one that benchmarks.review keeps")
    args = parser.parse_args()
    gaps: dict[Path, list[int]] = {program: [] for program in args.engines}
    for name, game in games(args):
        own = timed_review(game)[0]
        print(f"{name}\n  {summary(own)}", flush=True)
        for program, found in gaps.items():
            other = timed_review(game, program)[0]
            print(f"  {summary(other)}", flush=True)
            found += (abs(a - b) for a, b in zip(accuracies(own), accuracies(other), strict=True))
    for program, found in gaps.items():
        print(f"{program.name}: mean gap {fmean(found):.1f} points, widest {max(found)}")
    sys.exit(1 if max(map(max, gaps.values())) > MOST_GAP else 0)


if __name__ == "__main__":
    main()
