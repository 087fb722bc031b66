"""Make positions to fit the evaluation on: `python -m tools.tuning.self_play MASTERS > FILE`.

The bot plays itself from somewhere in a master game, after a random move or two. Each line of
output is a quiet position, the search's score and the game's result, both from Red's view.
"""

import argparse
import random
from pathlib import Path

from game.bot.board import Board
from game.bot.encoding import BLACK, NOWHERE, RED, TARGET, decode
from game.bot.evaluation.drawn_endings import DRAWN, winning_chances
from game.bot.evaluation.terms import NAMED_EVALUATION
from game.bot.search.alphabeta import AlphaBeta
from game.bot.search.deepening import IterativeDeepening
from game.bot.search.memory import SearchMemory
from game.rules import Position
from game.rules.fen import write_fen
from tools.master_games import read_masters

DECIDED = 1200  # a score at which the game is given up
STALE_PLIES = 40  # without a capture; the game is called a draw
NOISES = (60, 120, 250, 500)  # added at random to the first moves, to leave the beaten track


def play(memory: SearchMemory, position: Position, nodes: int, chance: random.Random) -> list[str]:
    board, result, noise = Board(position), 0.5, chance.choice(NOISES)
    seen: list[tuple[Position, int]] = []
    while board.quiet < STALE_PLIES and board.keys.count(board.key) < 2:
        moves = board.legal_moves()
        if not moves:
            result = 1 if board.side else 0
            break
        noisy = len(board.past) < 4
        bias = {move: chance.randrange(noise) if noisy else 0 for move in moves}
        found = IterativeDeepening(AlphaBeta(board, NAMED_EVALUATION, memory, {}), bias).run(nodes)
        move, score = found.line[0], -found.score if board.side else found.score
        if abs(score) >= DECIDED:
            result = 1 if score > 0 else 0
            break
        if max(winning_chances(board, RED), winning_chances(board, BLACK)) <= DRAWN:
            break
        if not noisy and board.checker == NOWHERE and not board.squares[TARGET[move]]:
            seen.append((position, score))
        board.push(move)
        position = position.after(decode(move))
    # Neighbouring positions teach much the same thing.
    return [f"{write_fen(position)};{score};{result}" for position, score in seen[::3]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("masters", type=Path)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--nodes", type=int, default=1500)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    chance, memory, records = random.Random(args.seed), SearchMemory(), read_masters(args.masters)
    for _ in range(args.games):
        start = chance.choice(chance.choice(records).game.positions[:50])
        for line in play(memory, start, args.nodes, chance):
            print(line)


if __name__ == "__main__":
    main()
