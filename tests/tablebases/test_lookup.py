import lzma
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from game.rules import Game, Move, Side
from game.tablebases import files
from game.tablebases.lookup import DRAWN, TablebaseResult, look_up, verdict
from game.tablebases.material import PIECE_CODES, all_endings, codes_of
from tests.diagrams import game_of
from tools.checks import tablebases as check
from tools.tablebases.textbook import FALSE_FORTRESS

SHIPPED = files.TABLES_FOLDER
HORSE_AND_ADVISOR = "4k4/4a4/9/9/9/9/9/9/9/1N1K5 w"
STALEMATE = """
    . . . k . . . . .
    . . . . R . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . K . . . .
"""


def looked_up(position):
    points = [[] for _ in range(16)]
    for point, piece in position.pieces():
        points[PIECE_CODES[piece]].insert(0, point)
    return look_up(points, position.turn is Side.BLACK)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(files, "TABLES_FOLDER", tmp_path)
    files.read_block.cache_clear()
    yield tmp_path
    files.read_block.cache_clear()


def test_a_chariot_beats_a_horse_and_loose_elephants_in_21_with_either_colour():
    position = Game("2b1k1b2/9/7n1/9/9/9/9/9/9/R2K5 w").position
    assert verdict(position) == TablebaseResult(Side.RED, 41)
    assert verdict(position).moves == 21
    assert looked_up(position) == 41
    assert verdict(check.with_colours_swapped(position)) == TablebaseResult(Side.BLACK, 41)


def test_a_false_fortress_falls_to_the_rule_against_perpetual_check():
    assert verdict(Game(FALSE_FORTRESS).position).winner is Side.RED


def test_the_manuals_verdicts_hold():
    assert list(check.example_faults()) == []


def test_stalemate_loses():
    position = game_of(STALEMATE, "b").position
    assert verdict(position) == TablebaseResult(Side.RED, 0)
    assert looked_up(position) == -1


def test_no_attackers_is_a_draw():
    position = Game("2bak1b2/4a4/9/9/9/9/9/9/9/2BAKAB2 w").position
    assert verdict(position) == DRAWN
    assert looked_up(position) == 0


def test_other_material_has_no_table():
    assert verdict(Game().position) is None
    assert looked_up(Game("r3k4/9/9/9/9/9/9/9/9/1R1K5 w").position) is None
    assert max(len(codes_of(ending)) for ending in all_endings()) == 7


@pytest.mark.parametrize("move", ["e8e5", "d0e0"], ids=["off its points", "mover in check"])
def test_an_impossible_position_has_no_verdict(move):
    position = Game("4k4/4a4/9/9/9/9/9/9/9/R2K5 w").position.after(Move.from_iccs(move))
    assert verdict(position.after(Move.from_iccs("a0a9")).with_turn(Side.RED)) is None


def test_every_table_agrees_with_the_rules_and_with_its_images():
    chooser = random.Random(1)
    for ending in all_endings():
        for turn in Side:
            position = check.random_position(ending, turn, chooser)
            assert check.follows_from_successors(position), ending
            assert check.images_agree(position), ending


def test_the_files_are_those_listed_and_stay_under_five_megabytes():
    sizes = {path.name: path.stat().st_size for path in SHIPPED.iterdir()}
    assert set(sizes) == set(map(files.file_name, all_endings()))
    assert sum(sizes.values()) < 5_000_000


DAMAGES = {
    "missing": None,
    "empty": lambda data: b"",
    "cut in the offsets": lambda data: data[: data.index(0) + 3],
    "cut in a block": lambda data: data[:-40],
    "a changed byte": lambda data: data[:900] + bytes([data[900] ^ 1]) + data[901:],
    "wild offsets": lambda data: files.heading("N-a") + bytes(4) + b"\xff" * 99,
    "a later version": lambda data: data.replace(b"table 1", b"table 2"),
    "another ending": lambda data: (SHIPPED / "R-a.bin").read_bytes(),
}


@pytest.mark.parametrize("damage", DAMAGES.values(), ids=DAMAGES)
def test_a_bad_file_is_no_table_and_the_check_reports_it(folder, damage):
    if damage:
        (folder / "N-a.bin").write_bytes(damage((SHIPPED / "N-a.bin").read_bytes()))
    assert verdict(Game(HORSE_AND_ADVISOR).position) is None
    assert "N-a.bin" in next(check.ending_faults("N-a", 1, 0))


def test_the_check_finds_wrong_distances(folder):
    data = (SHIPPED / "R-.bin").read_bytes()
    start = len(files.heading("R-")) + 2 * files.OFFSET.size
    block = lzma.compress(bytes(entry and entry + 2 for entry in lzma.decompress(data[start:])))
    offsets = files.OFFSET.pack(start) + files.OFFSET.pack(start + len(block))
    (folder / "R-.bin").write_bytes(files.heading("R-") + offsets + block)
    assert not check.follows_from_successors(game_of(STALEMATE, "b").position)


def test_importing_opens_no_table():
    script = (
        "import sys;"
        "sys.addaudithook(lambda event, args: event == 'open' and print(ascii(args[0])));"
        "import game.tablebases.best_moves"
    )
    root = Path(__file__).parents[2]
    assert ".bin" not in subprocess.check_output(
        [sys.executable, "-c", script], cwd=root, text=True
    )


@pytest.mark.skipif(not shutil.which("g++"), reason="needs g++")
def test_the_maker_gives_the_shipped_table(folder):
    pytest.importorskip("numpy")
    from tools.tablebases.make import make

    make(["N-a"], folder, optimise=False)
    made = files.read_block.__wrapped__("N-a", 0)
    shutil.copy(SHIPPED / "N-a.bin", folder)
    assert made == files.read_block("N-a", 0) != b""
