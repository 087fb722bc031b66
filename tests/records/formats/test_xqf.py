import pytest

from game.rules import Game, Side
from tests.diagrams import moves, random_game
from tests.records.reading import lines_of, read_one, xqf


@pytest.mark.parametrize("version", [10, 11, 12, 18])
def test_each_version(version):
    whole = random_game(3, 81)
    game = Game(whole.copy(61).fen(), whole.moves[61:])
    comments = {0: "残局", 3: "好棋"}
    record = read_one(xqf(game, version, comments, red="甲"))
    assert record.game.positions == game.positions  # Black begins, whatever the side byte says
    assert record.comments == comments
    assert record.tags == {"Red": "甲", "Result": "0-1", "FEN": record.game.start_fen}
    assert not record.has_variations
    assert read_one(xqf(game, version, alternative_at=2)).has_variations


def test_with_no_moves_the_side_byte_decides():
    assert read_one(xqf(Game(), 18, side_byte=1)).game.position.turn is Side.BLACK


@pytest.mark.parametrize("size", [30, 1024, 1030, 1032])
def test_a_cut_file_is_refused(size):
    (error,) = lines_of(xqf(Game(moves=moves("h2e2 h9g7")), 18)[:size])
    assert "cut short" in error


def test_text_that_begins_with_the_same_letters():
    assert lines_of("XQ\n1. h2e2") == ["h2e2"]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("許銀川", "big5"), ("呂欽", "big5"), ("許銀川", "gbk"), ("许银川", "gbk")],
)
def test_names_and_comments_in_either_encoding(name, encoding):
    record = read_one(xqf(Game(), 18, {0: "紅方先行"}, red=name, encoding=encoding))
    assert (record.tags["Red"], record.comments) == (name, {0: "紅方先行"})
    assert read_one(xqf(Game(), 18, red=name, encoding=encoding)).tags["Red"] == name


def test_a_field_cut_inside_a_character_loses_only_that_one():
    assert read_one(xqf(Game(), 18, red="北京市象棋代表队")).tags["Red"] == "北京市象棋代表"


def test_a_position_whose_root_promises_moves_that_it_does_not_have():
    assert lines_of(xqf(Game(moves=moves("h2e2")), 18)[:1028]) == [""]


def test_an_empty_board_is_a_page_of_text():
    data = bytearray(xqf(Game(), 10, {0: "前言"}))
    data[16:48] = b"\xff" * 32
    assert lines_of(bytes(data)) == [
        "game 1: this is a page of text with an empty board, not a game"
    ]
