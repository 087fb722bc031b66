"""Have Fairy-Stockfish play itself: `python -m tools.assets.puzzles.play FOLDER --games N`.

Each side thinks for a small and uneven number of nodes, so that one of them goes wrong in the
way that a club player might. A line of the output is one game with the mover's score at each ply.
"""

import argparse
import random

from game.rules import START_FEN, Game
from tools.assets.puzzles.batch import Row, add_options, extend
from tools.referee import Referee

GAMES = "games.jsonl"
WEAKER_NODES = (60, 150, 400, 1000)
STRONGER_NODES = (1000, 2000, 4000)
VARIED_PLIES = 8
LONGEST_GAME = 200


def play(referee: Referee, task: Row) -> Row:
    """The row of one game, played from the task's seed."""
    rng, game, scores = random.Random(task["seed"]), Game(), []
    budgets = [rng.choice(WEAKER_NODES), rng.choice(STRONGER_NODES)]
    rng.shuffle(budgets)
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
    return {"moves": [move.iccs() for move in game.moves], "scores": scores}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_options(parser)
    args = parser.parse_args()
    extend(args.folder / GAMES, play, [{"seed": seed} for seed in range(args.games)], args.workers)


if __name__ == "__main__":
    main()
