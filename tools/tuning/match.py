"""Play a match: `python -m tools.tuning.match FIRST SECOND [--games N] [--stop-early]`.

tools/tuning/sparring.py lists the ways to name a player. Each opening is drawn from the book and
played with both colours. With `--jieqi`, each deal is played from both sides instead, and a player
is given only its side's view. A perpetual chase by a player that does not know the rule is a draw.
"""

import argparse
import io
import math
import random
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from functools import partial
from itertools import repeat
from statistics import fmean, pvariance
from typing import NamedTuple

from game.bot import EngineError
from game.openings.book import book_move
from game.rules import JIEQI, JIEQI_FEN, Deal, Game, Reason, Side
from tools.tuning.sparring import Contestant, contestant

SPRT_ELO = 20  # early stopping decides between "no better" and "this much better"
SPRT_BOUND = math.log(0.95 / 0.05)  # for a 5% chance of either mistake


class Played(NamedTuple):
    """A finished game of a match."""

    score: float  # for the first player
    ending: str
    game: Game


def openings(plies: int, seed: int) -> Iterator[Game]:
    """Book lines, all different for as long as the book can manage it."""
    chance, seen = random.Random(seed), set()
    while True:
        for _ in range(100):
            game = Game()
            while len(game.moves) < plies and (move := book_move(game.position, chance)):
                game.play(move)
            if game.position not in seen:
                break
        seen.add(game.position)
        yield game


def play(
    start: Game, players: dict[Side, Contestant], first: Side, deal: Deal | None = None
) -> Played:
    """Play to the end by the rules. Nothing is adjudicated."""
    game = start.copy()
    with closing(players[Side.RED]), closing(players[Side.BLACK]):
        while not (outcome := game.outcome()):
            side = game.position.turn
            move = players[side].move(game.seen_by(side))
            game.play(deal.reveal(game.position, move) if deal else move)
    if not outcome.winner:
        return Played(0.5, outcome.reason, game)
    ending = f"{outcome.reason} won by the {'first' if outcome.winner is first else 'second'}"
    if outcome.reason is Reason.PERPETUAL_CHASE:
        loser = players[outcome.winner.opponent]
        if not loser.knows_chase:
            return Played(0.5, "perpetual chase scored as a draw", game)
    return Played(float(outcome.winner is first), ending, game)


def play_numbered(first: str, second: str, seed: int, number: int, start: Game) -> Played:
    """One game of a match. The first player is Red in the even ones."""
    deal = Deal.shuffled(start.position, random.Random(f"{seed} {number // 2}"))
    side, seed = Side.BLACK if number % 2 else Side.RED, 2 * (seed * 100_000 + number)
    players = {
        side: contestant(first, seed, start.rules),
        side.opponent: contestant(second, seed + 1, start.rules),
    }
    return play(start, players, side, deal)


def elo(score: float) -> float:
    if not 0 < score < 1:
        return math.copysign(math.inf, score - 0.5)
    return 400 * math.log10(score / (1 - score))


def summary(scores: list[float]) -> str:
    """Wins, draws and losses, then the score and Elo difference with 95% intervals."""
    mean = fmean(scores)
    margin = 1.96 * math.sqrt(pvariance(scores) / len(scores))
    return (
        f"+{scores.count(1)} ={scores.count(0.5)} -{scores.count(0)}, {mean:.1%} ± {margin:.1%},"
        f" Elo {elo(mean):+.0f} ({elo(mean - margin):+.0f} to {elo(mean + margin):+.0f})"
    )


def decided(scores: list[float]) -> bool:
    """A sequential probability ratio test: whether more games could still change the verdict."""
    if len(scores) < 20:
        return False
    better, variance = 1 / (1 + 10 ** (-SPRT_ELO / 400)), max(pvariance(scores), 0.01)
    evidence = len(scores) * (better - 0.5) * (2 * fmean(scores) - better - 0.5) / (2 * variance)
    return abs(evidence) >= SPRT_BOUND


def print_in_utf8() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a Windows code page cannot spell every path
            stream.reconfigure(encoding="utf-8", errors="replace")


def main() -> None:
    print_in_utf8()
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("first")
    parser.add_argument("second")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--jobs", type=int, default=2, help="games at a time")
    parser.add_argument("--plies", type=int, default=8, help="length of the openings")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--stop-early", action="store_true", help="once an A/B test is decided")
    parser.add_argument("--moves", action="store_true", help="print each game's moves")
    parser.add_argument("--jieqi", action="store_true", help="play Jieqi")
    args = parser.parse_args()
    if min(args.games, args.jobs) < 1:
        parser.error("--games and --jobs must be at least 1")
    lines = repeat(Game(JIEQI_FEN, rules=JIEQI)) if args.jieqi else openings(args.plies, args.seed)
    starts = [next(lines) for _ in range((args.games + 1) // 2)]
    twice = [start for start in starts for _ in Side]
    play_game = partial(play_numbered, args.first, args.second, args.seed)

    scores: list[float] = []
    endings: Counter[str] = Counter()
    pool = ProcessPoolExecutor(args.jobs)
    try:
        for score, ending, game in pool.map(play_game, range(args.games), twice):
            scores.append(score)
            endings[ending] += 1
            print(f"{len(scores)}: {ending} in {len(game.moves)} plies; {summary(scores)}")
            print(*(move.iccs() for move in game.moves if args.moves), end="\n" * args.moves)
            sys.stdout.flush()
            if args.stop_early and len(scores) % 2 == 0 and decided(scores):
                break
    except (EngineError, ValueError) as error:
        parser.exit(2, f"{error}\n")
    finally:
        pool.shutdown(cancel_futures=True)
    print(f"{args.first} against {args.second}: {summary(scores)}")
    print(", ".join(f"{ending}: {count}" for ending, count in endings.most_common()))


if __name__ == "__main__":
    main()
