"""What every format that stores a tree by points must do alike."""

import random

import pytest

from game.records import Record, RecordError, limits
from game.records.saving.writing import FileFormat, write_games
from game.records.trees.notices import MAX_NOTICES
from tests.records.reading import line_of, lines_of, read_all, read_one
from tests.records.test_files import mangled
from tests.records.tree_files import planted, shape
from tools.benchmarks.tree_files import cbf, cbl, cbr

FILES = {
    "xqf": lambda record: write_games([record], FileFormat.XQF),
    "dhtmlxq": lambda record: write_games([record], FileFormat.DHTMLXQ),
    "cbr": cbr,
    "cbf": cbf,
}
TREE = planted(
    "{序} h2e2 {中炮} (b2e2 {两\n行} h9g7 (b9c7 {深} b0c2) h0g2) (c3c4) h9g7 h0g2 (h0g2 i9h9)"
)
each_format = pytest.mark.parametrize("written", FILES.values(), ids=FILES)


@each_format
def test_the_whole_tree_is_read_and_the_record_still_describes_the_main_line(written):
    record = read_one(written(TREE))
    assert shape(record) == shape(TREE)
    assert line_of(record) == "h2e2 h9g7 h0g2"
    assert record.comments == {0: "序", 1: "中炮"}
    assert record.has_variations
    assert not record.notices


@each_format
def test_an_unplayable_move_costs_its_own_line_only(written):
    record = read_one(written(planted("h2e2 (b2e2 h9f8 (b9c7 {kept} b0c2) h0g2) (c3c4) h9g7")))
    assert shape(record) == shape(planted("h2e2 (b2e2 b9c7 {kept} b0c2) (c3c4) h9g7"))
    (notice,) = map(str, record.notices)
    assert "move 1 (Black)" in notice
    assert "the horse's leg is blocked" in notice


@each_format
def test_few_of_many_cuts_are_told(written):
    record = read_one(written(planted("h2e2" + " (a0a9)" * 50)))
    assert len(record.notices) == MAX_NOTICES + 1
    assert str(50 - MAX_NOTICES) in str(record.notices[-1])
    assert record.has_variations


@each_format
def test_the_limits_on_a_tree_and_on_a_side_line(written, monkeypatch):
    data = written(planted("h2e2 (b2e2 h9g7 h0g2)"))
    monkeypatch.setattr(limits, "MAX_MOVES", 4)
    monkeypatch.setattr(limits, "MAX_PLIES", 2)
    assert shape(read_one(data)) == shape(planted("h2e2 (b2e2 h9g7)"))
    monkeypatch.setattr(limits, "MAX_MOVES", 3)
    assert lines_of(data) == ["game 1: the game and its variations have more than 3 moves"]


@pytest.mark.parametrize(("kind", "lost"), [("xqf", 3), ("cbr", 3), ("cbf", 50)])
def test_a_file_that_breaks_off_among_its_variations_keeps_the_rest(kind, lost):
    record = read_one(FILES[kind](planted("h2e2 (b2e2 h9g7) h9g7"))[:-lost])
    assert shape(record) == shape(planted("h2e2 (b2e2) h9g7"))
    assert "breaks off" in str(record.notices[0])
    cut_main_line = FILES[kind](planted("h2e2 h9g7"))[:-lost]
    assert lines_of(cut_main_line) == ["game 1: the game is cut short"]


@pytest.mark.parametrize(
    ("written", "moves_at"),
    [
        (FILES["xqf"], 1024),
        (FILES["dhtmlxq"], 0),
        (cbr, 2110),
        (cbf, 0),
        (lambda record: cbl([cbr(record)])[:-1700], 69100),
    ],
    ids=[*FILES, "cbl"],
)
def test_damage_gives_our_own_error_and_nothing_else(written, moves_at):
    data, chooser = written(TREE), random.Random(moves_at)
    read_one(data)
    damaged = [data[:size] for size in (*range(70), *range(moves_at, len(data), 3))]
    damaged += [mangled(data[:70], chooser) + data[70:] for _ in range(60)]
    damaged += [data[:moves_at] + mangled(data[moves_at:], chooser) for _ in range(120)]
    results = [result for content in damaged for result in read_all(content)]
    assert {Record, RecordError} <= set(map(type, results))
    assert any(result.notices for result in results if isinstance(result, Record))
    for result in results:
        told = result.notices if isinstance(result, Record) else [result]
        assert all(str(each).isprintable() for each in told)
