"""Writes a game as XQF, in the plain version that every program reads.

A new file names its encoding in the unused end of its header.
"""

import re
from collections.abc import Iterator

from game.records import encoding
from game.records.formats.comment_marks import comment_with_marks
from game.records.formats.piece_list import listed_points
from game.records.formats.rule_changes import require_standard_rules
from game.records.formats.stored_moves import depth_first
from game.records.formats.tags import score_of
from game.records.formats.xqf import xqf_reader
from game.records.record import Record
from game.rules import Game, Move, Position, Side
from game.rules.fen import is_standard_start
from game.rules.points import RANKS, Point, file_of, rank_of

UNWRITABLE = re.compile(r"[\0\ud800-\udfff]")

_RESULT_CODES = {score: code for code, score in xqf_reader.RESULTS.items()}
_ABSENT = 0xFF
# Some programs read the pieces only if the game is of the second kind or the third.
_KIND = 64
_WHOLE_GAME, _MIDDLE_GAME, _ENDING = 0, 2, 3
_MOST_PIECES_IN_AN_ENDING = 16
# Kept from an earlier file: its move number, its texts, and whatever else we do not read.
_KEPT_FROM_OLD_FILE = (slice(48, 50), slice(_KIND, xqf_reader.HEADER_SIZE))


def write_xqf(record: Record, replaced: bytes = b"") -> bytes:
    """A file of one game. If it replaces an earlier one, that one's encoding and texts are kept."""
    require_standard_rules(record.game, "XQF")
    codec = xqf_reader.encoding_of(replaced) if replaced else xqf_reader.ENCODING
    header = _header(record)
    old_tags = xqf_reader.tags_in(replaced, codec) if replaced else {}
    for part in _KEPT_FROM_OLD_FILE if replaced else ():
        header[part] = replaced[part]
    for name, (at, room) in xqf_reader.TEXTS.items():
        if (text := record.tags.get(name, "")) != old_tags.get(name, ""):
            raw = _encoded(fit_to_field(text, room, codec), codec)
            header[at : at + room] = (bytes([len(raw)]) + raw).ljust(room, b"\0")
    header[-len(codec) :] = codec.encode()
    return b"".join([header, *_moves(record, codec)])


def fit_to_field(text: str, room: int, codec: str) -> str:
    """As much of a tag as its field holds. The field's first byte is for the length."""
    return encoding.clean_field(
        encoding.decode_field(_encoded(text.strip(), codec)[: room - 1], codec)
    )


def _header(record: Record) -> bytearray:
    """The file's header, without its texts."""
    header, start = bytearray(xqf_reader.HEADER_SIZE), record.game.positions[0]
    header[: xqf_reader.VERSION + 1] = b"XQ%c" % xqf_reader.LAST_PLAIN_VERSION
    header[xqf_reader.SQUARES] = map(_square, listed_points(start))
    header[xqf_reader.FIRST_SIDE] = start.turn is Side.BLACK
    header[xqf_reader.RESULT] = _RESULT_CODES.get(score_of(record.tags.get("Result", "")) or "", 0)
    header[_KIND] = _kind(record.game, start)
    return header


def _kind(game: Game, start: Position) -> int:
    if is_standard_start(game.start_fen):
        return _WHOLE_GAME
    return _MIDDLE_GAME if len(list(start.pieces())) > _MOST_PIECES_IN_AN_ENDING else _ENDING


def _moves(record: Record, codec: str) -> Iterator[bytes]:
    for node, has_alternative in depth_first(record.root):
        origin, target = map(_square, node.move or Move(0, 0))
        flags = (
            xqf_reader.PLAIN_GOES_ON * bool(node.children)
            | xqf_reader.PLAIN_ALTERNATIVE * has_alternative
        )
        comment = _encoded(comment_with_marks(node), codec)
        yield bytes([origin + xqf_reader.ORIGIN_BIAS, target + xqf_reader.TARGET_BIAS, flags, 0])
        yield len(comment).to_bytes(4, "little") + comment


def _square(point: Point | None) -> int:
    return _ABSENT if point is None else RANKS * file_of(point) + rank_of(point)


def _encoded(text: str, codec: str) -> bytes:
    return UNWRITABLE.sub("?", text).replace("\n", "\r\n").encode(codec, "replace")
