"""Time the review, and hold its blunders against Fairy-Stockfish's.

The bot plays itself at its low levels, which blunder. Each game is then reviewed as the screen
does it, with one poll a frame. The exit status is 1 if a target is missed.
"""

import argparse
import sys
import time
from itertools import count, cycle, islice
from typing import NamedTuple

from game.bot import Engine
from game.coach.adviser import Adviser
from game.coach.review import Grade, Review, winning_chances
from game.rules import Game
from tools.referee import MATE, Referee

PLIES = 80
PAIRINGS = [(1, 1), (2, 2), (3, 3), (1, 2), (3, 2)]
FRAME = 1 / 60
TWO_SOLDIERS = 200
REFEREE_NODES = 60_000
MOST_SECONDS, LEAST_PRECISION = 20, 0.8


class Row(NamedTuple):
    """One move: our grade, then the referee's loss in score and in winning chances."""

    grade: Grade | None
    loss: int
    lost_chances: float


def bot_game(levels: tuple[int, int], first_seed: int) -> Game:
    """The first game between these levels that lasts PLIES, cut there."""
    for seed in count(first_seed, 2):
        game = Game()
        with Engine.built_in(levels[0], seed) as red, Engine.built_in(levels[1], seed + 1) as black:
            for engine in islice(cycle((red, black)), PLIES):
                if game.outcome():
                    break
                engine.ask(game)
                game.play(engine.wait().move)
        if len(game.moves) == PLIES:
            break
    return game


def timed_review(game: Game) -> tuple[Review, float, float]:
    """The review, its seconds with the engine's start, and the CPU seconds of its longest poll."""
    start, longest = time.perf_counter(), 0.0
    with Engine.built_in(8, book=False) as engine:
        review = Review(Adviser(engine), game)
        while not review.done:
            before = time.thread_time()
            review.poll()
            longest = max(longest, time.thread_time() - before)
            time.sleep(FRAME - (time.perf_counter() - start) % FRAME)
        return review, time.perf_counter() - start, longest


def compare(referee: Referee, review: Review) -> list[Row]:
    game = review.game
    referee.forget()
    opinions = [
        referee.opinions(game.start_fen, REFEREE_NODES, game.moves[:ply])
        for ply in range(len(game.positions))
    ]
    rows = []
    for ply, judged in enumerate(review.moves):
        assert judged
        best, answers = opinions[ply][0], opinions[ply + 1]
        played = -answers[0].score if answers else MATE
        if best.line[0] == game.moves[ply]:
            played = best.score
        lost_chances = winning_chances(best.score) - winning_chances(played)
        rows.append(Row(judged.grade, best.score - played, lost_chances))
    return rows


def share(label: str, hits: list[bool]) -> float:
    fraction = sum(hits) / len(hits) if hits else 0
    print(f"{label}: {sum(hits)} of {len(hits)} ({fraction:.0%})")
    return fraction


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=len(PAIRINGS))
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    rows, times, polls = [], [], []
    with Referee() as referee:
        for number, levels in enumerate(islice(cycle(PAIRINGS), args.games)):
            game = bot_game(levels, 1000 * (args.seed * args.games + number))
            review, seconds, longest = timed_review(game)
            print(f"levels {levels}: {PLIES} plies reviewed in {seconds:.1f} s", flush=True)
            rows += compare(referee, review)
            times.append(seconds)
            polls.append(longest)
    print(f"{len(rows)} moves; slowest review {max(times):.1f} s")
    print(f"longest poll {1000 * max(polls):.1f} ms")
    ours = [row for row in rows if row.grade is Grade.BLUNDER]
    theirs = [row for row in rows if row.lost_chances >= Grade.BLUNDER.value]
    costly = [row for row in rows if row.loss >= TWO_SOLDIERS]
    precision = share(
        "our blunders that lose two soldiers", [row.loss >= TWO_SOLDIERS for row in ours]
    )
    share("its blunders that we call blunders", [row.grade is Grade.BLUNDER for row in theirs])
    share("its blunders that we mark at all", [row.grade is not None for row in theirs])
    share(
        "its losses of two soldiers that we call blunders",
        [row.grade is Grade.BLUNDER for row in costly],
    )
    sys.exit(0 if max(times) <= MOST_SECONDS and precision >= LEAST_PRECISION else 1)


if __name__ == "__main__":
    main()
