import random
import re

import pytest

from game.records import Notation, Record, write_pgn
from game.records.record import record_from_tree, tree_of
from game.records.trees.marks import GOOD
from game.records.trees.node import Node, flatten, moves_of
from game.rules import START_FEN, Game
from tests.diagrams import moves, random_game
from tests.records.reading import read_all, read_one

AWKWARD = [
    *"\"\\{}[]();%\n\r\t \0\x1a\x85\u2028\ufeff＂｛｝［］“”'炮é😀*",
    *["&#10;", "&", "#", "1-0", "\n1. h2e2", '\n[Red "x"]', '"]', "/*", "*/", "START{", "}END"],
    *["[DhtmlXQ_movelist]7747", START_FEN, "初始局面:", "White", "result", "fen"],
    *["[%preface] ", "\n[%cal Gh2e2]", "$1", "!?", "+-", "(1. b2e2)", "\n\n1. "],
]


def test_the_written_form():
    record = Record(
        {"Red": 'A "B"', "Result": "1-0"}, Game(moves=moves("h2e2 h9g7 h0g2")), {0: "a", 2: "b}"}
    )
    assert write_pgn(record) == (
        '[Red "A \\"B\\""]\n[Result "1-0"]\n[Format "ICCS"]\n\n'
        "{a}\n1. H2-E2 H9-G7 {b&#125;}\n2. H0-G2\n1-0\n"
    )


@pytest.mark.parametrize("notation", Notation)
def test_any_tags_and_comments_read_back(notation):
    chooser = random.Random(notation)

    def awkward():
        return "".join(chooser.choices(AWKWARD, k=chooser.randint(1, 5)))

    game = random_game(1, 6)
    records = [
        Record(
            {name: awkward() for name in ("Red", "Result", "Own", awkward())},
            game.copy(plies := chooser.randrange(7)),
            {chooser.randint(0, plies): awkward() for _ in range(3)},
        )
        for _ in range(400)
    ]
    found = read_all("\n".join(write_pgn(record, notation) for record in records))
    assert [(r.tags, r.game.moves, r.comments) for r in found] == [
        (r.tags, r.game.moves, r.comments) for r in records
    ]


@pytest.mark.parametrize("notation", Notation)
@pytest.mark.parametrize("seed", range(8))
def test_random_games_from_any_start_read_back(notation, seed):
    whole = random_game(seed, 200)
    game = Game(whole.copy(seed).fen(), whole.moves[seed:])
    found = read_one(write_pgn(Record(game=game), notation, traditional=seed > 3)).game
    assert (found.start_fen, found.moves) == (game.start_fen, game.moves)


def test_the_written_form_of_a_tree():
    record = read_one(
        "1. C2=5! ({Quieter} 1. P7+1 P7+1 (1... C2=3 =) (1... E3+5)) H8+7 2. H2+3 (2. P3+1) R9=8"
    )
    assert write_pgn(record, Notation.WXF).splitlines()[2:] == [
        "1. C2=5 $1",
        "  ({Quieter} 1. P7+1 P7+1 (1... C2=3 $10) (1... E3+5))",
        "1... H8+7",
        "2. H2+3",
        "  (2. P3+1)",
        "2... R9=8",
        "*",
    ]


def random_tree(chooser):
    """From either side's turn, with the same move twice and notes wherever a node can have them."""
    start = Game(random_game(chooser.randrange(4), chooser.randrange(4)).fen())
    root = Node()
    places = [(root, start)]
    for _ in range(chooser.randrange(30)):
        node, game = chooser.choice([places[-1], chooser.choice(places)])
        move = chooser.choice([*game.legal_moves()[::9], *moves_of(node.children)])
        places.append((node.add(move), game.after(move)))
    for node, _ in places:
        if chooser.random() < 0.4:
            node.comment = "".join(chooser.choices(AWKWARD, k=chooser.randint(1, 4)))
        if node.move and chooser.random() < 0.2:
            node.preface = "".join(chooser.choices(AWKWARD, k=chooser.randint(1, 4)))
        node.marks = tuple(chooser.sample([GOOD, 0, 6, 10, 19, 255], chooser.choice([0, 0, 1, 2])))
    return record_from_tree({}, Game(start.start_fen, moves_of(root.continuation())), root)


@pytest.mark.parametrize("notation", Notation)
def test_random_trees_read_back(notation):
    chooser = random.Random(notation)
    records = [random_tree(chooser) for _ in range(50)]
    found = read_all("\n".join(write_pgn(record, notation) for record in records))
    assert [flatten(tree_of(r)) for r in found] == [flatten(tree_of(r)) for r in records]
    assert not any(record.notices for record in found)


def test_a_reader_that_strips_brackets_row_by_row_is_left_with_the_main_line():
    chooser = random.Random(1)
    for record in (random_tree(chooser) for _ in range(150)):
        text = write_pgn(record).partition("\n\n")[2]
        stripped = re.sub(r"\(.*\)", "", re.sub(r"\[.*\]", "", text))
        before_result = re.split("1-0|0-1", stripped)[0]
        found = re.findall(r"([A-I]\d)-([A-I]\d)", re.sub(r"\{[^}]*\}", "", before_result))
        assert ["".join(move).lower() for move in found] == [m.iccs() for m in record.game.moves]
        assert START_FEN not in text


@pytest.mark.parametrize(
    ("comment", "written"),
    [
        ("good (really) [1]", "good (really) [1]"),
        ("1) this :( (or that)", "1&#41; this :&#40; (or that)"),
        ("played on 2010-10-12", "played on 2010&#45;10&#45;12"),
    ],
)
def test_only_what_would_mislead_a_simple_reader_is_escaped(comment, written):
    record = Record(game=Game(moves=moves("h2e2 h9g7")), comments={1: comment})
    assert f"1. H2-E2 {{{written}}}\n1... H9-G7\n" in write_pgn(record)


def test_the_deepest_tree_reads_back():
    root = node = Node()
    for shuffle in moves("h0g2 h9g7 g2h0 g7h9") * 1250:
        node.add(shuffle)
        node = node.add(shuffle)
    record = record_from_tree({}, Game(moves=moves("h0g2")), root)
    assert flatten(tree_of(read_one(write_pgn(record)))) == flatten(root)


def test_arrows_and_rings_are_written_as_other_programs_expect():
    record = read_one("1. h2e2 {Central}{[%csl Re2] [%cal Gh2e2]}")
    assert "{Central\n[%csl Re2] [%cal Gh2e2]}" in write_pgn(record)


@pytest.mark.parametrize("stale", ["3k5/9/9/9/9/9/9/9/9/4K3R w", "nonsense"])
def test_the_game_overrules_a_stale_fen_tag(stale):
    assert read_one(write_pgn(Record({"FEN": stale}))).game.start_fen == START_FEN


def test_a_name_that_is_not_unicode_can_still_be_saved():
    assert read_one(write_pgn(Record({"Red": "a\udcff"}))).tags == {"Red": "a\ufffd"}
