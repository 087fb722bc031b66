"""The miner's prover takes short cuts, so it is held against a search that takes none."""

import pytest

from game.rules import Game
from game.rules.moves import has_legal_move, legal_moves
from game.training.puzzles import Prize, puzzles
from tools.assets.puzzles.prover import Prover, TooHardError


def mating_moves(position, length):
    def is_lost(after):
        if length == 1:
            return not has_legal_move(after)
        return all(mating_moves(after.after(reply), length - 1) for reply in legal_moves(after))

    return {move for move in legal_moves(position) if is_lost(position.after(move))}


def mates(length):
    return [p for p in puzzles() if p.goal is Prize.MATE and len(p.moves) == 2 * length - 1]


def test_the_prover_agrees_with_a_plain_search():
    stalemates = [puzzle for puzzle in mates(2) if puzzle.stalemate]
    assert stalemates
    for puzzle in mates(2)[::6] + stalemates:
        position = Game(puzzle.fen).position
        assert not mating_moves(position, 1)
        assert {line[0] for line in Prover().lines(position, 2)} == mating_moves(position, 2)


def test_stored_mates_are_the_shortest_and_have_every_line():
    for puzzle in mates(2) + mates(3)[::10]:
        position, length, prover = Game(puzzle.fen).position, len(puzzle.moves) // 2 + 1, Prover()
        assert prover.shortest(position, length) == length
        stored = {puzzle.moves, *puzzle.alternatives}
        assert set(map(tuple, prover.lines(position, length))) == stored


def test_a_proof_stops_at_its_budget():
    with pytest.raises(TooHardError):
        Prover(budget=50).shortest(Game().position, 3)
