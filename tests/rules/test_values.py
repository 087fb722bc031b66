"""How the material count changes for pieces that stay on the board."""

import pytest

from game.rules import Kind, Side, material
from game.rules.values import piece_value, worth_changes
from tests.diagrams import game_of, moves, random_game

SEVENTEEN_PIECES = """
    . . b a k a b . .
    . . . . . . . . .
    . c . . . . . . .
    . . . . . . . . .
    . . . . p . . . .
    P . . . P . . . .
    . . . . . . . . .
    . C . . . . . C .
    . . . . . . . . .
    R . B A K A B . .
"""


@pytest.mark.parametrize(
    ("move", "red", "black"),
    [
        ("b2b3", {}, {}),
        ("a4a5", {Kind.SOLDIER: 1}, {}),
        ("e4e5", {Kind.SOLDIER: 1, Kind.CANNON: -1}, {Kind.CANNON: -0.5}),
    ],
)
def test_a_soldier_doubles_and_both_sides_cannons_fade(move, red, black):
    position = game_of(SEVENTEEN_PIECES).position
    assert [worth_changes(position, *moves(move), side) for side in Side] == [red, black]


@pytest.mark.parametrize("seed", range(3))
def test_the_changes_and_the_capture_account_for_the_whole_count(seed):
    game = random_game(seed)
    for before, move in zip(game.positions, game.moves, strict=False):
        for side in Side:
            lost = 0 if side is before.turn else piece_value(before, move.target)
            change = material(before.after(move), side) - material(before, side)
            assert change == sum(worth_changes(before, move, side).values()) - lost
