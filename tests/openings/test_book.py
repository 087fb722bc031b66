import random

import pytest

from game.openings import book
from game.openings.book import book_move, book_moves
from game.openings.masters import MasterCounts
from game.openings.mirror import mirror_move
from game.rules import Game, Move
from tests.diagrams import moves
from tools.assets.masters import counts_file
from tools.master_games import MasterGame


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


def test_the_book_leaves_out_what_is_rare_or_scores_badly(monkeypatch):
    played = [("1-0", "h2e2", 60), ("1/2-1/2", "h2e2", 20), ("0-1", "g0e2", 30), ("1-0", "a3a4", 5)]
    games = [
        MasterGame(result, "", tuple(moves(line))) for result, line, n in played for _ in range(n)
    ]
    monkeypatch.setattr(book, "master_counts", lambda: MasterCounts(counts_file(games)))
    assert book_moves(Game().position) == dict.fromkeys(moves("h2e2 b2e2"), 80)


def test_the_book_ends_after_ten_moves():
    game = Game()
    while counts := book_moves(game.position):
        game.play(max(counts, key=counts.get))
    assert len(game.moves) == book.BOOK_PLIES
