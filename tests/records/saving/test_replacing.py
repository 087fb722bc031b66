import gzip
import random

import pytest

from game.records import Notation, RecordError, encoding, list_games, write_pgn
from game.records.notation.style import MoveStyle
from game.records.record import record_from_tree, tree_of
from game.records.saving import replacing
from game.records.saving.replacing import add_game, check_takes_games
from game.records.trees.marks import GOOD
from game.rules import START_FEN, Game
from tests.records.formats.test_pgn_writer import AWKWARD
from tests.records.reading import dhtmlxq, lines_of, read_all, read_one, xqf
from tests.records.test_files import zipped
from tests.records.tree_files import planted, shape
from tools.benchmarks.tree_files import cbf, cbl, cbr

NEW = planted("c3c4 {仙人指路} (g3g4) h9g7", Red="王", Result="1-0")
BEFORE = '全國象棋比賽\n\n[Red "張三"]\n1. 炮二平五   {好棋}  *\n\n[Red "bad"]\n1. a0a9 *\n\n'
OLD = '[Red "李四"]\n1. b2e2 {a 1-0 game} (1. h2e2) h9g7 0-1'
AFTER = '\n歡迎訪問 * 象棋網\n\n[Red "last"]\n\n1. h0g2\n'


def replaced(data, number, record):
    return replacing.replace_game(data, number, record, is_expected=lambda old: True)


def replace_game(data, number, record):
    """For a save that needs no question."""
    edit = replaced(data, number, record)
    assert edit.drawbacks == []
    return edit.data


def commented(data, number, comment):
    """A game of the file, with a comment on its first move."""
    record = list_games(data)[number - 1].read()
    record.comments[1] = comment
    return record


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    ("code", "mark"),
    [("utf-8", ""), ("utf-8", "\ufeff"), ("gbk", ""), ("big5", ""), ("utf-16-be", "\ufeff")],
)
def test_every_other_byte_stays(code, mark, line_end):
    def file(game):
        return (mark + BEFORE + game + AFTER).replace("\n", line_end).encode(code)

    assert replace_game(file(OLD), 3, NEW) == file(write_pgn(NEW).rstrip())


@pytest.mark.parametrize(
    "moves",
    ["1. C2.5 H8+7", "1. C2=5 H8+7", "1. P2-5 M8.7", "1. 炮二平五 馬８進７", "1. H2-E2 H9-G7"],
)
def test_a_game_keeps_its_own_notation_whatever_the_others_have(moves):
    data = f'{BEFORE}[Red "A"]\n\n{moves} *\n{AFTER}'.encode()
    record = list_games(data)[2].read()
    record.tags["Red"] = "B"
    assert f"\n{moves}\n" in replace_game(data, 3, record).decode()


def test_a_notation_that_is_only_read_is_not_changed_unasked():
    data = b'[Variant "xiangqi"]\n1. Che2 Hg7 2. Ea2 Hc7 3. Hg2 Rh9 *'
    (drawback,) = replaced(data, 1, commented(data, 1, "Mine")).drawbacks
    assert "will be in ICCS" in str(drawback)


@pytest.mark.parametrize(
    "data",
    [
        (BEFORE + OLD + AFTER).encode("big5"),
        b'[Red "A"]\n\nA note.\n% another\n1. C2.5 (1. a0a9) H8+7 0-1',
        xqf(Game(), 18, {0: "紅方先行"}, encoding="big5"),
    ],
    ids=range(3),
)
def test_saving_with_no_edit_changes_nothing(data):
    assert replace_game(data, 1, list_games(data)[0].read()) == data


def test_a_damaged_character_in_another_game_stays_as_it_is():
    before = BEFORE.encode("gbk").replace(b"bad", b"b\xff\x81 d")
    saved = replace_game(before + OLD.encode("gbk"), 3, NEW)
    assert saved == before + write_pgn(NEW).rstrip().encode("gbk")


def test_a_damaged_character_in_the_game_itself_is_not_lost_unasked():
    data = (BEFORE + OLD).encode("gbk").replace(b"a 1-0", b"a \xff")
    (drawback,) = replaced(data, 3, commented(data, 3, "\ufffd")).drawbacks
    assert "could not be read" in str(drawback)


@pytest.mark.parametrize("code", ["utf-8", "gb18030", "utf-16-le"])
def test_where_a_character_ends_among_the_bytes(code, monkeypatch):
    monkeypatch.setattr(encoding, "CHUNK", 700)
    rows = "\ufeff" + "炮a\r\nễ😀\rb\n" * 150
    text = rows[1:].replace("\r\n", "\n").replace("\r", "\n")
    places = [at for at, character in enumerate(rows) if character not in "\ufeff\r\n"]
    indexes = [at for at, character in enumerate(text) if character != "\n"]
    for place, index in list(zip(places, indexes, strict=True))[::13]:
        size = len(rows[: place + 1].encode(code))
        assert encoding.bytes_through(rows.encode(code), code, index) == size


@pytest.mark.parametrize(
    ("code", "comment", "lacking"), [("big5", "红方好", "红"), ("gbk", "Nguyễn", "ễ")]
)
def test_an_edit_that_the_encoding_lacks_is_asked_about_and_changes_no_other_byte(
    code, comment, lacking
):
    data = (BEFORE + OLD + AFTER).encode(code)
    edit = replaced(data, 3, commented(data, 3, comment))
    (drawback,) = map(str, edit.drawbacks)
    assert code.upper() in drawback.upper() and f"show {lacking} as codes" in drawback
    assert edit.data.startswith(BEFORE.encode(code)) and edit.data.endswith(AFTER.encode(code))
    assert read_all(edit.data)[2].comments[1] == comment
    assert replaced(edit.data, 3, commented(data, 3, comment + ".")).drawbacks == []


@pytest.mark.parametrize("comment", ["Plain", "Nước đi hay", "红方好", "紅方好棋", "é😀"])
@pytest.mark.parametrize("code", ["cp1258", "cp1251", "cp1252", "shift_jis"])
def test_the_other_games_of_a_file_whose_encoding_is_misjudged_are_not_garbled(code, comment):
    other = '[Red "Đoàn Viêm Иван Café たなか"]\n1. h2e2 *\n\n'.encode(code, "ignore")
    data = other + b'[Red "A"]\n1. b2e2 *\n\n' + other
    saved = replaced(data, 2, commented(data, 2, comment)).data
    assert saved.startswith(other) and saved.endswith(other)
    assert read_all(saved)[0].tags == read_all(data)[0].tags
    assert read_all(saved)[1].comments == {1: comment}


def test_a_comment_below_the_result_is_the_games_own():
    data = b'[Red "A"]\n1. h2e2 1-0\n{Black resigned}\nwww.example.org\n'
    saved = replace_game(data, 1, commented(data, 1, read_one(data).comments[1] + "."))
    assert saved.count(b"Black resigned") == saved.count(b"www.example.org") == 1


@pytest.mark.parametrize("number", [1, 2])
def test_a_title_above_the_tags_is_saved_once_with_its_own_game(number):
    data = b'Cup\n\n[Red "A"]\n1. h2e2 *\nA note\n\n% Final\n[Red "B"]\n1. b2e2 *\n'
    before = [record.comments[0] for record in read_all(data)]
    for comment in ("A note", "A note, again"):
        data = replace_game(data, number, commented(data, number, comment))
    assert [record.comments[0] for record in read_all(data)] == before == ["Cup", "Final"]
    assert data.count(b"Cup") == data.count(b"Final") == 1


def test_a_changed_turn_is_no_loss():
    data = b'[FEN "4k4/4a4/9/9/2N6/9/9/9/9/3K5 b"]\n1. c5d7 *'
    assert not read_one(replace_game(data, 1, commented(data, 1, "Mine"))).notices


def test_dhtmlxq_shows_and_keeps_its_rarer_fields():
    data = dhtmlxq(Game(), movelist="7747", table="3", redtime="25").encode()
    saved = replace_game(data, 1, commented(data, 1, "Mine"))
    assert read_one(saved).tags == read_one(data).tags == {"Table": "3", "RedTime": "25"}


@pytest.mark.parametrize("moves", ["1. h2e2 h9g7", "{Early} 1. h2e2 h9g7 {Late}"])
def test_words_above_the_tags_and_below_the_result_stay_where_they_are(moves):
    above, below = b"Club games\r\n% from  the archive\r\n\r\n", b"\r\nTyped  in by Lan.\r\n\r\n"
    data = above + f'[Red "A"]\r\n{moves} 1-0'.encode() + below + b'[Red "B"]\r\n1. b2e2 *'
    record = commented(data, 1, "Mine")
    saved = replace_game(data, 1, record)
    assert saved.startswith(above + b"[Red") and b"1-0" + below in saved
    assert read_all(saved)[0].comments == record.comments
    record.comments[0] = "Another heading"
    saved = replace_game(data, 1, record)
    assert b"Club games" not in saved and b"1-0" + below in saved
    assert read_all(saved)[0].comments == record.comments


@pytest.mark.parametrize("code", ["utf-8", "gbk", "big5"])
def test_any_text_can_be_saved_into_any_game_and_the_others_read_as_before(code):
    chooser = random.Random(code)
    words = [*AWKWARD, "\n```\n", "<html><body>", "<br>", "\n> ", f"https://a.org/?{START_FEN}"]
    data = (BEFORE.replace("a0a9", "a0a1") + OLD + AFTER).encode(code)
    for _ in range(60):
        games, number = read_all(data), chooser.randint(1, 4)
        text = "".join(chooser.choices(words, k=3))
        games[number - 1].comments[chooser.randrange(2)] = games[number - 1].tags["Site"] = text
        saved = replaced(data, number, games[number - 1]).data
        assert [(g.tags, shape(g)) for g in read_all(saved)] == [(g.tags, shape(g)) for g in games]


def test_gzip_stays_gzip():
    data = (BEFORE + OLD + AFTER).encode()
    assert gzip.decompress(replace_game(gzip.compress(data), 1, NEW)) == replace_game(data, 1, NEW)


def test_dhtmlxq_keeps_its_other_games_and_the_fields_that_are_not_read():
    first, last = dhtmlxq(Game(), movelist="7747") + "第二局\n", dhtmlxq(Game(), movelist="0000")
    old = dhtmlxq(Game(), movelist="1747", comment1="old", black="乙", owner="第三台")
    data = (first + old + last).encode("gbk")
    saved = replace_game(data, 2, NEW)
    assert saved.startswith(first.encode("gbk"))
    assert saved.endswith(last.encode("gbk"))
    assert "[DhtmlXQ_owner]第三台" in saved.decode("gbk")
    assert (shape(read_all(saved)[1]), read_all(saved)[1].tags) == (shape(NEW), NEW.tags)


def test_xqf_keeps_its_encoding_and_the_texts_that_are_not_read():
    data = bytearray(xqf(Game(), 18, {0: "紅方先行"}, red="張三", encoding="big5"))
    data[432:437] = b"\4" + "中局".encode("big5")
    saved = replace_game(bytes(data), 1, NEW)
    assert (shape(read_one(saved)), read_one(saved).tags) == (shape(NEW), NEW.tags)
    assert saved[432:437] == data[432:437] and "仙人指路".encode("big5") in saved
    assert saved[304:320] == (b"\2" + "王".encode("big5")).ljust(16, b"\0")
    (drawback,) = replaced(saved, 1, commented(saved, 1, "红方")).drawbacks
    assert str(drawback).endswith("will become question marks: 红")


def test_marks_go_into_xqf_only_after_a_question_which_is_not_repeated():
    root = tree_of(NEW)
    root.children[0].marks = (GOOD,)
    edit = replaced(xqf(Game(), 10), 1, record_from_tree(NEW.tags, NEW.game, root))
    assert "[%mark !]" in str(edit.drawbacks[0])
    assert b"Again [%mark !]" in replace_game(edit.data, 1, commented(edit.data, 1, "Again"))


@pytest.mark.parametrize("end", ["", "\n", " \n\n\n"])
@pytest.mark.parametrize("text", [BEFORE + OLD + AFTER, dhtmlxq(Game(), red="張三")], ids=range(2))
def test_adding_a_game(text, end):
    data = (text.rstrip() + end).encode("big5")
    edit = add_game(data + b"\x1a", planted("c3c4 {仙人指路}"))
    assert edit.data.startswith(data) and edit.data.endswith(b"\n\x1a")
    assert lines_of(edit.data) == [*lines_of(data), "c3c4"]
    assert edit.number == len(lines_of(edit.data))


@pytest.mark.parametrize(("code", "move"), [("big5", "馬二進三"), ("cp1252", "H0-G2")])
def test_chinese_notation_gives_way_to_the_files_encoding(code, move):
    data = '[Red "張三 Café"]\n1. h2e2 *'.encode(code, "ignore")
    saved = add_game(data, planted("h0g2"), MoveStyle(Notation.CHINESE)).data
    assert move in saved.decode(code)


def test_a_game_that_would_run_into_its_neighbour_is_not_saved():
    first = b'[Event "one"]\n[Site "here"]\n'
    with pytest.raises(RecordError, match="where each game begins"):
        replace_game(first + b'[Event "two"]\n1. h2e2 *', 2, NEW)
    with pytest.raises(RecordError, match="where each game begins"):
        add_game(first, NEW)


REFUSED = [
    (zipped({"a.pgn": OLD}), "a zip"),
    (cbr(NEW), "CCBridge"),
    (cbl([cbr(NEW)]), "CCBridge"),
    (cbf(NEW), "CCBridge"),
    (f"<html>{dhtmlxq(Game())}</html>".encode(), "a web page"),
    (b"[DhtmlXQ_movelist]7747[/DhtmlXQ_movelist]" * 2, "where each game begins"),
    (b"1. h2e2 h9g7", "only into PGN with tags"),
    (START_FEN.encode(), "only into PGN with tags"),
    (f"[1] Mate in one|{START_FEN}|h2e2".encode(), "only into PGN with tags"),
    (b"", "only into PGN with tags"),
]


@pytest.mark.parametrize(("data", "cause"), REFUSED, ids=range(len(REFUSED)))
def test_a_file_that_cannot_be_saved_into_says_why(data, cause):
    for attempt in (
        check_takes_games,
        lambda d: replace_game(d, 1, NEW),
        lambda d: add_game(d, NEW),
    ):
        with pytest.raises(RecordError, match=cause):
            attempt(data)


def test_a_large_file_is_known_by_its_start_wherever_that_is_cut(monkeypatch):
    for game in (dhtmlxq(Game(), red="張三"), OLD + "\n\n"):
        size = len(game.encode())
        for cut in range(size, 2 * size):
            monkeypatch.setattr(replacing, "_HEAD_BYTES", cut)
            check_takes_games(game.encode() * 3)
    with pytest.raises(RecordError, match="only into PGN"):
        check_takes_games(f"One|{START_FEN}|h2e2\n".encode() * 50)


@pytest.mark.parametrize("number", [0, 2])
def test_a_game_that_the_file_does_not_have(number):
    with pytest.raises(RecordError, match="changed or moved"):
        replace_game(OLD.encode(), number, NEW)
