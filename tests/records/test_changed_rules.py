"""A game under changed rules is read back as it was, or else refused."""

import pytest

from game.records import Notation, Record, RecordError, read_games, write_pgn
from game.records.saving.writing import FileFormat, write_games
from game.rules import Game, Rules
from tests.diagrams import moves

TEXT = "red horse +unblockable, red chariot x3"
THIRD_CHARIOT = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/R8/RNBAKABNR w"
GAME = Game(THIRD_CHARIOT, moves("b0d1 h9g7"), Rules.from_text(TEXT))


@pytest.mark.parametrize("notation", Notation)
def test_pgn_keeps_the_rules_whatever_notation_is_asked_for(notation):
    text = write_pgn(Record(game=GAME), notation)
    (record,) = read_games(text.encode())
    assert f'[RuleChanges "{TEXT}"]' in text and "B0-D1" in text.upper()
    assert record.game.positions == GAME.positions


@pytest.mark.parametrize("fen", [THIRD_CHARIOT, THIRD_CHARIOT.removesuffix(" w")])
def test_a_typed_sheet_is_played_by_its_rules_too(fen):
    text = f'[RuleChanges "{TEXT}"]\n[FEN "{fen}"]\n\nb0d1 h9g7 ; no numbers'
    (record,) = read_games(text.encode())
    assert record.game.positions == GAME.positions


def test_rules_that_cannot_be_read_are_named_and_another_programs_rules_tag_is_only_a_tag():
    bad, other = read_games(
        b'[RuleChanges "red horse +flying"]\n\n1. h2e2 *\n\n[Rules "Asian"]\n\n1. h2e2 *'
    )
    assert isinstance(bad, RecordError) and "'flying' is not one of" in str(bad)
    assert other.tags["Rules"] == "Asian" and other.game.rules == Rules()


def test_a_stale_tag_is_not_written():
    assert "RuleChanges" not in write_pgn(Record({"RuleChanges": TEXT}))


@pytest.mark.parametrize("file_format", [FileFormat.XQF, FileFormat.DHTMLXQ])
def test_other_formats_refuse(file_format):
    with pytest.raises(RecordError, match=f"{file_format.label} cannot hold changed rules"):
        write_games([Record(game=GAME)], file_format)
