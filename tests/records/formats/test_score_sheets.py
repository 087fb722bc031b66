"""Hand-typed score sheets give the game that was written, or a refusal; never a third thing."""

import random

import pytest

from game.records import Notation, RecordError
from game.records.formats.score_sheets.tokens import ANY_MOVE
from game.records.notation.moves import fold, write_listed_move
from game.rules import START_FEN, Game
from tests.diagrams import random_game
from tests.records.reading import line_of, lines_of, read_all, read_one

LINE = "h2e2 h9g7 h0g2 i9h9"
AFTER_CANNON = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C2C4/9/RNBAKABNR"
TAGS = '[Event "Club night"]\n'


def in_numerals(number):
    tens, units = divmod(number, 10)
    digit = ["", *"一二三四五六七八九"]
    return (digit[tens] * (tens > 1) + "十") * bool(tens) + digit[units]


def rounds(texts):
    """Each round's number and its moves. A move that was left out is an empty string."""
    return [(n // 2 + 1, texts[n : n + 2]) for n in range(0, len(texts), 2)]


def numbered(form, gap=" "):
    return lambda texts: [
        form.format(n) + gap.join(filter(None, pair)) for n, pair in rounds(texts)
    ]


def in_columns(count):
    def rows(texts):
        cells = numbered("{}. ")(texts)
        height = -(-len(cells) // count)
        return ["    ".join(cells[top::height]) for top in range(height)]

    return rows


def in_rows_of(count, gap):
    def rows(texts):
        cells = numbered("{}. ")(texts)
        return [gap.join(cells[n : n + count]) + gap.strip() for n in range(0, len(cells), count)]

    return rows


def by_ply(form):
    return lambda texts: [form(ply) + text for ply, text in enumerate(texts) if text]


LAYOUTS = {
    **{form: numbered(form) for form in ("{}. ", "{}.", "{}) ", "({}) ", "[{}] ", "{} ", "{}: ")},
    **{form: numbered(form, "，") for form in ("{}、", "第{}回合 ", "第{}回合：")},
    **{form: numbered(form) for form in ("Nước {}: ", "Hiệp {}. ", "{}/ ")},
    "tabs": numbered("{}\t", "\t"),
    "in words": numbered("Move {}: ", ", "),
    "numerals": lambda texts: [f"第{in_numerals(n)}回合 {' '.join(p)}" for n, p in rounds(texts)],
    "two columns": in_columns(2),
    "three columns": in_columns(3),
    "three rounds a row": in_rows_of(3, "  "),
    "semicolons": in_rows_of(4, "; "),
    "a number a ply": by_ply(lambda ply: f"{ply + 1}. "),
    "a row a ply": by_ply(lambda ply: "   " if ply % 2 else f"{ply // 2 + 1}. "),
    "dots for Black": by_ply(lambda ply: f"{ply // 2 + 1}{'...' if ply % 2 else '.'} "),
    "labels": by_ply(lambda ply: f"{ply // 2 + 1}. {'Black' if ply % 2 else 'Red'}: "),
}


def written(game, notation):
    return [
        write_listed_move(position, move, notation, False)
        for position, move in zip(game.positions, game.moves, strict=False)
    ]


@pytest.mark.parametrize("notation", Notation)
@pytest.mark.parametrize("layout", LAYOUTS)
def test_random_games_whole_and_with_a_move_or_a_row_left_out(layout, notation):
    chooser, lay_out = random.Random(f"{layout} {notation}"), LAYOUTS[layout]
    for _ in range(6):
        game = random_game(chooser.random(), chooser.randint(7, 26))
        texts = written(game, notation)
        rows = lay_out(texts)
        assert read_one("\n".join(rows)).game.moves == game.moves
        # In the last round only Chinese numerals or named points show whose move is left.
        shows_sides = notation in (Notation.CHINESE, Notation.ICCS)
        gap = chooser.randrange(len(texts) - 2 * (not shows_sides))
        row = chooser.randrange(len(rows))
        for sheet in (lay_out([*texts[:gap], "", *texts[gap + 1 :]]), rows[:row] + rows[row + 1 :]):
            (found,) = read_all("\n".join(sheet))
            if not isinstance(found, RecordError):  # then only its end can have been left out
                moves_written = len(ANY_MOVE.findall(fold("\n".join(sheet))))
                assert found.game.moves == game.moves[:moves_written], sheet


@pytest.mark.parametrize("layout", LAYOUTS)
def test_games_one_below_another(layout):
    games = [random_game(seed, 9 + seed) for seed in range(3)]
    sheets = ["\n".join(LAYOUTS[layout](written(game, Notation.WXF))) for game in games]
    for gap in ("\n", "\n\n", "\n\nThe next game\n"):
        records = read_all(gap.join(sheets))
        assert [record.game.moves for record in records] == [game.moves for game in games]
        title = {0: gap.strip()} if gap.strip() else {}
        assert [record.comments for record in records] == [{}, title, title]


@pytest.mark.parametrize(
    "text",
    [
        "1. C2=5 H8+7 H2+3 R9=8",
        "C2=5 H8+7 2. H2+3 R9=8",
        "0. C2=5 H8+7 1. H2+3 R9=8",
        "1. C2=5 (2) H8+7 (1) 2. H2+3 (5) R9=8 (14)\n3.\n4.",
        "1. C2=5 {a} 1. H8+7 2. H2+3 {b} 2... R9=8",
        "1.\nC2=5\nH8+7\n2.\nH2+3\nR9=8",
        "2024.3.5\nC2=5 H8+7\nH2+3 R9=8\n7",
        "① 炮二平五 马8进7 ② 马二进三 车9平8",
        "一、炮二平五 马八进七\n二、马二进三 车九平八",
        "1. 炮二平五 马8进7\n2. 马2进3 车9平8",
        "红 炮二平五 黑 马8进7\n红 马二进三 黑 车9平8",
        "1. C2=5; H8+7; 2. H2+3; R9=8; a quiet start",
        "1. C2=5 H8+7; 2. H2+3 R9=8.",
        "1. P2-5 M8.7 2. M2.3 X9-8",
        "1. p2-5 m8.7 2. m2.3 x9-8",
        "1. P2 - 5 M8 . 7 2. M2 . 3 X9 - 8\nHòa",
        "1. Pháo 2 bình 5, Mã 8 tấn 7\n2. Mã 2 tiến 3, xe 9 bình 8",
        "Round 1: C2=5 H8+7\nRound 2: H2+3 R9=8 and Black won",
        '"1","C2=5","H8+7"\n"2","H2+3","R9=8"',
        "> 1. C2=5 0:15 H8+7 0:20\n> 2. H2+3 1:05 R9=8 12:30\n3. resigns",
    ],
)
@pytest.mark.parametrize("head", ["", TAGS])
def test_more_ways_to_write_one_game(head, text):
    assert lines_of(head + text) == [LINE]


@pytest.mark.parametrize(
    "note", [" 好棋", " - a standard reply", "\t[book]", "\n如改走卒7进1，则车二进六，红优。"]
)
def test_a_note_between_whole_numbered_rounds_is_a_comment(note):
    record = read_one(f"1. 炮二平五 马8进7{note}\n2. 马二进三 ……\n正着。\n2. …… 车9平8")
    assert (line_of(record), record.comments) == (LINE, {2: note.strip(" -\t\n"), 3: "正着。"})


def test_vietnamese_headers():
    record = read_one("Đỏ: Nam\nĐen: Bình\n1. P2-5 M8.7\nĐỏ thắng")
    assert record.tags == {"Red": "Nam", "Black": "Bình", "Result": "1-0"}
    assert read_one("Hòa - Nam\n1. P2-5 M8.7").tags == {}


def test_columns_keep_their_comments_and_their_result():
    record = read_one("1. C2=5 H8+7   3. R1=2 {third} 1-0\n2. H2+3 {second} R9=8")
    assert line_of(record) == f"{LINE} i0h0"
    assert (record.comments, record.tags) == ({3: "second", 5: "third"}, {"Result": "1-0"})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            "1. C2=5 H8+7\n2. H2+3\n3. P7+1 P7+1",
            "move 2 (Black): a move is missing before number 3",
        ),
        ("1. C2=5 H8+7\n3. P7+1 P7+1", "move 2 (Red): a move is missing before number 3"),
        ("2. H2+3 H8+7", "move 1 (Red): a move is missing before number 2"),
        ("1... H8+7 2. H2+3", "move 1 (Red): a move is missing before number 1..."),
        ("1. C2=5 2. H2+3", "move 1 (Black): a move is missing before number 2"),
        ("1. C2=5 H8+7 H2+3 2. P7+1", "move 2 (Red): there are too many moves before number 2"),
        ("1. C2=5 H8+7 2. H2+3 R9=8 2. P7+1", "number 2 is written twice"),
        ("1. C2=5\nH8+7\n2. H2+3\nR9=8\nP7+1", "move 3 (Red): 'P7+1' has no number"),
        ("C2=5 H8+7\nH2+3\nP7+1 P7+1", "move 2 (Black): a move is missing before 'P7+1'"),
        ("炮二平五 马8进7 马2进3", "move 2 (Red): '马2进3' is written as a move by black"),
        ("1. C2=5 h8+7 2. h2+3", "move 2 (Red): 'h2+3' is written as a move by black"),
        ("兵七进一 卒七进一 卒三进一", "move 2 (Red): '卒三进一' is written as a move by black"),
        *[
            (f"1. C2=5 H8+7\n2. {gap} H2+3", "move 2 (Red): a move is missing before 'H2+3'")
            for gap in ("???", "(illegible)", "    ", "-")
        ],
        ("1,C2=5,H8+7\n2,,H2+3", "move 2 (Red): a move is missing"),
        ("C2=5\tH8+7\n\tH2+3\nP7+1\t", "move 2 (Red): a move is missing"),
        ("Black\tRed\nH8+7\tC2=5", "'H8+7' is written as a move by black"),
        ("开局：炮二平五 马8进7\n马二进三 卒7进1", "cannot be read"),
        ("1. C2=5 H8+7\nBetter was\n2. H2+3", "'Better' cannot be read"),
        ("1. 炮二平五 马8进7\n变着：\n2. 马二进三", "cannot be read"),
        ("1. 炮二平五 马8进7\n以下红如马二进三，则车9平8。", "move 2 (Red): '以下红如"),
        ("Red: C2=5\nRed: H2+3", "move 1 (Black): 'H2+3' is written as a move by red"),
        ("Red: C2=5 H2+3 P7+1\nBlack: H8+7 H2+3 P7+1", "'H2+3' is written as a move by red"),
        ("1. C2=5 H8+7  3. oops P7+1\n2. H2+3 R9=8", "move 3 (Red): 'oops' cannot be read"),
        ("C2=5; oops; H2+3", "move 1 (Black): 'oops' cannot be read"),
        ("1. C2=5 H8+7; 2. H2+3 was next", "move 2 (Black): 'was' cannot be read"),
        ("1. P2-5 M8.7 2. H2+3", "move 2 (Red): 'H2+3' cannot be read"),
        (f"{AFTER_CANNON} b - - 0 13\n14. H2+3", "move 13 (Black): a move is missing"),
        (f"{AFTER_CANNON} w\n1... H8+7", "move 1 (Red): a move is missing"),
    ],
)
def test_a_sheet_that_does_not_add_up_is_refused_at_its_move(text, message):
    (error,) = lines_of(text)
    assert message.lower() in error.lower()


@pytest.mark.parametrize(
    "text",
    [
        "{}\n1... H8+7 2. H2+3",
        "{}\n1. …… H8+7\n2. H2+3",
        "{}\n1. -- H8+7\n2. H2+3",
        "{}\n-- H8+7 H2+3",
        "{}\n马8进7 马二进三",
        "{}\nh9g7 h0g2",
        "{}\nBlack: H8+7\nRed: H2+3",
        "Black to move\n{}\nH8+7 H2+3",
        "{}\n黑先胜\nH8+7 H2+3",
        "{} b\n1. H8+7 H2+3",
        "{} b\n23. H8+7\n24. H2+3",
        "{}[] b - - 0 1\nH8+7 H2+3",
        '[FEN "{}[] b - - 0 1"]\nH8+7 H2+3',
        "{}%20b%20-%20-%200%201\nH8+7 H2+3",
        "{}\nb - - 0 1\nH8+7 H2+3",
        "{} black\nH8+7 H2+3",
        "{} 黑先\nH8+7 H2+3",
        "1. A problem|{} b|h9g7,h0g2",
    ],
)
def test_whatever_says_that_black_begins_is_heard(text):
    game = read_one(text.format(AFTER_CANNON)).game
    assert game.positions == Game(f"{AFTER_CANNON} b", game.moves).positions
    assert [move.iccs() for move in game.moves] == ["h9g7", "h0g2"]


@pytest.mark.parametrize(
    "fen",
    [
        "车马象士将士象马车/9/1砲5砲1/卒1卒1卒1卒1卒/9/9/"
        "兵1兵1兵1兵1兵/1炮5炮1/9/車馬相仕帅仕相馬車 红",
        "車馬象士將士象馬車/9/1包5包1/卒1卒1卒1卒1卒/9/9/"
        "兵1兵1兵1兵1兵/1炮5炮1/9/俥傌相仕帥仕相傌俥 w",
    ],
)
def test_a_fen_in_chinese_characters(fen):
    assert read_one(f"局面：{fen} - - 0 1").game.start_fen == START_FEN


def test_a_problem_a_line():
    first, second = read_all(f"One|{START_FEN}|h2e2,h9g7\n2. Two|{AFTER_CANNON} b|")
    assert (first.tags["Title"], line_of(first)) == ("One", "h2e2 h9g7")
    assert (second.tags["Title"], second.game.position.turn) == ("2. Two", "black")


@pytest.mark.parametrize("gap", [" ", "\n"])
@pytest.mark.parametrize(
    "remark",
    [
        "红胜势",
        "黑方胜势",
        "和棋机会很大",
        "Red wins a horse",
        "Draw offered",
        "Black hopes to draw",
    ],
)
def test_a_remark_is_no_result(remark, gap):
    record = read_one(f"1. C2=5 H8+7{gap}{remark}\n2. H2+3 R9=8{gap}{remark}")
    assert (line_of(record), record.tags, record.comments) == (LINE, {}, {2: remark, 4: remark})


@pytest.mark.parametrize(
    "ending", ["红胜。", "（红胜）", "Red wins by resignation", "红胜 共2回合"]
)
def test_a_result_with_words_around_it(ending):
    assert read_one(f"1. C2=5 H8+7 {ending}").tags == {"Result": "1-0"}


def test_a_score_in_a_sentence_is_no_result():
    assert read_one("1. C2=5 H8+7\nOur club now led by 1-0").tags == {}


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        ("A - B\nC2=5 H8+7\n\nC - D\nsecond board\nP7+1 P7+1", ["h2e2 h9g7", "c3c4 g6g5"]),
        ("C2=5 H8+7\n1-0\n\nP7+1 P7+1\n0-1", ["h2e2 h9g7", "c3c4 g6g5"]),
        ("Morning\nC2=5 H8+7\n\nEvening\nC2=6 H8+9", ["h2e2 h9g7", "h2d2 h9i7"]),
        ("C2=5 H8+7\n-----\nC2=6 H8+9", ["h2e2 h9g7", "h2d2 h9i7"]),
        ("1. P2-5 M8.7\nVán 2\n1. B7.1", ["h2e2 h9g7", "c3c4"]),
        ("红先胜\nC2=5 H8+7\n\nH2+3 R9=8", [LINE]),
        ("1. C2=5 H8+7\n\n1. P7+1", ["h2e2 h9g7", "c3c4"]),
    ],
)
def test_games_parted_by_titles_or_results(text, lines):
    assert lines_of(text) == lines


@pytest.mark.parametrize("words", ["Now the horses come out", "Now the horses come out.", "-----"])
def test_a_remark_between_unnumbered_moves_does_not_make_two_games(words):
    assert all(isinstance(r, RecordError) for r in read_all(f"C2=5 H8+7\n\n{words}\nH2+3 H2+3"))


TWO_SOLDIERS = "3k5/9/9/2P6/9/2P6/9/9/9/4K4 w\n"


def test_later_moves_may_settle_an_ambiguous_one():
    assert lines_of(TWO_SOLDIERS + "1. P7+1 K4+1 2. P-.8") == ["c4c5 d9d8 c5b5"]
    (error,) = lines_of(TWO_SOLDIERS + "1. P7+1 K4+1 2. K5+1")
    assert "move 1 (Red): 'P7+1' is ambiguous" in error
    (error,) = lines_of(TWO_SOLDIERS + "1. P7+1 K4+1 2. P-.8 K4+3")
    assert "move 2 (Black): 'K4+3' is illegal" in error


def test_the_whole_game_tells_vietnamese_from_wxf():
    fen = "3k5/9/9/7P1/9/9/9/7C1/9/4K4 w\n"
    assert lines_of(fen + "1. P2.3 K4+1") == ["h6g6 d9d8"]
    assert lines_of(fen + "1. P2.3 Tg4.1") == ["h2h5 d9d8"]
    assert lines_of('[Format "Vietnamese"]\n' + fen + "1. P2.3") == ["h2h5"]
    assert "ambiguous" in lines_of(fen + "1. P2.3")[0]
