"""Reads XQF: a header of 1,024 bytes, then the moves. From version 11 both are scrambled."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import count, islice
from typing import NamedTuple

from game.records import encoding, limits
from game.records.formats import comment_marks, piece_list, stored_moves
from game.records.formats.stored_moves import CutShortError, StoredMove, TextPageError
from game.records.record import Entry, Record
from game.rules import Move, Side
from game.rules.points import POINTS, RANKS, Point, point_at

HEADER_SIZE = 1024
VERSION, _MASK, FIRST_SIDE, RESULT = 2, 3, 50, 51
_OR_BYTES, _SEEDS, SQUARES = slice(8, 12), slice(12, 16), slice(16, 48)
# Each tag's offset and room. Its first byte is its length.
TEXTS = {
    "Title": (80, 64),
    "Subtitle": (144, 64),
    "Event": (208, 64),
    "Date": (272, 16),
    "Site": (288, 16),
    "Red": (304, 16),
    "Black": (320, 16),
    "TimeControl": (336, 64),
    "RedTime": (400, 16),
    "BlackTime": (416, 16),
    "Annotator": (464, 16),
    "Author": (480, 16),
}
RESULTS = {1: "1-0", 2: "0-1", 3: "1/2-1/2"}
ENCODING = "gb18030"  # of a new file
LAST_PLAIN_VERSION = 10
PLAIN_GOES_ON, PLAIN_ALTERNATIVE = 0xF0, 0x0F
ORIGIN_BIAS, TARGET_BIAS = 24, 32

_GOES_ON, _ALTERNATIVE, _COMMENTED = 0x80, 0x40, 0x20
_FIRST_SHUFFLED_VERSION = 12
_STREAM_SOURCE = b"[(C) Copyright Mr. Dong Shiwei.]"
_SAMPLE_MOVES, _SAMPLE_BYTES = 20, 1 << 16


# A move's bytes, its comment, whether its line goes on, and whether an alternative follows.
_Stored = tuple[bytes, bytes, bool, bool]


class _Keys(NamedTuple):
    """What a file's header says to subtract from its bytes to unscramble them."""

    piece: int = 0
    origin: int = 0
    target: int = 0
    comment: int = 0
    stream: bytes = b""


def recognises(data: bytes) -> bool:
    """Whether the file is XQF."""
    # Text may begin with these letters too, but holds no zero bytes.
    return data.startswith(b"XQ") and 0 in data[:HEADER_SIZE]


def entries(data: bytes) -> list[Entry]:
    """The file's one game."""
    if len(data) < HEADER_SIZE:
        raise CutShortError
    first_moves = islice(_stored(data[:_SAMPLE_BYTES]), _SAMPLE_MOVES)
    return [Entry(1, tags_in(data, _text_encoding(data, first_moves)), partial(_read, data))]


def encoding_of(data: bytes) -> str:
    """The encoding that the file's game is read in."""
    return _text_encoding(data, _stored(data))


def _text_encoding(data: bytes, moves: Iterable[_Stored]) -> str:
    """Whether the file is in GBK or Big5. Comments say more about that than a name or two can."""
    # XQF has no field for it, so we name the encoding in the unused end of the header.
    for name in encoding.CHINESE:
        if data[:HEADER_SIZE].endswith(name.encode()):
            return name
    comments = (comment for _, comment, _, _ in moves)
    return encoding.chinese_encoding([*_fields(data).values(), *filter(None, comments)])


def tags_in(data: bytes, codec: str) -> dict[str, str]:
    """The tags in a file's header."""
    tags = {name: text for name, raw in _fields(data).items() if (text := _text(raw, codec))}
    return tags | {"Result": RESULTS.get(data[RESULT], "*")}


def _fields(data: bytes) -> dict[str, bytes]:
    return {name: data[at + 1 : at + room][: data[at]] for name, (at, room) in TEXTS.items()}


def _read(data: bytes) -> Record:
    keys = _keys(data)
    points = _start(data, keys)
    if all(point is None for point in points):
        raise TextPageError
    stored = list(_stored(data))
    codec = _text_encoding(data, stored)
    tree = stored_moves.build_tree(
        StoredMove(_move(raw, keys), _text(comment, codec), goes_on, has_alternative)
        for raw, comment, goes_on, has_alternative in stored
    )
    comment_marks.extract_marks(tree.root)
    position = piece_list.position_from_points(
        points, Side.BLACK if data[FIRST_SIDE] == 1 else Side.RED
    )
    return tree.record_from(tags_in(data, codec), position)


def _keys(data: bytes) -> _Keys:
    if data[VERSION] <= LAST_PLAIN_VERSION:
        return _Keys()
    seeds = data[_SEEDS]
    piece = _derive_key(seeds[1], seeds[1])
    origin = _derive_key(seeds[2], piece)
    target = _derive_key(seeds[3], origin)
    comment = (256 * seeds[0] + seeds[1]) % 32000 + 767
    masks = [seed & data[_MASK] | extra for seed, extra in zip(seeds, data[_OR_BYTES], strict=True)]
    stream = bytes(byte & masks[i % len(masks)] for i, byte in enumerate(_STREAM_SOURCE))
    return _Keys(piece, origin, target, comment, stream)


def _derive_key(seed: int, factor: int) -> int:
    return (54 * seed * seed + 221) * factor % 256


def _start(data: bytes, keys: _Keys) -> list[Point | None]:
    points = [_point(square - keys.piece) for square in data[SQUARES]]
    shift = (keys.piece + 1) % len(points) if data[VERSION] >= _FIRST_SHUFFLED_VERSION else 0
    return points[-shift:] + points[:-shift]


def _stored(data: bytes) -> Iterator[_Stored]:
    """Each move, until the tree or the file ends."""
    keys, plain = _keys(data), data[VERSION] <= LAST_PLAIN_VERSION
    flags = (PLAIN_GOES_ON, PLAIN_ALTERNATIVE) if plain else (_GOES_ON, _ALTERNATIVE)
    body = _unscrambled(data[HEADER_SIZE:], keys.stream)
    at, characters, awaited = 0, 0, 1
    for moves in count():
        raw, at, length = body[at : at + 4], at + 4, 0
        if len(raw) == 4 and (plain or raw[2] & _COMMENTED):
            length, at = int.from_bytes(body[at : at + 4], "little") - keys.comment, at + 4
        if not 0 <= length <= len(body) - at:
            return
        comment, at, characters = body[at : at + length], at + length, characters + length // 2
        limits.check_moves(moves)
        limits.check_game_text(characters)
        goes_on, has_alternative = bool(raw[2] & flags[0]), bool(raw[2] & flags[1])
        if not moves:  # a position with no moves may still say that it goes on
            goes_on, has_alternative = goes_on and at < len(body), False
        yield raw, comment, goes_on, has_alternative
        awaited += goes_on + has_alternative - 1
        if not awaited:
            return


def _unscrambled(body: bytes, stream: bytes) -> bytes:
    """Bytes that are a whole stream apart share a key, so one table restores them all."""
    plain, values = bytearray(body), bytes(range(256))
    for first, key in enumerate(stream):
        table = values[-key:] + values[:-key]
        plain[first :: len(stream)] = body[first :: len(stream)].translate(table)
    return bytes(plain)


def _move(raw: bytes, keys: _Keys) -> Move | str:
    origin = _point(raw[0] - ORIGIN_BIAS - keys.origin)
    target = _point(raw[1] - TARGET_BIAS - keys.target)
    return raw.hex(" ") if origin is None or target is None else Move(origin, target)


def _point(square: int) -> Point | None:
    square %= 256
    return point_at(*divmod(square, RANKS)) if square < len(POINTS) else None


def _text(raw: bytes, codec: str) -> str:
    return encoding.clean_field(encoding.decode_field(raw.rstrip(b"\0"), codec)) if raw else ""
