"""Replay every puzzle and prove its mate again: `python -m tools.checks.puzzles [--longest N]`."""

import argparse

from game.coach.exercises.puzzle_set import Puzzle, PuzzleGoal, puzzles
from game.coach.ideas.material import trade
from game.rules import Game
from tools.assets.puzzles.prover import Prover
from tools.assets.puzzles.wins import LEAST_GAIN


def is_sound(puzzle: Puzzle, longest: int) -> bool:
    start, lines = Game(puzzle.fen).position, {puzzle.moves, *puzzle.alternatives}
    outcomes = [Game(puzzle.fen, line).outcome() for line in lines]
    if puzzle.goal is PuzzleGoal.MATERIAL:
        return not any(outcomes) and trade(start, puzzle.moves).gain >= LEAST_GAIN
    if not all(outcome and outcome.winner is start.turn for outcome in outcomes):
        return False
    length, prover = len(puzzle.moves) // 2 + 1, Prover()
    return length > longest or (
        prover.shortest(start, length) == length
        and set(map(tuple, prover.lines(start, length))) == lines
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--longest", type=int, default=5, help="only replay the longer mates")
    longest = parser.parse_args().longest
    faulty = [puzzle.fen for puzzle in puzzles() if not is_sound(puzzle, longest)]
    print(*faulty, f"{len(faulty)} of {len(puzzles())} puzzles are faulty", sep="\n")
    raise SystemExit(bool(faulty))


if __name__ == "__main__":
    main()
