"""Have Fairy-Stockfish play itself: `python -m tools.assets.puzzles.play GAMES.jsonl [--games N]`.

Each side thinks for a small and uneven number of nodes, so that one of them goes wrong in the
way that a club player might. A line of the output is one game with the mover's score at each ply.
"""

import argparse
import json
import random
from pathlib import Path

from game.rules import START_FEN, Game
from tools.referee import Referee

WEAKER_NODES = (60, 150, 400, 1000)
STRONGER_NODES = (1000, 2000, 4000)
VARIED_PLIES = 8
LONGEST_GAME = 200


def play(referee: Referee, seed: int) -> dict[str, object]:
    rng, game, scores = random.Random(seed), Game(), []
    budgets = [rng.choice(WEAKER_NODES), rng.choice(STRONGER_NODES)]
    rng.shuffle(budgets)
    referee.forget()
    while (ply := len(game.moves)) < LONGEST_GAME and not game.outcome():
        if ply < VARIED_PLIES:
            options = referee.opinions(START_FEN, 3000, game.moves, lines=4)
            choice = rng.choice([each for each in options if each.score > options[0].score - 80])
        elif options := referee.opinions(START_FEN, budgets[ply % 2], game.moves):
            choice = options[0]
        else:
            break
        scores.append(choice.score)
        game.play(choice.line[0])
    return {"seed": seed, "moves": [move.iccs() for move in game.moves], "scores": scores}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("output", type=Path)
    parser.add_argument("--games", type=int, default=450)
    args = parser.parse_args()
    with Referee() as referee, args.output.open("w", encoding="utf-8") as output:
        for seed in range(args.games):
            print(json.dumps(play(referee, seed)), file=output, flush=True)


if __name__ == "__main__":
    main()
