import lzma
import random

import pytest

from game.openings.ecco import openings
from game.openings.masters import MasterCounts, Results, master_counts
from game.rules import Game
from tests.diagrams import moves
from tools.assets.masters import counts_file
from tools.checks.openings import names_hold, shipped_counts_hold
from tools.master_games import MasterGame, read_table


def games_of(*lines):
    return [
        MasterGame(line.split()[0], "B00", tuple(moves(line.split(" ", 1)[1]))) for line in lines
    ]


def played_after(counts, line):
    played = counts.at(Game(moves=moves(line)).position)
    return played and {move.iccs(): results for move, results in played.moves.items()}


def test_transpositions_and_mirror_images_are_counted_together_and_shown_as_the_board_stands():
    games = games_of(
        "1-0 h2e2 h9g7 c3c4 i9h9", "0-1 c3c4 h9g7 h2e2 i9h9", "1/2-1/2 b2e2 b9c7 g3g4 c6c5"
    )
    counts = MasterCounts(counts_file(games))
    assert played_after(counts, "h2e2 h9g7 c3c4") == {"i9h9": (1, 0, 1, 0), "g6g5": (0, 1, 0, 0)}
    assert list(played_after(counts, "g3g4 b9c7 b2e2")) == ["a9b9", "c6c5"]
    assert played_after(counts, "h2e2") is None  # too few games


def test_a_symmetric_position_shows_each_move_once_and_the_customary_way_round():
    games = games_of("1-0 b2e2", "1-0 h2e2", "0-1 g3g4", "0-1 c0e2")
    assert set(played_after(MasterCounts(counts_file(games)), "")) == {"h2e2", "c3c4", "g0e2"}


def test_a_game_counts_once_for_a_position_that_it_repeats():
    games = games_of(*["1-0 h0g2 h9g7 g2h0 g7h9 h2e2"] * 3)
    assert played_after(MasterCounts(counts_file(games)), "") == {"h0g2": Results(red_wins=3)}


def test_the_shipped_moves_are_legal_and_their_codes_are_known():
    chance, codes = random.Random(1), set()
    for _ in range(40):
        game = Game()
        while len(game.moves) < 40 and (played := master_counts().at(game.position)):
            codes.add(played.code)
            game.play(chance.choice(list(played.moves)[:3]))
    assert len(codes) > 20 and codes - {""} <= openings().keys()


def test_the_checks_fail_on_other_games():
    games = games_of(*["1-0 g0e2 h7e7"] * 3)
    assert not names_hold("", games, master_counts()) and not shipped_counts_hold(games)
    assert names_hold("", games_of("1-0 h2e2"), master_counts())


def test_a_table_of_games_is_read_packed_and_a_bad_line_is_named(tmp_path):
    path = tmp_path / "games.tsv.xz"
    path.write_bytes(lzma.compress(b"1-0\tB00\th2e2 a6a5\n"))
    assert read_table(path) == games_of("1-0 h2e2 a6a5")
    path.write_bytes(lzma.compress(b"1-0\tB00\th2e2\n1-0 h2e2\n"))
    with pytest.raises(SystemExit, match="line 2"):
        read_table(path)
