import pytest

from game.records import list_games
from game.rules import Side
from tests.records.reading import lines_of, read_one
from tests.records.test_files import zipped
from tests.records.tree_files import planted
from tools.benchmarks.tree_files import cbf, cbl, cbr

GAME = planted("h2e2 {中炮} h9g7", Red="許銀川")
PAGE = cbr(GAME)[:2120] + bytes(94) + b"\1\0\0\0"


def changed(data, at, byte):
    return data[:at] + bytes([byte]) + data[at + 1 :]


@pytest.mark.parametrize("written", [cbr, cbf])
def test_tags_and_a_position_with_black_to_move(written):
    fen = "3k5/9/9/9/2r6/9/9/1C7/4A4/5K3 b - - 0 1"
    data = written(planted("c5f5", fen, Red="許銀川"))
    assert list_games(data)[0].tags == {"Red": "許銀川", "Result": "1/2-1/2"}
    assert read_one(data).game.start_fen == read_one(data).tags["FEN"] == fen


def test_the_first_move_overrules_the_turn_of_a_cbf():
    data = cbf(planted("h9g7", GAME.game.start_fen.replace(" w ", " b "))).replace(b" b ", b" w ")
    assert read_one(data).game.positions[0].turn is Side.BLACK


def test_a_library_lists_its_games_and_not_its_pages():
    long = planted("b2e2 {" + "长" * 3000 + "}", Title="二")
    illegal = changed(cbr(GAME), 2221, 0)
    data = cbl([PAGE, cbr(long), illegal, PAGE, cbr(GAME)])
    assert [entry.tags.get("Title") for entry in list_games(data)] == ["二", None, None]
    first, error, last = lines_of(data)
    assert (first, last) == ("b2e2", "h2e2 h9g7")
    assert error.startswith("game 2, move 1 (Red): 'h2a9' is illegal")


def test_a_library_that_has_lost_its_end_says_so():
    data = cbl([cbr(GAME)] * 3)
    assert lines_of(data[:-5000])[1:] == [
        "h2e2 h9g7",
        "game 3: the library is damaged or cut short (records lost: 1)",
    ]
    assert lines_of(data[:-4000])[2] == "game 3: the game is cut short"
    assert lines_of(data[:5000]) == ["the library is cut short"]


def test_all_three_in_a_zip():
    files = {"a.cbr": cbr(GAME), "b.CBL": cbl([cbr(GAME)] * 2), "c.cbf": cbf(GAME, "GBK")}
    assert lines_of(zipped(files)) == ["h2e2 h9g7"] * 4


@pytest.mark.parametrize("encoding", ["GBK", "GB18030", "Big5", "UTF-16", "utf-8-sig"])
def test_the_encodings_of_a_cbf(encoding):
    record = read_one(cbf(GAME, encoding))
    assert (record.tags["Red"], record.comments) == ("許銀川", {1: "中炮"})


def test_a_declared_encoding_is_believed_unless_the_text_is_utf8():
    rare = planted("h2e2", Red="乂")
    assert read_one(cbf(rare, "Big5")).tags["Red"] == "乂"
    assert read_one(cbf(rare).replace(b"UTF-8", b"GB2312")).tags["Red"] == "乂"


def test_a_cbf_needs_no_start_element_nor_a_flag_on_its_last_move():
    moves = '<MoveList><Move value="77-47">a &amp; b</Move></MoveList>'
    assert read_one(f"<ChineseChessRecord>{moves}</ChineseChessRecord>").comments == {1: "a & b"}


ENTITY = b'<!DOCTYPE ChineseChessRecord [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]><Chinese'
REFUSED = {
    "CBR version 1 cannot be read": changed(cbr(GAME), 19, 1),
    "CBL version 2 cannot be read": changed(cbl([cbr(GAME)]), 16, 2),
    "the start position is damaged": changed(cbr(GAME), 2120, 0x99),
    "'04 00 46 c8' cannot be read as a move": changed(cbr(GAME), 2221, 200),
    "a page of text": PAGE,
    "the library holds no games": cbl([PAGE]),
    "XML with a DOCTYPE": cbf(GAME).replace(b"<Chinese", ENTITY, 1),
    "the XML is damaged at line 3": cbf(GAME).replace(b"<Red>", b"<Red>&b;"),
    "too much that is not a game": cbf(GAME).replace(b"<Site />", b"<a/>" * 2000),
    "'77-4x' cannot be read as a move": cbf(GAME).replace(b"77-47", b"77-4x"),
}


@pytest.mark.parametrize("message", REFUSED)
def test_a_refusal_names_its_cause(message):
    (error,) = lines_of(REFUSED[message])
    assert message in error
