"""Time the review, and hold its blunders against Fairy-Stockfish's.

The bot plays itself at its low levels, which blunder, until the referee has seen enough blunders.
Each game is then reviewed as the screen does it, with one poll a frame. The exit status is 1 if a
target is missed.

The referee searches 60,000 nodes a position. Where 350 centipawns are a 73% chance, its blunders
lose 0.20 and its mistakes 0.13.
"""

import argparse
import json
import math
import sys
import time
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path
from statistics import fmean
from typing import NamedTuple

from game.bot import Engine
from game.coach.adviser import Adviser
from game.coach.review.analysis import Review
from game.coach.review.grades import Grade, MoveReview
from game.coach.review.report import Report
from game.coach.review.turning_point import loser_of
from game.records import list_games, read_file
from game.rules import Game, Move, Side
from tools.benchmarks.samples import bot_game, share
from tools.referee import MATE, Referee

PLIES = 80
PAIRINGS = [(1, 1), (2, 2), (3, 3), (1, 2), (3, 2)]
FRAME = 1 / 60
MOST_SECONDS, LEAST_PRECISION, LEAST_RECALL = 20, 0.7, 0.75

# The referee's standard is its own, so that no change to the review can move the target.
REFEREE_NODES = 60_000
REFEREE_SCALE = 350  # centipawns to a 73% chance
REFEREE_MISTAKE, REFEREE_BLUNDER = 0.13, 0.2  # in lost chances
TWO_SOLDIERS = 200


class Ruling(NamedTuple):
    """The referee's scores for its own move and for the one played."""

    best: int
    played: int

    @property
    def loses_two_soldiers(self) -> bool:
        return self.best - self.played >= TWO_SOLDIERS

    @property
    def lost_chances(self) -> float:
        best, played = (math.tanh(score / REFEREE_SCALE / 2) for score in self)
        return (best - played) / 2

    @property
    def is_blunder(self) -> bool:
        return self.lost_chances >= REFEREE_BLUNDER


def long_game(levels: tuple[int, int], first_seed: int) -> Game:
    """The first game between these levels that lasts PLIES, cut there."""
    games = (bot_game(*levels, seed, PLIES) for seed in count(first_seed, 2))
    return next(game for game in games if len(game.moves) == PLIES)


def rule_on(game: Game) -> list[Ruling]:
    """The referee's ruling on each move of `game`."""
    with Referee() as referee:
        opinions = [
            referee.opinions(game.start_fen, REFEREE_NODES, game.moves[:ply])
            for ply in range(len(game.positions))
        ]
    rulings = []
    for ply, move in enumerate(game.moves):
        best, answers = opinions[ply][0], opinions[ply + 1]
        played = -answers[0].score if answers else MATE
        rulings.append(Ruling(best.score, best.score if best.line[0] == move else played))
    return rulings


def refereed_games(seed: int, cache: Path | None) -> Iterator[tuple[Game, list[Ruling]]]:
    """The seed's games, without end. Each is played and refereed only if the cache lacks it."""
    kept = json.loads(cache.read_text()) if cache and cache.exists() else {}
    for number, levels in enumerate(cycle(PAIRINGS)):
        first_seed = 1000 * (1000 * seed + number)
        if (key := str(first_seed)) not in kept:
            game = long_game(levels, first_seed)
            kept[key] = {"moves": [move.iccs() for move in game.moves], "rulings": rule_on(game)}
            if cache:
                cache.write_text(json.dumps(kept))
        game = Game()
        for move in kept[key]["moves"]:
            game.play(Move.from_iccs(move))
        yield game, [Ruling(*scores) for scores in kept[key]["rulings"]]


def timed_review(game: Game, program: Path | None = None) -> tuple[Review, float, float]:
    """The review, its seconds with the engine's start, and the CPU seconds of its longest poll."""
    start, longest = time.perf_counter(), 0.0
    with Engine.external(program) if program else Engine.built_in(8, book=False) as engine:
        review = Review(Adviser(engine), game)
        while not review.done:
            before = time.thread_time()
            review.task.poll()
            longest = max(longest, time.thread_time() - before)
            time.sleep(FRAME - (time.perf_counter() - start) % FRAME)
        review.task.result()  # raises the engine's error, if there was one
        return review, time.perf_counter() - start, longest


def compare(rows: list[tuple[MoveReview, Ruling]]) -> bool:
    """Print how our grades agree with the rulings, and say whether that meets the targets."""
    theirs = [move for move, ruling in rows if ruling.is_blunder]
    recall = share("its blunders that we call blunders", [m.grade is Grade.BLUNDER for m in theirs])
    share("its blunders that we mark at all", [move.grade.is_fault for move in theirs])
    ours = [ruling for move, ruling in rows if move.grade is Grade.BLUNDER]
    precision = share("our blunders that are its blunders", [each.is_blunder for each in ours])
    serious = [each.lost_chances >= REFEREE_MISTAKE for each in ours]
    share("our blunders that are its blunders or mistakes", serious)
    share("our blunders that lose two soldiers", [each.loses_two_soldiers for each in ours])
    return recall >= LEAST_RECALL and precision >= LEAST_PRECISION


def describe(path: Path, program: Path | None) -> None:
    record = list_games(read_file(path))[0].read()
    review, seconds, _ = timed_review(record.game, program)
    report = Report.of(review, loser_of(record))
    print(f"{len(review.moves)} plies reviewed in {seconds:.1f} s")
    for side in Side:
        counts = ", ".join(f"{grade.label} {len(report.plies[side, grade])}" for grade in Grade)
        print(f"{side}: accuracy {report.accuracy[side] or 0:.0f}%; {counts}")
    print(report.turning_point)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--blunders", type=int, default=100, help="how many of the referee's")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--cache", type=Path, help="a file that keeps the games and the rulings")
    parser.add_argument("--file", type=Path, help="only sum up the review of this file's game")
    parser.add_argument("--engine", type=Path, help="review with this in place of the bot")
    args = parser.parse_args()
    if args.file:
        describe(args.file, args.engine)
        return
    rows: list[tuple[MoveReview, Ruling]] = []
    times, polls = [], []
    accuracies: dict[int, list[float]] = {}
    games = zip(cycle(PAIRINGS), refereed_games(args.seed, args.cache))
    for levels, (game, rulings) in games:
        review, seconds, longest = timed_review(game, args.engine)
        rows += zip(filter(None, review.moves), rulings, strict=True)
        times.append(seconds)
        polls.append(longest)
        for side, level in zip(Side, levels, strict=True):
            accuracies.setdefault(level, []).append(review.accuracy(side) or 0)
        print(f"levels {levels}: {PLIES} plies reviewed in {seconds:.1f} s", flush=True)
        if sum(ruling.is_blunder for _, ruling in rows) >= args.blunders:
            break
    print(f"{len(rows)} moves; slowest review {max(times):.1f} s")
    print(f"longest poll {1000 * max(polls):.1f} ms")
    for level, marks in sorted(accuracies.items()):
        print(f"mean accuracy of level {level}: {fmean(marks):.0f}%")
    sys.exit(0 if compare(rows) and max(times) <= MOST_SECONDS else 1)


if __name__ == "__main__":
    main()
