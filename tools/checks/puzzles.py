"""Prove the puzzles and the book again: `python -m tools.checks.puzzles [--only set|book]`.

The book is proved by the game's own rules, which share no code with the program that composed it.
"""

import argparse
from collections.abc import Iterator

from game.coach.exercises.puzzle_set import Puzzle, PuzzleGoal, puzzles
from game.coach.ideas.material import trade
from game.profile.shelf.book import OWN_BOOK_FILE
from game.rules import Game, Move, Position, Reason
from game.rules.moves import in_check, legal_moves
from tools.assets.puzzles.book import read_book
from tools.assets.puzzles.prover import Prover
from tools.assets.puzzles.wins import LEAST_GAIN

THREAT = 2  # the checks in which the defender would mate, were it his move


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


class CheckProver:
    """Tries every check against every defence."""

    def __init__(self) -> None:
        self._choices: dict[Position, list[tuple[Move, Position]]] = {}
        self._known: dict[tuple[Position, int], bool] = {}

    def mates(self, position: Position, moves: int) -> bool:
        """Whether the mover mates within `moves`, all of them checks."""
        if (position, moves) not in self._known:
            self._known[position, moves] = moves > 0 and any(self.mating_checks(position, moves))
        return self._known[position, moves]

    def mating_checks(self, position: Position, moves: int) -> Iterator[Move]:
        for move, after in self._legal(position, checks_only=True):
            if all(self.mates(following, moves - 1) for _, following in self._legal(after)):
                yield move

    def _legal(self, position: Position, checks_only: bool = False) -> list[tuple[Move, Position]]:
        if position not in self._choices:
            played = ((move, position.after(move)) for move in legal_moves(position))
            self._choices[position] = [it for it in played if not checks_only or in_check(it[1])]
        return self._choices[position]


def flaw_in(problem: Game, longest: int = 10) -> str | None:
    """What is wrong with one of the book's problems. One that is too long is only replayed."""
    start, length, prover = problem.positions[0], len(problem.moves) // 2 + 1, CheckProver()
    if problem.outcome() != (start.turn, Reason.CHECKMATE):
        return "the line does not end in checkmate"
    if not all(map(in_check, problem.positions[1::2])):
        return "a move does not check"
    if in_check(start) or not CheckProver().mates(start.with_turn(start.turn.opponent), THREAT):
        return "the solver is in check, or under no threat of mate"
    if length > longest:
        return None
    for played, position in enumerate(problem.positions[::2]):
        if prover.mates(position, length - played - 1):
            return f"there is a shorter mate at move {played + 1}"
        if problem.moves[2 * played] not in prover.mating_checks(position, length - played):
            return f"move {played + 1} does not force mate in time"
    return "there is a second key" if len(list(prover.mating_checks(start, length))) > 1 else None


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--longest", type=int, default=10, help="only replay the longer mates")
    parser.add_argument("--only", choices=("set", "book"))
    args = parser.parse_args()
    in_set = () if args.only == "book" else puzzles()
    in_book = [] if args.only == "set" else read_book(OWN_BOOK_FILE)
    faults = [puzzle.fen for puzzle in in_set if not is_sound(puzzle, args.longest)]
    faults += [f"{it.start_fen}: {flaw}" for it in in_book if (flaw := flaw_in(it, args.longest))]
    total = f"{len(in_set)} puzzles and {len(in_book)} problems of the book"
    print(*faults, f"{len(faults)} faulty among {total}", sep="\n")
    raise SystemExit(bool(faults))


if __name__ == "__main__":
    main()
