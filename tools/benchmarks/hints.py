"""Ask for hints in games between the bot's low levels, and have Fairy-Stockfish check the claims.

The exit status is 1 if a target is missed.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from itertools import count, cycle, islice, product

from game.bot import Engine
from game.coach.adviser import Adviser
from game.coach.hints import NO_REASON, Hint, find_hint
from game.coach.ideas.material import start_of_line, trade
from game.rules import Game
from game.system.tasks import SlicedTask
from tools.benchmarks.samples import bot_game, share
from tools.referee import MATE, Referee, mate_in

LEVELS = (1, 2, 3, 4)
LONGEST_GAME, POSITIONS_PER_GAME = 140, 10
REFEREE_NODES, MATE_NODES = 200_000, 1_000_000
HORIZON = 6  # plies of the referee's line in which a gain must show
MOST_UNEXPLAINED, LEAST_CONFIRMED = 0.05, 0.95


def positions(seed: int) -> Iterator[Game]:
    """A few from each game, at random, through every pairing of the levels."""
    rng = random.Random(seed)
    for number, levels in zip(count(1000 * seed + 1, 2), cycle(product(LEVELS, repeat=2))):
        game = bot_game(levels[0], levels[1], number, LONGEST_GAME)
        plies = range(len(game.moves))
        yield from map(game.copy, rng.sample(plies, min(len(plies), POSITIONS_PER_GAME)))


def timed_hint(adviser: Adviser, game: Game) -> tuple[Hint, float]:
    """The hint, and the CPU seconds of its longest poll."""
    search, longest = SlicedTask(find_hint(adviser, game)), 0.0
    while True:
        before = time.thread_time()
        is_done = search.poll()
        longest = max(longest, time.thread_time() - before)
        if is_done:
            return search.result(), longest
        time.sleep(0.005)


def is_confirmed(referee: Referee, game: Game, hint: Hint) -> bool:
    """After the hinted move: a mate as fast, or else a mate or half the gain in its own line."""
    referee.forget()
    nodes = MATE_NODES if hint.idea.mate else REFEREE_NODES
    answers = referee.opinions(game.start_fen, nodes, [*game.moves, hint.move])
    score, answer = answers[0] if answers else (-MATE, [])
    further_moves = mate_in(-score)
    if hint.idea.mate:
        return further_moves is not None and further_moves < hint.idea.mate
    line = start_of_line(game.position, [hint.move, *answer], HORIZON)
    return further_moves is not None or trade(game.position, line).gain >= hint.idea.gain / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=500)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--show", type=int, default=0, metavar="N", help="print N hints to read")
    args = parser.parse_args()
    games = list(islice(positions(args.seed), args.positions))
    with Engine.built_in(8, book=False) as engine:
        hints, polls = zip(*(timed_hint(Adviser(engine), game) for game in games), strict=True)
    pairs = list(zip(games, hints, strict=True))
    for game, hint in random.Random(args.seed).sample(pairs, args.show):
        print(f"{game.fen()} | {' '.join(m.iccs() for m in hint.idea.line)} | {hint.idea.words}")
    with Referee() as referee:
        mates = [is_confirmed(referee, game, hint) for game, hint in pairs if hint.idea.mate]
        gains = [is_confirmed(referee, game, hint) for game, hint in pairs if hint.idea.gain]
    themes = Counter(str(hint.idea.theme) for hint in hints if hint.idea.theme)
    print("themes:", ", ".join(f"{theme} {number}" for theme, number in themes.most_common()))
    print(f"longest poll {1000 * max(polls):.1f} ms")
    unexplained = share("no reason", [hint.idea.words == NO_REASON for hint in hints])
    share("mates confirmed", mates)
    share("gains confirmed", gains)
    confirmed = share("claims confirmed", mates + gains)
    sys.exit(0 if unexplained < MOST_UNEXPLAINED and confirmed >= LEAST_CONFIRMED else 1)


if __name__ == "__main__":
    main()
