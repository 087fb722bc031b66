"""See that spare guards never cost a win: `python -m tools.tuning.spare_guards [ENDING ...]`.

For each table, the attacker plays random positions that the table has as won, with advisors and
elephants added on random points. tools/tuning/sparring.py lists the ways to name the players.

A spare guard can stand so badly that the win is gone. So when a game is not won, its start is
solved exactly, spare guards and all, which needs g++. Only a missed win is a fault.
"""

import argparse
import random
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from math import prod
from pathlib import Path

from game.bot import EngineError
from game.rules import Game, Position, Side
from game.rules.pieces import PIECES
from game.tablebases.layout import places
from game.tablebases.lookup import verdict
from game.tablebases.material import PIECE_CODES, all_endings
from tools.tablebases import SOLVER_SOURCE
from tools.tuning.endgames import placements
from tools.tuning.match import play
from tools.tuning.sparring import contestant

SPARES = ("A", "B", "AA", "AB", "BB", "AAB", "ABB", "AABB")
PLACEMENTS_TRIED = 300  # an ending that wins none of them has no wins to lose
MOST_POSITIONS = 60_000_000  # that are worth solving for one game
WON, MISSED, SPOILT, UNSOLVED = "won", "missed a win", "had no win", "too large to solve"


def won_starts(ending: str, spares: str, chance: random.Random) -> Iterator[Game]:
    """Positions with the spare guards that the table has as won without them."""
    letters = f"Kk{ending.replace('-', '')}{spares}"
    for game in islice(placements(letters, chance), PLACEMENTS_TRIED):
        board = list(game.position.board)
        for letter in spares:
            board[board.index(PIECES[letter])] = None
        result = verdict(Position(tuple(board), Side.RED))
        if result and result.winner is Side.RED:
            yield game


def fitting(ending: str, choices: list[str]) -> list[str]:
    """Those of the sets of spare guards that leave the side with at most two of each."""
    return [each for each in choices if all((ending + each).count(guard) <= 2 for guard in "AB")]


def judge_start(position: Position) -> str:
    """What to make of failing to win `position`, with Red to move."""
    pieces = sorted((PIECE_CODES[piece], point) for point, piece in position.pieces())
    points = {code: tuple(at for each, at in pieces if each == code) for code, _ in pieces}
    digits = [(places(code, len(place)), place) for code, place in points.items()]
    if 2 * prod(len(every) for every, _ in digits) > MOST_POSITIONS:
        return UNSOLVED
    index = 0
    for every, place in digits:
        index = index * len(every) + every.index(place)
    material = "".join(f"{code:x}" for code, _ in pieces)
    with tempfile.TemporaryDirectory() as scratch:
        solver = Path(scratch, "solve")
        subprocess.run(["g++", "-O2", "-std=c++20", SOLVER_SOURCE, "-o", solver], check=True)
        subprocess.check_output([solver, scratch, "loses", material])
        entry = Path(scratch, material).read_bytes()[index]
    return MISSED if entry and entry % 2 == 0 else SPOILT  # one more than the plies to mate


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
    tally: Counter[str] = Counter()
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
                tally[WON] += 1
            else:
                tally[judged := judge_start(start.position)] += 1
                print(f"  {judged} ({how}): {game.start_fen}")
        if starts:
            longest = max(lengths, default=0)
            print(f"{ending}: won {len(lengths)} of {len(starts)}, the longest in {longest} moves")
            sys.stdout.flush()
    print("In all:", ", ".join(f"{result} {count}" for result, count in tally.most_common()))
    sys.exit(MISSED in tally)


if __name__ == "__main__":
    main()
