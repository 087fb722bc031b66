"""Reads CBF, the XML in which CCBridge exports a game."""

import re
from contextlib import suppress
from functools import partial
from typing import NoReturn
from xml.parsers import expat

from game.language import Phrase
from game.records import limits
from game.records.errors import RecordError
from game.records.formats import stored_moves
from game.records.formats.ccbridge import cbr
from game.records.formats.dhtmlxq import dhtmlxq_reader
from game.records.formats.stored_moves import CutShortError, StoredMove, TextPageError
from game.records.record import Entry, Record
from game.rules import START_FEN

_TAGS = {
    "Name": "Title",
    "Contest": "Event",
    "TimeRule": "TimeControl",
    "RedRating": "RedElo",
    "BlackRating": "BlackElo",
    "Commentator": "Annotator",
    "Creator": "Author",
    "URL": "Category",
    "From": "Source",
    "ContestType": "EventType",
    "Referee": "Judge",
    "RecordKind": "GameType",
    "ResultType": "Termination",
    "CommentatorURL": "AnnotatorContact",
    "CreatorURL": "AuthorContact",
    **{name: name for name in "Round Group Table Date Site ECCO Recorder".split()},
    **{name: name for name in "Red RedTeam RedTime Black BlackTeam BlackTime".split()},
}
_RESULTS = {str(code): score for code, score in cbr.RESULTS.items()}
_START = "0000"
_MOST_OTHER_ELEMENTS = 1000
_MARKUP_PER_MOVE = 60  # characters

_PROLOGUE = r"(?:\s++|<\?[^>]*+>|<!--.*?-->)*+"
_OPENING = re.compile(rf"{_PROLOGUE}<(?:!DOCTYPE\s+)?ChineseChessRecord\b", re.DOTALL)
_NOT_IN_XML = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")


def recognises(text: str) -> bool:
    """Whether the text is CBF."""
    return bool(_OPENING.match(text, 0, limits.CHUNK))


def entries(text: str) -> list[Entry]:
    """The file's one game, of which only the head is parsed yet."""
    document = _Document()
    # The text is left unfinished on purpose, and its faults are for `_read` to tell.
    with suppress(expat.ExpatError):
        document.parse(text[: limits.CHUNK].partition("<MoveList")[0])
    return [Entry(1, document.tags(), partial(_read, text))]


def _read(text: str) -> Record:
    moves = text.count("<Move ")
    limits.check_moves(moves - 1)
    limits.check_game_text(len(text) - moves * _MARKUP_PER_MOVE)
    document = _Document()
    try:
        document.parse(text)
    except expat.ExpatError as error:
        if "</ChineseChessRecord>" in text:
            raise RecordError(
                Phrase("the XML is damaged at line {line}", line=error.lineno)
            ) from error
        if not document.moves:
            raise CutShortError from error
    else:
        document.end_the_last_line()
    fen = document.head.get("FEN") or START_FEN
    if fen.split()[0] == "/".join("9" * 10):
        raise TextPageError
    return stored_moves.build_tree(document.moves).record_from_fen(document.tags(), fen)


class _Document:
    """Collects a file's head and moves as the parser meets them."""

    def __init__(self) -> None:
        self.head: dict[str, str] = {}
        self.moves: list[StoredMove] = []
        self._attributes: dict[str, str] = {}
        self._text: list[str] = []
        self._others = 0

    def parse(self, text: str) -> None:
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartDoctypeDeclHandler = _refuse_definitions
        parser.StartElementHandler = self._open
        parser.CharacterDataHandler = self._text.append
        parser.EndElementHandler = self._close
        parser.Parse(_NOT_IN_XML.sub("", text.lstrip()), True)

    def tags(self) -> dict[str, str]:
        tags = {tag: self.head[name] for name, tag in _TAGS.items() if self.head.get(name)}
        return tags | {"Result": _RESULTS.get(self.head.get("RecordResult", ""), "*")}

    def end_the_last_line(self) -> None:
        """In a whole document, the last move ends its line whether or not it says so."""
        last = self.moves.pop() if self.moves else StoredMove(_START, "", False, False)
        self.moves.append(last._replace(goes_on=False))

    def _open(self, name: str, attributes: dict[str, str]) -> None:
        self._attributes = attributes
        self._text.clear()
        self._others += name != "Move" or "value" not in attributes
        if self._others > _MOST_OTHER_ELEMENTS:
            raise RecordError(Phrase("the XML holds too much that is not a game"))

    def _close(self, name: str) -> None:
        text = "".join(self._text).strip()
        self._text.clear()
        if name != "Move":
            self.head[name] = text
            return
        value = self._attributes.get("value", "")
        digits = value.replace("-", "", 1)
        if not self.moves and digits != _START:
            self.moves.append(StoredMove(_START, "", True, False))
        limits.check_moves(len(self.moves))
        ends, branch = (self._attributes.get(flag) == "1" for flag in ("end", "branch"))
        self.moves.append(
            StoredMove(dhtmlxq_reader.move_of(digits) or value, text, not ends, branch)
        )


def _refuse_definitions(*_: object) -> NoReturn:
    """Entities are defined there, and can blow a small file up or pull another one in."""
    raise RecordError(Phrase("XML with a DOCTYPE is not read"))
