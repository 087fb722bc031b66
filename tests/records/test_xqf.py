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
    assert not record.variations_left_out
    assert read_one(xqf(game, version, alternative_at=2)).variations_left_out


def test_with_no_moves_the_side_byte_decides():
    assert read_one(xqf(Game(), 18, side_byte=1)).game.position.turn is Side.BLACK


@pytest.mark.parametrize("size", [30, 1024, 1030, 1032])
def test_a_cut_file_is_refused(size):
    (error,) = lines_of(xqf(Game(moves=moves("h2e2 h9g7")), 18)[:size])
    assert "cut short" in error


def test_text_that_begins_with_the_same_letters():
    assert lines_of("XQ\n1. h2e2") == ["h2e2"]
