"""See that spare guards never cost a win: `python -m tools.tuning.spare_guards [ENDING ...]`.

For each table, the attacker plays random positions that the table has as won, with advisors and
elephants added on random points. tools/tuning/sparring.py lists the ways to name the players.
"""

import argparse
import random
import sys
from collections.abc import Iterator
from itertools import islice

from game.bot import EngineError
from game.endings.material import all_endings
from game.endings.tables import verdict
from game.rules import Game, Position, Side
from game.rules.fen import PIECES
from tools.tuning.endgames import placements
from tools.tuning.match import play
from tools.tuning.sparring import contestant

SPARES = ("A", "B", "AA", "AB", "BB", "AAB", "ABB", "AABB")
PLACEMENTS_TRIED = 300  # an ending that wins none of them has no wins to lose


def won_starts(ending: str, spares: str, chance: random.Random) -> Iterator[Game]:
    """Positions with the spare guards that the table has as won without them."""
    letters = f"Kk{ending.replace('-', '')}{spares}"
    for game in islice(placements(letters, chance), PLACEMENTS_TRIED):
        board = list(game.position.board)
        for letter in spares:
            board[board.index(PIECES[letter])] = None
        fate = verdict(Position(tuple(board), Side.RED))
        if fate and fate.winner is Side.RED:
            yield game


def fitting(ending: str, choices: list[str]) -> list[str]:
    """Those of the sets of spare guards that leave the side with at most two of each."""
    return [each for each in choices if all((ending + each).count(guard) <= 2 for guard in "AB")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("endings", nargs="*", help="such as CA-aa; by default, every table")
    parser.add_argument("--attacker", default="7")
    parser.add_argument("--defender", default="8:nodes=1000")
    parser.add_argument("--spares", nargs="+", choices=SPARES, default=SPARES)
    parser.add_argument("--games", type=int, default=1, help="for each ending and set of spares")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    if unknown := set(args.endings) - set(all_endings()):
        parser.error(f"there is no table {min(unknown)}")
    won = played = 0
    for ending in args.endings or all_endings():
        starts = [
            start
            for spares in fitting(ending, args.spares)
            for start in islice(
                won_starts(ending, spares, random.Random(f"{ending} {spares} {args.seed}")),
                args.games,
            )
        ]
        lengths = []
        for seed, start in enumerate(starts):
            try:
                red, black = contestant(args.attacker, seed), contestant(args.defender, seed)
                score, how, game = play(start, {Side.RED: red, Side.BLACK: black}, Side.RED)
            except (EngineError, ValueError) as error:
                parser.exit(2, f"{error}\n")
            if score == 1:
                lengths.append((len(game.moves) + 1) // 2)
            else:
                print(f"  {how}: {game.start_fen} moves", *(move.iccs() for move in game.moves))
        if starts:
            longest = max(lengths, default=0)
            print(f"{ending}: won {len(lengths)} of {len(starts)}, the longest in {longest} moves")
            sys.stdout.flush()
        won, played = won + len(lengths), played + len(starts)
    print(f"In all: won {won} of {played}")
    sys.exit(won < played)


if __name__ == "__main__":
    main()
