import random

import pytest

from game.openings.book import book_move, book_moves, mirror_move
from game.openings.names import OPENINGS, opening_name
from game.rules import Game, Move
from tests.diagrams import moves


def test_book_lines_are_legal_long_and_varied():
    chance, lines = random.Random(1), set()
    for _ in range(40):
        game = Game()
        while len(game.moves) < 20 and (move := book_move(game.position, chance)):
            game.play(move)
        lines.add(tuple(game.moves))
    assert len(lines) > 30 and sum(map(len, lines)) > 8 * len(lines)


@pytest.mark.parametrize("played", ["", "h2e2", "c3c4 b7c7"])
def test_the_book_is_mirrored(played):
    counts = book_moves(Game(moves=moves(played)).position)
    mirrored = book_moves(Game(moves=map(mirror_move, moves(played))).position)
    assert counts and mirrored == {mirror_move(move): n for move, n in counts.items()}


def test_the_central_cannon_is_the_commonest_first_move():
    counts = book_moves(Game().position)
    assert counts[Move.from_iccs("h2e2")] == max(counts.values())


@pytest.mark.parametrize(
    ("played", "name"),
    [
        ("h2e2", "Central Cannon"),
        ("h2e2 h7e7", "Same Direction Cannons"),
        ("h2e2 b7e7", "Opposite Direction Cannons"),
        ("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7", "Central Cannon v Screen Horses"),
        ("h2e2 b9c7 h0g2 h7f7 i0h0 h9g7", "Central Cannon v Sandwiched Horses"),
        ("c3c4 b7c7 h2e2 c9e7", "Cannon Under the Soldier"),
        ("g0e2 a6a5", "Elephant Opening"),
        ("e0e1", "None"),
        ("", "None"),
    ],
)
def test_opening_names_either_way_round(played, name):
    assert str(opening_name(Game(moves=moves(played)))) == name
    assert str(opening_name(Game(moves=map(mirror_move, moves(played))))) == name


def test_a_game_from_another_position_has_no_opening():
    fen = "1nbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w"
    assert opening_name(Game(fen, moves("h2e2"))) is None


@pytest.mark.parametrize("opening", OPENINGS, ids=lambda opening: str(opening.name))
def test_every_name_can_be_reached(opening):
    game = Game(moves=moves(opening.start))
    waiting = iter(moves("a0a1 a1a2 a2a1"))
    for reply in moves(opening.then):
        if len(game.moves) % 2 == 0:
            game.play(next(waiting))
        game.play(reply)
    assert opening_name(game) == opening.name
