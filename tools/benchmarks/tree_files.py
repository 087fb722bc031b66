"""Writes a tree as a file of each format that is read, also those that the game does not write."""

import io
import struct
import zipfile
from collections.abc import Iterator

from game.records import Notation, Record
from game.records.formats.stored_moves import depth_first
from game.records.notation.style import MoveStyle
from game.records.saving.writing import FileFormat, write_games
from game.rules.pieces import LETTERS
from game.rules.points import Point, file_of, rank_of


def files_of(record: Record) -> Iterator[tuple[str, bytes]]:
    """Each format's name, and its file."""
    for notation in Notation:
        yield f"PGN, {notation}", write_games([record], FileFormat.PGN, MoveStyle(notation))
    yield "PGN in a zip", _zipped(write_games([record], FileFormat.PGN))
    for form in (FileFormat.DHTMLXQ, FileFormat.XQF):
        yield form.label, write_games([record], form)
    yield "CBR", (one_game := cbr(record))
    yield "CBL", cbl([one_game])
    yield "CBF (XML)", (xml := cbf(record))
    yield "CBF in a zip", _zipped(xml)


def _zipped(content: bytes) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("game", content)
    return data.getvalue()


def cbr(record: Record) -> bytes:
    """The game as a CCBridge record."""

    def square(point: Point) -> int:
        return 9 * (9 - rank_of(point)) + file_of(point)

    head = bytearray(b"CCBridge Record\0\0\0\0\2".ljust(2120, b"\xcd") + bytes(94))
    for at in (*range(308, 2040, 32), 2044, 2080):  # each text is empty, with rubbish after it
        head[at : at + 2] = bytes(2)
    for at, name in ((180, "Title"), (1076, "Red")):
        text = (record.tags.get(name, "") + "\0").encode("utf-16-le")
        head[at : at + len(text)] = text
    head[2076], head[2112] = 4, 1
    for point, piece in record.game.positions[0].pieces():
        head[2120 + square(point)] = 0x11 + "RNBAKCP.........rnbakcp".index(LETTERS[piece])
    for node, has_alternative in depth_first(record.root):
        comment = node.comment.replace("\n", "\r\n").encode("utf-16-le")
        flags = (not node.children) + 2 * has_alternative + 4 * bool(comment)
        head += bytes([flags, 0, *(map(square, node.move) if node.move else (0, 0))])
        head += comment and struct.pack("<I", len(comment)) + comment
    return bytes(head)


def cbl(records: list[bytes]) -> bytes:
    """A CCBridge library of those records."""
    head = b"CCBridgeLibrary\0\3".ljust(60, b"\0") + struct.pack("<I", len(records))
    index = b"".join(struct.pack("<I8xI260x", 7, len(each)) for each in records)
    blocks = b"".join(each + bytes(-len(each) % 4096) for each in records)
    return head.ljust(66624, b"\0") + index + blocks


def cbf(record: Record, encoding: str = "UTF-8") -> bytes:
    """The game as CCBridge's XML."""
    rows = []
    for node, has_alternative in depth_first(record.root):
        squares = [f"{file_of(point)}{9 - rank_of(point)}" for point in node.move or (81, 81)]
        flags = ' end="1"' * (not node.children) + ' branch="1"' * has_alternative
        rows.append(f'<Move value="{"-".join(squares)}"{flags}><![CDATA[{node.comment}]]></Move>')
    return "\r\n".join(
        [
            f'<?xml version="1.0" encoding="{encoding}"?>',
            '<ChineseChessRecord Version="1.0"><Head>',
            f"<Red>{record.tags.get('Red', '')}</Red><Site /><RecordResult>3</RecordResult>",
            f"<FEN>{record.game.start_fen}</FEN></Head><MoveList>",
            *rows,
            "</MoveList></ChineseChessRecord>",
        ]
    ).encode(encoding)
