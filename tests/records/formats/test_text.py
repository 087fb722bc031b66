"""PGN, WXF files, FEN and move lists."""

import pytest

from game.records import list_games
from game.rules import START_FEN
from game.rules.points import FILE_LETTERS, file_of, rank_of
from tests.diagrams import random_game
from tests.records.reading import line_of, lines_of, read_all, read_one

LINE = "h2e2 h9g7 h0g2"
TAGS = '[Event "Club night"]\n[Red "Left"]\n[Black "Right"]\n\n'
ENDGAME = "3k5/9/9/9/9/9/r8/9/9/4K3R"
PGN = TAGS + "1. 炮二平五 {中炮} 马８进７\n2. 马二进三 1-0\n"
WXF = "FORMAT  WXF\nRED  Left ; 1200 ;;\nRESULT  1-0\nSTART{\n 1. C2.5 h8+7  2. H2+3 }END\n"
CHINESE_LIST = (
    "对 局 记 录\n------------\n比赛日期：2020-01-02 20:15  比赛地点：杭州\n"
    "红    方：甲  耗时： 2分\n黑    方：乙\n棋谱  红方  黑方\n"
    "  1.  炮二平五   马８进７\n  2.  马二进三\n红胜"
)
ALGEBRAIC = TAGS + "1. Che2 Hg7 2. Hg2 *\n"


@pytest.mark.parametrize(
    "moves",
    [
        "h2e2 h9g7 h0g2",
        "1. H2-E2 H9-G7 2. H0-G2 *",
        "1.炮二平五 马8进7 2.马二进三",
        "1.炮二平五马8进72.马二进三",
        "１．砲二平五　傌８進７　２．傌二進三",
        "1、炮二平五，马8进7；\n2、马二进三。",
        "炮二平五\n马８进７\n马二进三\n红胜",
        "1 炮 二 平 五 马 8 进 7 2 马 二 进 三",
        "1) C2=5 H8+7 2) N2+3",
        "1. C2.5!! h8+7?! !2. H2+3 !",
        "1. Ｃ２＝５ Ｈ８＋７ 2. Ｈ２＋３",
        "1. h2e2 $1 {or b2e2} 1. ...h9g7 /* h7e7 */ 2. h0g2 +/-",
        "1. h2e2 ; b2e2 is the mirror\nh9g7\n% h7e7\n2. h0g2",
        "1. h2e2 (1. b2e2 {)} (1. c3c4) b9c7) h9g7 2. h0g2 1/2-1/2\n====\nhttp://example.org/ (",
        "1. 炮二平五* 马8进7\n2. 马二进三\n\n棋谱由 某某软件 生成",
        "1. Che2 Hg7 2. Hg2",
        "1. Che3 Nhg8 2. Nhg3",
        "1. Ｃｈｅ３ Ｈｇ８ 2. Ｈｇ３",
        "1. h3e3 h10g8 2. h1g3",
    ],
)
@pytest.mark.parametrize("head", ["", TAGS])
def test_ways_to_write_one_game(head, moves):
    assert lines_of(head + moves) == [LINE]


@pytest.mark.parametrize(
    "text",
    [
        "h2e2; h9g7; h0g2",
        "position startpos moves h2e2 h9g7 h0g2",
        f"position fen {START_FEN} moves h2e2 h9g7 h0g2",
        f"FEN：{START_FEN}\n着法：1. 炮二平五 马8进7 2. 马二进三",
        "红方：炮二平五\n黑方：马8进7\n红方：马二进三",
        "1. 炮二平五 马8进7\n评注：双方都很稳健\n2. 马二进三",
    ],
)
def test_ways_to_write_a_bare_list(text):
    assert lines_of(text) == [LINE]


RESAVES = {
    "crlf": lambda text: text.replace("\n", "\r\n"),
    "cr": lambda text: text.replace("\n", "\r"),
    "blank lines": lambda text: text.replace("\n", "\n\n"),
    "indented": lambda text: "  " + text.replace("\n", " \n\t"),
    "tabs": lambda text: text.replace(" ", "\t"),
    "hard spaces": lambda text: text.replace(" ", "\xa0"),
    "upper": str.upper,
    "lower": str.lower,
    "end of file mark": lambda text: text + "\x1a",
    "title": lambda text: "Games\n" + text,
    "numbered title": lambda text: "2024 championship (round 3): 1-0\n\n" + text,
    "Chinese title": lambda text: "第1局 王永平 胜 张三\n" + text,
}


@pytest.mark.parametrize("resave", RESAVES)
@pytest.mark.parametrize("text", [PGN, WXF, CHINESE_LIST, ALGEBRAIC])
def test_saving_again_gives_the_same_games(text, resave):
    assert lines_of(RESAVES[resave](text + "\n" + text)) == [LINE, LINE]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *[("許功蓋", e) for e in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")],
        ("許功蓋", "big5"),  # each second byte is a backslash
        ("張三", "big5"),
        ("張三", "gbk"),
        ("张三", "gbk"),
        *[(name, "cp1252") for name in ("José Müller", "Øystein Ås", "Ås", "Åke Öst", "Émile")],
    ],
)
def test_the_encoding_is_judged_even_from_one_name(name, encoding):
    record = read_one(f'[Red "{name}"]\n1. h2e2'.encode(encoding))
    assert record.tags == {"Red": name}


@pytest.mark.parametrize("encoding", ["big5", "gbk", "utf-16-le", "utf-16-be"])
def test_the_encoding_is_judged_from_moves(encoding):
    assert lines_of("炮二平五 馬８進７ 馬二進三".encode(encoding)) == [LINE]


def test_one_damaged_byte_does_not_spoil_utf8():
    assert lines_of(PGN.encode().replace(b"Club", b"Cl\xffb")) == [LINE]


@pytest.mark.parametrize(
    ("text", "tags"),
    [
        ('[White "A"][black "B"] h2e2 0-1', {"Red": "A", "Black": "B", "Result": "0-1"}),
        ('[Event "The "Gold" Cup"]\n[Own ""]', {"Event": 'The "Gold" Cup', "Own": ""}),
        ('[Event "The "Gold" Cup [2]"]', {"Event": 'The "Gold" Cup [2]'}),
        ('[Site "C:\\games\\"]\n[Red “A”]', {"Site": "C:\\games\\", "Red": "A"}),
        ('[Result "1-0"]\n[Format "WXF"]\nh2e2 *', {"Result": "1-0"}),
        (WXF, {"Red": "Left", "RedElo": "1200", "Result": "1-0"}),
        ("h2e2\n结果：黑方胜", {"Result": "0-1"}),
        (
            CHINESE_LIST,
            {"Date": "2020-01-02 20:15", "Site": "杭州", "Red": "甲", "Black": "乙"}
            | {"Result": "1-0"},
        ),
    ],
)
def test_tags(text, tags):
    assert list_games(text.encode())[0].tags == read_one(text).tags == tags


def test_comments_are_kept_by_ply_and_variations_are_reported():
    record = read_one(
        TAGS + '{Ｓtart，\n[Event "quoted"]} 1. h2e2 {one}{two} (1. b2e2 {no}) h9g7 (红优) * {end}'
    )
    assert record.comments == {0: 'Ｓtart，\n[Event "quoted"]', 1: "one\ntwo", 2: "红优\nend"}
    assert record.has_variations
    assert not read_one(PGN).has_variations


@pytest.mark.parametrize(
    "text",
    [
        f'[FEN "{ENDGAME} b - - 7 13"]\n13. 车１平２',
        f"[FEN “{ENDGAME} b - - 7 13”]\n13. ... a3b3",
        f"Puzzle\n{ENDGAME} b - - 7 13\n13. -- R1=2",
        f"FORMAT WXF\nFEN \t{ENDGAME} b - - 7 13\nSTART{{\nR1.2\n}}END",
    ],
)
def test_black_may_begin(text):
    assert read_one(text).game.fen() == "3k5/9/9/9/9/9/1r7/9/9/4K3R w - - 8 14"


@pytest.mark.parametrize(
    ("text", "lines"),
    [
        (f"{ENDGAME} w\n{ENDGAME} w\n{ENDGAME} b\na3b3", ["", "", "a3b3"]),
        (TAGS + TAGS + "h2e2\n" + TAGS, ["", "h2e2", ""]),
        ('[Event "a"] *\n[Red "b"] h2e2', ["", "h2e2"]),
        ("1. h2e2 1-0\n1. b2e2 0-1", ["h2e2", "b2e2"]),
        ("第1局\n1. h2e2 h9g7\n2. h0g2\n\n第2局\n1. b2e2", [LINE, "b2e2"]),
        ("1. h2e2 h9g7 2. h0g2 (\n1. b2e2\n)", [LINE]),
        (PGN + "\ufeff" + PGN, [LINE, LINE]),
    ],
)
def test_where_games_begin(text, lines):
    assert lines_of(text) == lines


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("1. h2e2 h9f8", "move 1 (Black): 'h9f8' is illegal: the horse's leg is blocked"),
        ("1. h3e3", "move 1 (Red): 'h3e3' is illegal: there is no piece on that point"),
        ("1. Che3 Hg8 2. Hg4", "move 2 (Red): 'Hg4' is illegal"),
        ("1. C2=5 H8+7 2. C8+2 H2+3 3. C8=5 A4+5 4. C5=4", "move 4 (Red): 'C5=4' is ambiguous"),
        ("1. Ra2", "move 1 (Red): 'Ra2' is ambiguous: it could be a0a1 or a0a2"),
        ("1. h2e2 oops 2. h0g2", "move 1 (Black): 'oops' cannot be read as a move"),
        ("1. h2e2 h9g7\n2. two words", "move 2 (Red): 'two' cannot be read"),
        ("炮二平五\n马８进", "move 1 (Black): '马８进' cannot be read"),
        ("h2e2\nnot a move\nh9g7", "move 1 (Black): 'not' cannot be read"),
        ("h2e2\nh9g", "move 1 (Black): 'h9g' cannot be read"),
        ("1. C2=5 H8+7 2. C4", "move 2 (Red): 'C4' cannot be read"),
        ("1. h2e2 c5", "move 1 (Black): 'c5' cannot be read"),
        ("1. C2+10", "move 1 (Red): 'C2+10' cannot be read"),
        ("1. C2=5 -- 2. H2+3", "move 1 (Black): '--' cannot be read"),
        ("1. h2e2 ) h9g7", "move 1 (Black): ')' cannot be read"),
        ("1. h2e2 1-0 h9g7", "move 1 (Black): 'h9g7' comes after the end of the game"),
        ("1. h2e2 {open h9g7", "move 1 (Black): a comment is never closed"),
        ("1. h2e2 (1. b2e2 h9g7", "move 1 (Black): a variation is never closed"),
        ("1. h2e2 \x1b[2J", "'\\x1b[2J' cannot be read"),
        ('[FEN "9/9 w"]\n1. h2e2', "game 2: a FEN has 10 ranks, and this has 2"),
        (f'[FEN "{ENDGAME}\n1. i0i1', "cannot be read as a tag"),
    ],
)
def test_a_bad_game_is_named_and_hides_no_other(moves, message):
    before, error, after = lines_of(PGN + TAGS + moves + "\n" + PGN)
    assert before == after == LINE
    assert error.startswith("game 2") and message in error


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (" \n", "the file is empty"),
        ("Dear diary, today I played chess.", "no game was found"),
        (WXF.replace("}END", ""), "cut short"),
        ('[Variant "Janggi"]\n1. a4', "a game of Janggi"),
        (f"{ENDGAME} x", "side to move"),
        ("3k5/9/9/9/9/9/9/9/4K4 w", "10 ranks"),
        ("3k5/9/9/4K4 w\n1. C2=5", "cannot be read"),
        ("初始局面:\n┌┬┬┬将┬┬┬┐\n1. 帅五进一", "drawing"),
    ],
)
def test_other_refusals(text, message):
    (error,) = lines_of(text)
    assert message in error


def test_the_writing_program_tells_the_numbering():
    fen = '[FEN "3k5/9/9/9/9/9/P8/9/9/4K3R w"]\n'
    assert lines_of(fen + '[Site "https://www.pychess.org/x"]\n1. Ri3') == ["i0i2"]
    assert lines_of(fen + "1. a4 Kd8 2. Ri3") == ["a3a4 d9d8 i0i3"]


def test_a_record_goes_on_past_a_repetition():
    assert len(read_one("h0g2 h9g7 g2h0 g7h9 " * 30).game.moves) == 120


@pytest.mark.parametrize("seed", range(6))
def test_algebraic_as_another_program_writes_it(seed):
    pyffish = pytest.importorskip("pyffish")
    game = random_game(seed, 120)
    moves = [
        "".join(f"{FILE_LETTERS[file_of(at)]}{rank_of(at) + 1}" for at in move)
        for move in game.moves
    ]
    text = TAGS + " ".join(pyffish.get_san_moves("xiangqi", START_FEN, moves))
    for record in read_all(text + "\n" + text.upper() + "\n" + text.lower()):
        assert line_of(record) == " ".join(move.iccs() for move in game.moves)
