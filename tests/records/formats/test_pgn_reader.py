"""Well-formed PGN is read without the score-sheet reader, and as that reader would read it."""

import random
import re
import sys
from pathlib import Path

import pytest

from game.records import Notation, Record, RecordError, list_games, write_pgn
from game.records.formats import text_games
from game.records.formats.score_sheets import splitter
from game.records.saving.replacing import add_game, replace_game
from game.rules import Game, Side
from tests.records.formats.test_pgn_writer import AWKWARD, random_tree
from tests.records.reading import lines_of, read_all, read_one
from tests.records.tree_files import planted, shape

TAGS = '[Red "A"]\n[Black "B"]\n\n'
GOOD = TAGS + "1. h2e2 h9g7 1-0\n\n"
BOARD = "4k4/4a4/9/9/2N6/9/9/9/9/3K5"


@pytest.fixture
def no_score_sheets(monkeypatch):
    """Any use of the score-sheet reader raises ImportError."""
    monkeypatch.setitem(sys.modules, "game.records.formats.score_sheets", None)
    with pytest.raises(ImportError):
        read_all("1. h2e2")


@pytest.mark.parametrize(
    "moves",
    [
        "{a} 1. h2e2! {b} (1. c3c4 $14 g6g5 (1... b7c7)) 1... h9g7 *",
        "{a}1.C2=5!{b}(1.P7+1$14 P7+1(1...C2=3))H8+7 *",
        "{a}\n1. 炮二平五 $1 {b}\n(\n1. 兵七进一 $14 卒７进１ (1... 炮２平３)\n)\n马８进７\n*",
        "{a} 1. P2-5! {b} (1. B7.1 $14 B7.1 (1... P2-3)) M8.7 *",
        "{a} 1. Che3! {b} (1. c5 $14 g6 (1... Cbc8)) 1... Hg8 *",
    ],
)
def test_every_part_of_a_game_in_each_notation(no_score_sheets, moves):
    record = read_one('[White "A \\"B\\""]\n' + moves)
    assert record.tags == {"Red": 'A "B"'}
    assert shape(record) == [
        ("", "a", ()),
        ("h2e2", "b", (1,)),
        ("h2e2 h9g7", "", ()),
        ("c3c4", "", (14,)),
        ("c3c4 g6g5", "", ()),
        ("c3c4 b7c7", "", ()),
    ]


def test_a_bad_move_is_named_or_cuts_its_variation(no_score_sheets):
    bad, cut, good = read_all(f"{TAGS}1. h2e2 h9f8 *\n{TAGS}1. h2e2 (1. c3c4 a9a0) *\n{GOOD}")
    assert str(bad).startswith("game 1, move 1 (Black): 'h9f8' is illegal")
    assert shape(cut) == shape(planted("h2e2 (c3c4)")) and "'a9a0'" in str(*cut.notices)
    assert good.tags["Result"] == "1-0"


@pytest.mark.parametrize("notation", Notation)
def test_all_that_we_write_is_well_formed(no_score_sheets, notation):
    chooser = random.Random(notation)
    records = [random_tree(chooser) for _ in range(40)]
    for record in records:
        name, value = ("".join(chooser.choices(AWKWARD, k=3)) for _ in range(2))
        record.tags = {name: value, "FEN": record.game.start_fen}
    assert read_all("\n".join(write_pgn(record, notation) for record in records)) == records


def test_a_fen_tag_with_no_turn_is_written_in_full(no_score_sheets):
    record = Record({"Title": "Black to move", "FEN": BOARD}, Game(BOARD))
    assert read_one(write_pgn(record)).game.position.turn is Side.RED


def test_the_players_saved_games_are_well_formed(no_score_sheets):
    paths = list((Path(__file__).parents[2] / "profile").rglob("*.pgn"))
    assert paths and all(read_one(path.read_bytes()).game.moves for path in paths)


def test_saving_into_a_well_formed_file(no_score_sheets):
    new = planted("c3c4 {mine} (g3g4)")
    data = replace_game((GOOD * 3).encode(), 2, new, is_expected=lambda old: True).data
    assert lines_of(add_game(data, new).data) == ["h2e2 h9g7", "c3c4", "h2e2 h9g7", "c3c4"]


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (TAGS + "A fine game.\n1. h2e2 h9g7 2. h0g2 *", ["h2e2 h9g7 h0g2"]),
        (TAGS + "1. h2e2 1. h9g7 *", ["h2e2 h9g7"]),
        (TAGS + "1. h2e2 h9g7\n1. b2e2 *", ["h2e2 h9g7", "b2e2"]),
        (f'[FEN "{BOARD}"]\n1... A5+4 *', ["e8d7"]),
        (f'[FEN "{BOARD} b"]\n1... c5d7 *', ["game 2, move 1 (Black): 'c5d7' is illegal"]),
        (f'[FEN "{BOARD} b"]\n1. c5d7 *', ["c5d7"]),
        (TAGS + "1. C2=5 H8+7\n2.      H2+3 *", ["game 2, move 2 (Red): a move is missing"]),
        (TAGS + "1. 炮二平五 马8进7 2. 马2进3 *", ["game 2, move 2 (Red): '马2进3' is written as"]),
    ],
)
def test_an_irregular_game_among_well_formed_ones_is_read_as_a_score_sheet(text, lines):
    first, *found, last = lines_of(f"{GOOD}{text}\n\n{GOOD}")
    assert first == last == "h2e2 h9g7"
    assert all(line.startswith(start) for line, start in zip(found, lines, strict=True))


def test_a_last_paragraph_with_no_move_is_not_taken_for_the_next_games_title():
    first, second = read_all(f"{TAGS}1. h2e2 (1. b2e2\n\n) $1 *\n{GOOD}")
    assert (len(shape(first)), first.root.children[0].marks, second.comments) == (3, (1,), {})


def outcome(entry):
    try:
        record = entry.read()
    except RecordError as error:
        return str(error)
    return record, record.notices


@pytest.mark.parametrize("notation", Notation)
def test_both_readers_agree_on_pgn_with_a_word_added_or_changed(notation):
    chooser = random.Random(notation)
    words = ["", *"( ) {x} $3 ! 1. 1... 2. \n1. * 0-1 h2e2 H8+7 P2.3 兵七进一 oops ;".split(" ")]
    for record in (random_tree(chooser) for _ in range(8)):
        tags, _, moves = write_pgn(record, notation).partition("\n\n")
        for _ in range(15):
            pieces = re.findall(r"\{[^}]*\}|[()]|[^\s(){]+", moves)
            at = chooser.randrange(len(pieces))
            pieces[at : at + chooser.randrange(2)] = [chooser.choice(words)]
            text = f"{GOOD}{tags}\n{' '.join(pieces)}\n"
            found = [outcome(entry) for entry in list_games(text.encode())]
            assert found == [outcome(entry) for entry in splitter.entries(text)], text
            assert text_games.spans(text) == splitter.spans(text), text
