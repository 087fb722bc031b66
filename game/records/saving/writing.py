"""Turns games into the bytes of a new file, in any format that can be written."""

import re
from collections.abc import Sequence
from enum import StrEnum

from game.language import Phrase
from game.records.encoding import characters_outside, with_references
from game.records.errors import RecordError
from game.records.formats.dhtmlxq.dhtmlxq_writer import write_dhtmlxq
from game.records.formats.pgn.pgn_writer import write_styled_pgn
from game.records.formats.rule_changes import require_standard_rules
from game.records.formats.xqf.xqf_writer import write_xqf
from game.records.notation.style import DEFAULT_STYLE, MoveStyle
from game.records.record import Record


class FileFormat(StrEnum):
    """A format that can be written."""

    PGN = "pgn"
    DHTMLXQ = "dhtmlxq"
    XQF = "xqf"

    @property
    def label(self) -> str:
        return "DhtmlXQ" if self is FileFormat.DHTMLXQ else self.name

    @property
    def suffix(self) -> str:
        return ".ubb" if self is FileFormat.DHTMLXQ else f".{self}"

    @property
    def holds_several(self) -> bool:
        return self is not FileFormat.XQF

    def why_not_for(self, record: Record) -> Phrase | None:
        """Why it cannot hold the game at all, as it cannot hold Jieqi."""
        try:
            if self is not FileFormat.PGN:
                require_standard_rules(record.game, self.label)
        except RecordError as error:
            return error.message
        return None


class TextEncoding(StrEnum):
    """The encodings that a new PGN or DhtmlXQ file may have."""

    UTF8 = "utf-8"
    GBK = "gbk"  # for older Chinese programs


def write_games(
    records: Sequence[Record],
    file_format: FileFormat,
    style: MoveStyle = DEFAULT_STYLE,
    codec: TextEncoding = TextEncoding.UTF8,
) -> bytes:
    """A whole file. Only PGN has a choice of style, and XQF has no choice of encoding."""
    if file_format is not FileFormat.XQF:
        text = "\n".join(game_text(record, file_format, style) for record in records)
        return _escaped_for(codec, text, file_format).encode(codec)
    if len(records) != 1:
        raise RecordError(Phrase("an XQF file holds exactly one game"))
    return write_xqf(records[0])


def _escaped_for(codec: TextEncoding, text: str, file_format: FileFormat) -> str:
    """A file's text, with a character reference for whatever the encoding would spoil."""
    text = with_references(text, characters_outside(codec, text))
    if file_format is FileFormat.PGN and (unsafe := unsafe_in_comments(codec, text)):
        return re.sub(r"\{[^}]*+\}", lambda comment: with_references(comment[0], unsafe), text)
    return text


def unsafe_in_comments(codec: str, text: str) -> set[str]:
    """The characters whose second byte in GBK is a brace, which older programs take for one."""
    found = set(text) if codec == TextEncoding.GBK else set()
    return {each for each in found if each.encode(codec, "ignore")[1:] in (b"{", b"}")}


def game_text(record: Record, file_format: FileFormat, style: MoveStyle, replaced: str = "") -> str:
    """One game in a text format. `replaced` is the game's earlier text, if it had one."""
    if file_format is FileFormat.PGN:
        return write_styled_pgn(record, style)
    return write_dhtmlxq(record, replaced)
