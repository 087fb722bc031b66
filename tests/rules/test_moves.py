import random

import pytest

from game.rules import START_FEN, Game, IllegalMoveError, MalformedMoveError, Move
from game.rules.moves import perft
from tests.diagrams import destinations, game_of, random_game, starred

# Stars mark the empty points that the piece can reach; the captures follow the diagram.
REACH = {
    "general stays in the palace and off the other general's open file": ("e2", set(), """
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K * . . .
        . . . . * . . . .
        . . . . . . . . ."""),
    "advisor steps diagonally in the palace": ("d2", set(), """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . A . . . . .
        . . . . * . . . .
        . . . . K . . . ."""),
    "elephant is stopped by its eye and by the river": ("c4", set(), """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . B . . . . . .
        . p . . . . . . .
        . . . . * . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    "horse is stopped by its leg and by nothing else": ("c4", {"e5"}, """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        * c P . p . . . .
        . . N . . . . . .
        * . . . * . . . .
        . * . * . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    "chariot slides up to a piece": ("b3", {"b6"}, """
        . . . . . k . . .
        . . . . . . . . .
        . c . . . . . . .
        . n . . . . . . .
        . * . . . . . . .
        . * . . . . . . .
        * R * * P . . . .
        . * . . . . . . .
        . * . . . . . . .
        . * . . K . . . ."""),
    "cannon takes over one screen, and a cannon may be screen or victim": ("b3", {"b7", "h3"}, """
        . r . . . k . . .
        . . . . . . . . .
        . c . . . . . . .
        . . . . . . . . .
        . c . . . . . . .
        . * . . . . . . .
        * C * C . . . n .
        . * . . . . . . .
        . p . . . . . . .
        . . . . K . . . ."""),
    "soldier only advances before the river": ("c4", set(), """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . * . . . . . .
        . . P . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    "soldier steps sideways over the river": ("c5", set(), """
        . . . . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . * . . . . . .
        . * P * . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    "soldier is not promoted": ("b9", set(), """
        * P * . . k . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
    "the only piece between the generals keeps to their file": ("e6", set(), """
        . . . . k . . . .
        . . . . . . . . .
        . . . . * . . . .
        . . . . P . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . ."""),
}  # fmt: skip


@pytest.mark.parametrize(("origin", "captures", "diagram"), REACH.values(), ids=REACH)
def test_reach(origin, captures, diagram):
    assert destinations(game_of(diagram), origin) == starred(diagram) | captures


def test_lines_from_the_start():
    assert [perft(Game().position, depth) for depth in (1, 2)] == [44, 1920]


def test_an_illegal_move_changes_nothing():
    game = Game()
    with pytest.raises(IllegalMoveError, match="b0d1 is illegal: leg blocked"):
        game.play(Move.from_iccs("b0d1"))
    assert game.fen() == START_FEN


@pytest.mark.parametrize("text", ["", "h2", "j2e2", "h2e10", "h2 e2"])
def test_malformed_moves(text):
    with pytest.raises(MalformedMoveError):
        Move.from_iccs(text)


@pytest.mark.parametrize("seed", range(8))
def test_legal_moves_equal_pyffish(seed):
    pyffish = pytest.importorskip("pyffish")
    game = random_game(seed, 200)
    for ply in sorted(random.Random(seed).sample(range(len(game.moves)), len(game.moves) // 3)):
        here = game.copy(ply)
        ranks_from_1 = {
            f"{text[0]}{int(text[1]) + 1}{text[2]}{int(text[3]) + 1}"
            for text in map(Move.iccs, here.legal_moves())
        }
        assert ranks_from_1 == set(pyffish.legal_moves("xiangqi", here.fen(), []))
