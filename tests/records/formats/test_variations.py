"""Variations, marks and their comments, as people write them."""

import pytest

from game.records import limits
from game.records.record import tree_of
from game.records.trees.node import moves_of
from game.records.trees.notices import MAX_NOTICES
from tests.records.reading import lines_of, read_one

PGN = '[Event "Club"]\n'
TWO_CANNONS = "1. C2=5 H8+7 2. C8+2 H2+3 3. C8=5 A4+5 4. H2+3 "


def lines_in(record):
    """The way to each end of the tree, the main line first."""
    ends = (node for node in tree_of(record).walk() if not node.children)
    return [" ".join(move.iccs() for move in moves_of(end.path())) for end in ends]


def notices_of(record):
    return [str(notice) for notice in record.notices]


@pytest.mark.parametrize(
    "text",
    [
        PGN + "1. h2e2 (1. c3c4 g6g5 (1... b7c7) 2. b0c2) (1. g0e2) 1... h9g7",
        "1. C2=5 (1. P7+1 P7+1 (1. ... C2=3) 2. H8+7) (1. E3+5) H8+7",
        "C2=5 (P7+1 P7+1 (C2=3) H8+7 ) (E3+5) H8+7",
        "1.炮二平五（1.兵七进一 卒７进１（1.…炮２平３）2.马八进七）（1.相三进五）马８进７",
        "1. P2-5 (1. B7.1 B7.1 (1... P2-3) 2. M8.7) (1. T3.5) M8.7",
        PGN + "1. Che2 (1. c4 g5 (1... Cbc7) 2. Hc2) (1. Ege2) Hg7",
        # Each alternative inside the last, and Black's number repeated with no dots.
        "1. 炮二平五 (\n1. 兵七进一 {甲} (\n1. 相三进五\n)\n1. 卒７进１ (\n1. 炮２平３\n)\n"
        "2. 马八进七\n)\n1. 马８进７",
    ],
)
def test_a_tree_in_each_notation(text):
    record = read_one(text)
    assert lines_in(record) == ["h2e2 h9g7", "c3c4 g6g5 b0c2", "c3c4 b7c7", "g0e2"]
    assert record.has_variations
    assert not record.notices


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("1. h2e2 () h9g7 ( )", ["h2e2 h9g7"]),
        ("1. h2e2 (1. h2e2 b9c7) (1. h2e2) h9g7", ["h2e2 h9g7", "h2e2 b9c7", "h2e2"]),
        ("1. h2e2 ((1. c3c4) 1. b2e2)", ["h2e2", "b2e2", "c3c4"]),
        (PGN + "(1. c3c4) 1. h2e2", ["h2e2", "c3c4"]),
        ("1. h2e2 h9g7 2. h0g2 (1. c3c4 c6c5 2. b0c2)", [..., "h2e2 h9g7 c3c4 c6c5 b0c2"]),
        ("1. h2e2 2. h9g7 (2. b9c7 3. b0c2) 3. h0g2", [..., "h2e2 b9c7 b0c2"]),
    ],
)
def test_odd_shapes(text, lines):
    record = read_one(text)
    assert lines_in(record) == ["h2e2 h9g7 h0g2" if line is ... else line for line in lines]
    assert not record.notices


def test_comments_and_marks_stay_with_their_moves():
    root = tree_of(
        read_one(
            PGN + "{a} 1. h2e2 {b} ({c} 1. {d} b2e2! {e} ; f )\n h9g7 (红优) $14 Red is better) {g}"
        )
    )
    assert [(node.preface, node.comment, node.marks) for node in root.walk()] == [
        ("", "a", ()),
        ("", "b\ng", ()),
        ("c\nd", "e\nf )", (1,)),
        ("", "红优\nRed is better", (14,)),
    ]


def test_words_in_brackets_are_kept_whether_or_not_they_lead_a_variation():
    record = read_one("1. C2=5 (Quieter is 1. P7+1 1-0) H8+7 (planning (soon) R9=8)")
    assert record.comments == {2: "planning (soon) R9=8"}
    quieter = tree_of(record).children[1]
    assert (quieter.preface, quieter.comment) == ("Quieter is", "1-0")
    assert lines_in(record) == ["h2e2 h9g7", "c3c4"]


@pytest.mark.parametrize("move", ["h2e2", "C2=5", "炮二平五", "P2-5"])
@pytest.mark.parametrize(
    ("signs", "marks"),
    [
        *[("!", (1,)), (" ?", (2,)), ("!!", (3,)), ("？？", (4,)), (" !?,", (5,)), ("？！", (6,))],
        *[("$1 $18 $1", (1, 18)), (" {x} $140", (140,)), (" $1000", ()), ("⁉", (5,))],
        *[("!+-", (1, 18)), (" -+", (19,)), (" +/-", (16,)), ("∓", (17,)), (" =", (10,))],
        *[(" +/=", (14,)), (" =+", (15,)), (" ∞", (13,)), ("+", ()), ("#", ()), (" -", ())],
    ],
)
def test_marks(move, signs, marks):
    root = tree_of(read_one(f"1. {move}{signs} (1. {move}{signs})"))
    assert [child.marks for child in root.children] == [marks, marks]


def test_a_sign_that_begins_a_move_is_no_mark():
    record = read_one("3k5/9/9/9/9/9/9/R8/9/R3K4 w\n1. +R+1 K4+1 2. -R+1")
    assert [node.marks for node in tree_of(record).walk()] == [()] * 4


@pytest.mark.parametrize(
    ("variation", "kept", "notice"),
    [
        ("1. c3c4 h9f8 2. b0c2", ["c3c4"], "1 (Black): 'h9f8' is illegal: the horse's leg is"),
        ("1. c3c4 oops 2. b0c2", ["c3c4"], "1 (Black): 'oops' cannot be read"),
        ("1. c3c4 and then c6c5", ["c3c4"], "1 (Black): 'and' cannot be read"),
        ("1. c3c4 -- 2. b0c2", ["c3c4"], "1 (Black): '--' cannot be read"),
        ("1. 兵七进一 马８进", ["c3c4"], "1 (Black): '马８进' cannot be read"),
        ("1. C2=", [], "1 (Red): 'C2' cannot be read"),
        ("1. ??? H8+7", [], "1 (Red): '???' cannot be read"),
        ("1. P7+1 2. H8+7", ["c3c4"], "1 (Black): a move is missing before number 2"),
        ("1... H8+7", [], "1 (Red): a move is missing before number 1..."),
        ("1. a0a9 (1. c3c4) h9g7 (1... b9c7)", ["c3c4"], "1 (Red): 'a0a9' is illegal"),
        ("1. c3c4 c6c5 (1... g6g5) 2. a0a9", ["c3c4 c6c5", "c3c4 g6g5"], "2 (Red): 'a0a9'"),
        ("1. c3c4 c6c5 (1... a9a0) 2. b0c2", ["c3c4 c6c5 b0c2"], "1 (Black): 'a9a0'"),
    ],
)
def test_a_fault_costs_only_the_rest_of_its_line(variation, kept, notice):
    record = read_one(f"1. h2e2 ({variation}) (1. g0e2) h9g7")
    assert lines_in(record) == ["h2e2 h9g7", *kept, "g0e2"]
    (said,) = notices_of(record)
    assert said.startswith(f"a variation from move 1 is cut at move {notice}")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1. C2=5 H8+7 (2. H2+3)", "a move is missing before number 2"),
        ("1. 炮二平五 马８进７ (1. 兵七进一)", "'兵七进一' is written as a move by Red"),
        (TWO_CANNONS + "(4. C5=4 P7+1)", "'C5=4' is ambiguous: it could be e2f2 or e4f4"),
        (PGN + "(1. h2e2) *", "the game itself has no moves"),
    ],
)
def test_a_variation_is_not_guessed_at(text, cause):
    record = read_one(text)
    assert len(lines_in(record)) == 1
    assert record.has_variations
    assert notices_of(record)[0].endswith(cause)


@pytest.mark.parametrize(("ending", "notices"), [("", 0), ("R1+9", 1)])
def test_later_moves_may_settle_an_ambiguous_one(ending, notices):
    record = read_one(TWO_CANNONS + f"(4. C5=4 P7+1 5. C4=2 P3+1 6. E7+5 {ending})")
    assert lines_in(record)[1].endswith("e2f2 g6g5 f2h2 c6c5 c0e2")
    assert len(record.notices) == notices


def test_notices_are_few_however_many_lines_are_cut():
    notices = notices_of(read_one("1. h2e2 " + "(1. a0a9) " * (MAX_NOTICES + 7)))
    assert notices[MAX_NOTICES:] == ["more variations that are cut: 7"]


def test_a_variation_is_cut_at_the_ply_limit(monkeypatch):
    monkeypatch.setattr(limits, "MAX_PLIES", 2)
    record = read_one("1. h2e2 h9g7 (1... b9c7 2. b0c2)")
    assert lines_in(record) == ["h2e2 h9g7", "h2e2 b9c7"]
    assert "longer than 2 plies" in notices_of(record)[0]


@pytest.mark.parametrize("variation", ["(1. b2e2 {h2e2 h2e2}) ", "(b2e2)", "(1. C8 = 5) "])
def test_the_limit_on_a_trees_moves(monkeypatch, variation):
    monkeypatch.setattr(limits, "MAX_MOVES", 50)
    assert lines_of("1. h2e2 " + variation * 49) == ["h2e2"]
    for count in (50, 500):
        assert lines_of("1. h2e2 " + variation * count) == [
            "game 1: the game and its variations have more than 50 moves"
        ]
