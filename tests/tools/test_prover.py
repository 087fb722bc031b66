"""The miner's prover takes short cuts, so it is held against a search that takes none."""

from random import Random

import pytest

from game.coach.exercises.puzzle_set import PuzzleGoal, puzzles
from game.rules import Game
from game.rules.moves import has_legal_move, in_check, legal_moves
from tests.diagrams import random_game
from tools.assets.puzzles.prover import Prover
from tools.assets.puzzles.quick.grid import Grid, unpacked
from tools.assets.puzzles.quick.mating import TooHardError


def mating_moves(position, length):
    def is_lost(after):
        if length == 1:
            return not has_legal_move(after)
        return all(mating_moves(after.after(reply), length - 1) for reply in legal_moves(after))

    return {move for move in legal_moves(position) if is_lost(position.after(move))}


def mates(length):
    return [p for p in puzzles() if p.goal is PuzzleGoal.MATE and len(p.moves) == 2 * length - 1]


def test_the_prover_agrees_with_a_plain_search():
    stalemates = [puzzle for puzzle in mates(2) if puzzle.stalemate]
    assert stalemates
    for puzzle in Random(1).sample(mates(2), 15) + stalemates[:10]:
        position = Game(puzzle.fen).position
        assert not mating_moves(position, 1)
        assert {line[0] for line in Prover().lines(position, 2)} == mating_moves(position, 2)


def test_stored_mates_are_the_shortest_and_have_every_line():
    for puzzle in Random(1).sample(mates(2), 60) + Random(1).sample(mates(3), 5):
        position, length, prover = Game(puzzle.fen).position, len(puzzle.moves) // 2 + 1, Prover()
        assert prover.shortest(position, length) == length
        stored = {puzzle.moves, *puzzle.alternatives}
        assert set(map(tuple, prover.lines(position, length))) == stored


def test_a_proof_stops_at_its_budget():
    with pytest.raises(TooHardError):
        Prover(budget=50).shortest(Game().position, 3)


def test_the_quick_grid_knows_the_same_moves_and_checks_as_the_rules():
    for position in random_game(1, 150).positions:
        grid, found = Grid(position), {}
        for move in grid.moves():
            checks, taken = grid.gives_check(move), grid.play(move)
            if not grid.is_checked(-grid.turn):
                found[unpacked(move)] = checks
            grid.undo(move, taken)
        assert found == {move: in_check(position.after(move)) for move in legal_moves(position)}
        assert grid.key == Grid(position).key
