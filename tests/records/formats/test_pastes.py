"""Saved pages, links, chat and Markdown give the game that they hold, or a refusal."""

from urllib.parse import quote, quote_plus

import pytest

from game.records import RecordError, tree_of
from game.rules import START_FEN, Game, Side
from tests.records.reading import dhtmlxq, line_of, lines_of, read_all, read_one
from tests.records.tree_files import planted, shape

LINE = "h2e2 h9g7 h0g2 i9h9"
MOVES = "1. C2=5 H8+7\n2. H2+3 R9=8"
BOARD = "4k4/4a4/9/9/2N6/9/9/9/9/3K5"


def fields(**values):
    return "".join(f"[DhtmlXQ_{name}]{text}[/DhtmlXQ_{name}]<br>" for name, text in values.items())


def block(**values):
    return f"<div>[DhtmlXQ]{fields(**values)}[/DhtmlXQ]</div>\n"


def frame(**values):
    return f"<iframe name='NoFile_[DhtmlXQiFrame]{fields(**values)}[/DhtmlXQiFrame]'></iframe>\n"


def script(value):
    return f"<script>var DhtmlXQ_movelist = {value};</script>\n"


@pytest.mark.parametrize(
    "value",
    [
        "'[0_1_0]77477062[/0_1_0][0_2_1]7242[/0_2_1]'",
        "''+'[DhtmlXQ_move'+'list]7747' + '7062[/DhtmlXQ_move'+'list][0_2_1]7242[/0_2_1]'",
        '"[DhtmlXQ_movelist]77477062[/DhtmlXQ_movelist][DhtmlXQ_move_0_2_1]7242[/DhtmlXQ_move]"',
    ],
)
@pytest.mark.parametrize("wrap", [block, frame, fields])
def test_a_page_whose_moves_are_in_a_script(value, wrap):
    game = wrap(red="甲", binit="", movelist="", comment1_2="side")
    for page in (script(value) + game, game + script(value)):
        record = read_one(page)
        assert shape(record) == shape(planted("h2e2 h9g7 (h7e7 {side})"))
        assert record.tags == {"Red": "甲"}


ONE, TWO = {"red": "A", "movelist": "7747"}, {"title": "T", "red": "B", "movelist": "1747"}
EMPTY_ONE, EMPTY_TWO = block(red="A", movelist=""), frame(red="B", movelist="")


@pytest.mark.parametrize(
    "page",
    [
        *(first(**ONE) + second(**TWO) for first in (block, frame) for second in (block, frame)),
        frame(**ONE) + fields(**TWO),
        fields(**ONE) + block(**TWO),
        (frame(**ONE) + frame(**TWO)).replace("[/DhtmlXQiFrame]", ""),
        f"[DhtmlXQiFrame]{block(**ONE)}[/DhtmlXQiFrame]{block(**TWO)}",
        script("'7747'") + EMPTY_ONE + script("'1747'") + EMPTY_TWO,
        EMPTY_ONE + script("'7747'") + EMPTY_TWO + script("'1747'"),
        block(**ONE) + script("'1747'") + EMPTY_TWO,
        script("'7747'") + block(**ONE) + frame(**TWO),
    ],
)
def test_several_games_on_a_page(page):
    assert [(r.tags["Red"], line_of(r)) for r in read_all(page)] == [("A", "h2e2"), ("B", "b2e2")]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (EMPTY_ONE + script("'7747'") + EMPTY_TWO, "where each game begins"),
        (script("decode(x)") + block(movelist="", length="61"), "without the game's moves"),
        ("https://example.org/game/123", "this link holds no position"),
        (f"https://example.org/?fen={BOARD}%20w&moves=2432", "'2432' cannot be read"),
        ("```\nh2e2 h9g7\n```\nBetter than h2e2 is\n```\nc3c4 g6g5\n```", "may or may not"),
        (f"{MOVES}\nok\nP7+1", "'ok' cannot be read"),
        ("1. 炮二平五 将", "'将' cannot be read"),
        (f"{BOARD} b\nc5d7 a0a1", "belongs to the other side"),
        (f"{START_FEN}\nh9g7", "belongs to the other side"),
    ],
)
def test_what_could_be_the_wrong_game_is_refused(text, cause):
    for error in read_all(text):
        assert isinstance(error, RecordError) and cause in str(error)


@pytest.mark.parametrize(
    "link",
    [
        f"https://example.org/query/?{BOARD}%20b%20moves%20e9f9%20c5d7",
        f"https://example.org/#/{BOARD} b - - 0 1 moves e9f9c5d7",
        f"example.org/#/{BOARD}%20b%20moves%20e9f9c5d7",
        f"https://example.org/analysis/xiangqi/{BOARD}_b_-_-_0_1?moves=e9f9_c5d7",
        f"https://example.org/?moves=e9f9,c5d7&fen={quote_plus(BOARD + ' black')}&lang=en",
        f"https://example.org/?fen={BOARD}&turn=b&line=e9f9c5d7",
        f"https://example.org/?to={quote(quote(BOARD + ' b moves e9f9c5d7'))}",
    ],
)
@pytest.mark.parametrize("around", ["{}", "Look at this: {}\nWhat now?", "看{}\n"])
def test_a_link_gives_its_position_and_moves(link, around):
    record = read_one(around.format(link))
    assert (record.game.start_fen, line_of(record)) == (f"{BOARD} b - - 0 1", "e9f9 c5d7")
    assert not record.notices


@pytest.mark.parametrize(
    "text", [f"[Mine](https://example.org/?{BOARD}%20b).", f"Mine: `{BOARD} b` I think"]
)
def test_words_ahead_of_a_position_are_its_title(text):
    record = read_one(text)
    assert (record.tags["Title"], record.game.position.turn) == ("Mine", Side.BLACK)


@pytest.mark.parametrize(
    "text",
    [
        f"```xiangqi\n{MOVES}\n```",
        f"```{MOVES}```",
        f"With C2=5:\n\n~~~\n{MOVES}\n~~~\n\nNotes\nH2+3 develops.\n1. **C2=5**: a classic.",
        f'Hello\n```pgn\n[Red "A"]\n{MOVES}\n```\nAfter C2=5 it is equal.',
        f'Hello\n[Red "A"]\n{MOVES} *\nhttps://example.org/?{BOARD}',
        f"{MOVES} {{as in https://example.org/?{BOARD} ``` }}",
        "## Mine\n| No. | Red | Black |\n|:-:|--|--|\n| 1 | `C2=5` | _H8+7_ |\n| 2 | H2+3 | R9=8 |",
        f"[12:30] Ann: {MOVES}\n[12:31] Bob: nice\n👍",
        f"今天试了炮二平五，请指教。\n{MOVES}\n谢谢",
        f"Made by Editor v3.1\n{MOVES}\n\nThanks!",
        "<html><head><style>p{a:b}</style></head><p>1. C2=5&nbsp;H8+7<br>2. H2+3 <b>R9=8</b></p>"
        "<script>other = '1. b2e2'</script></html>",
        "h2e2h9g7h0g2i9h9",
        "position startpos moves h2e2h9g7h0g2i9h9",
    ],
)
def test_a_game_among_other_words(text):
    assert lines_of(text) == [LINE]


@pytest.mark.parametrize("text", ["1. V3.5 V7.5 2. V5/3", "1. Voi 3 tấn 5 v7.5 2. voi 5 thoái 3"])
def test_v_is_the_vietnamese_elephant(text):
    assert lines_of(text) == ["g0e2 g9e7 e2g0"]


@pytest.mark.parametrize("word", ["杀", " 絕殺", "将", "将军", " 将死", " mate", " chiếu bí"])
def test_a_word_for_check_or_mate_is_a_comment_on_its_move(word):
    record = read_one(f"1. 炮二平五{word} (1. 炮八平五{word} 马2进3) 马8进7{word}！红胜")
    assert [node.comment for node in tree_of(record).walk()] == ["", *[word.strip()] * 3, ""]
    assert (line_of(record), record.tags) == ("h2e2 h9g7", {"Result": "1-0"})


@pytest.mark.parametrize(
    ("board", "move", "line"),
    [
        ("5k3/9/9/3P5/2P6/9/9/9/9/4K4", "c6", "c5c6"),
        ("5k3/9/9/3P5/2P6/9/9/9/9/4K4", "dc6", "d6c6"),
        ("5k3/9/9/3P5/9/9/9/9/9/4K4", "c6", "d6c6"),
    ],
)
def test_a_bare_point_is_a_step_forward_if_a_soldier_can_take_one(board, move, line):
    assert lines_of(f"{board} w\n1. {move} Kf8") == [f"{line} f9f8"]


@pytest.mark.parametrize(
    "text",
    [
        f"One|{BOARD} b - - 0 1|c5d7,e8d7",
        f'[FEN "{BOARD} b"]\n1. 马七进六 士5进4 *',
        f"{BOARD} black\nH7+6 A5+4",
        dhtmlxq(Game(), fen=f"{BOARD} b", movelist="24324132"),
    ],
)
def test_moves_that_only_the_other_side_can_begin_overrule_the_fen_with_a_notice(text):
    record = read_one(text)
    assert (record.game.start_fen, line_of(record)) == (f"{BOARD} w - - 0 1", "c5d7 e8d7")
    assert [str(notice)[:10] for notice in record.notices] == ["Red begins"]
    assert not record.has_variations


def test_the_fen_decides_where_either_side_could_begin():
    record = read_one("4k4/4a4/9/9/9/9/9/9/4A4/4K3R b\nA5+4")
    assert (line_of(record), record.notices) == ("e8d7", ())


@pytest.mark.parametrize("time", ["[10:32]", "[31/12/26, 10:32:05 PM]", "10:32"])
@pytest.mark.parametrize("position", [f"{BOARD} b", f"https://example.org/x?fen={BOARD}%20b"])
def test_a_chat_row_that_begins_with_its_time(time, position):
    assert read_one(f"{time} Lan: see {position}").game.start_fen.startswith(f"{BOARD} b")
