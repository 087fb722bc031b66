"""XQF, the binary format of XQStudio. From version 11 its contents are scrambled."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from itertools import islice
from typing import NamedTuple

from game.language import Phrase
from game.records import encoding, limits, playback
from game.records.errors import RecordError, UnreadableMoveError
from game.records.record import Entry, MoveFailure, Record
from game.rules import Move, Side
from game.rules.points import POINTS, RANKS, Point, point_at

_HEADER_SIZE = 1024
_VERSION, _MASK, _FIRST_SIDE, _RESULT = 2, 3, 50, 51
_OR_BYTES, _SEEDS, _SQUARES = slice(8, 12), slice(12, 16), slice(16, 48)
# Each tag's offset and room. Its first byte is its length.
_TEXTS = {
    "Title": (80, 64),
    "Event": (208, 64),
    "Date": (272, 16),
    "Site": (288, 16),
    "Red": (304, 16),
    "Black": (320, 16),
}
_RESULTS = {1: "1-0", 2: "0-1", 3: "1/2-1/2"}
_LAST_PLAIN_VERSION = 10
_FIRST_SHUFFLED_VERSION = 12
_STREAM_SOURCE = b"[(C) Copyright Mr. Dong Shiwei.]"
_ORIGIN_BIAS, _TARGET_BIAS = 24, 32
_SAMPLE_NODES = 20


class _Keys(NamedTuple):
    piece: int = 0
    origin: int = 0
    target: int = 0
    comment: int = 0
    stream: bytes = bytes(len(_STREAM_SOURCE))


class _Node(NamedTuple):
    move: Move | None
    raw: bytes
    comment: bytes
    has_alternative: bool


def recognises(data: bytes) -> bool:
    # Text may begin with these letters too, but holds no zero bytes.
    return data.startswith(b"XQ") and 0 in data[:_HEADER_SIZE]


def entries(data: bytes) -> list[Entry]:
    if len(data) < _HEADER_SIZE:
        raise RecordError(Phrase("the game is cut short"))
    return [Entry(1, _tags(data), partial(_read, data))]


def _tags(data: bytes) -> dict[str, str]:
    fields = _fields(data)
    code = encoding.chinese_encoding([*fields.values(), *_comments(data)])
    tags = {name: text for name, raw in fields.items() if (text := _text(raw, code))}
    return tags | {"Result": _RESULTS.get(data[_RESULT], "*")}


def _fields(data: bytes) -> dict[str, bytes]:
    return {name: data[at + 1 : at + room][: data[at]] for name, (at, room) in _TEXTS.items()}


def _comments(data: bytes) -> Iterator[bytes]:
    """The first few, which say more about the encoding than a name or two can."""
    with suppress(RecordError):
        yield from (node.comment for node in islice(_main_line(data, _keys(data)), _SAMPLE_NODES))


def _read(data: bytes) -> Record:
    keys = _keys(data)
    points = _start(data, keys)
    if all(point is None for point in points):
        raise RecordError(Phrase("this is a page of text with an empty board, not a game"))
    nodes = list(_main_line(data, keys))
    played = nodes[1:]  # the first node is the start, and has no move
    turn = Side.BLACK if data[_FIRST_SIDE] == 1 else Side.RED
    game = playback.set_out(points, played[0].move if played else None, turn)
    for node in played:
        if not node.move:
            raise MoveFailure(game, UnreadableMoveError(node.raw.hex(" ")))
        playback.play_move(game, node.move, node.move.iccs())
    code = encoding.chinese_encoding([*_fields(data).values(), *(n.comment for n in nodes)])
    comments = {ply: text for ply, node in enumerate(nodes) if (text := _text(node.comment, code))}
    variations = any(node.has_alternative for node in played)
    return Record(playback.with_start(_tags(data), game), game, comments, variations)


def _keys(data: bytes) -> _Keys:
    if data[_VERSION] <= _LAST_PLAIN_VERSION:
        return _Keys()
    seeds = data[_SEEDS]
    piece = _stir(seeds[1], seeds[1])
    origin = _stir(seeds[2], piece)
    target = _stir(seeds[3], origin)
    comment = (256 * seeds[0] + seeds[1]) % 32000 + 767
    masks = [seed & data[_MASK] | extra for seed, extra in zip(seeds, data[_OR_BYTES], strict=True)]
    stream = bytes(byte & masks[i % len(masks)] for i, byte in enumerate(_STREAM_SOURCE))
    return _Keys(piece, origin, target, comment, stream)


def _stir(seed: int, factor: int) -> int:
    return (54 * seed * seed + 221) * factor % 256


def _start(data: bytes, keys: _Keys) -> list[Point | None]:
    points = [_point(square - keys.piece) for square in data[_SQUARES]]
    shift = (keys.piece + 1) % len(points) if data[_VERSION] >= _FIRST_SHUFFLED_VERSION else 0
    return points[-shift:] + points[:-shift]


def _main_line(data: bytes, keys: _Keys) -> Iterator[_Node]:
    """The tree is stored depth first, so the main line comes before every variation."""
    at = _HEADER_SIZE

    def take(count: int) -> bytes:
        nonlocal at
        if not 0 <= count <= len(data) - at:
            raise RecordError(Phrase("the game is cut short"))
        limits.check_game_text(at + count)
        start, at = at, at + count
        return bytes((data[i] - keys.stream[i % len(keys.stream)]) % 256 for i in range(start, at))

    plain = data[_VERSION] <= _LAST_PLAIN_VERSION
    goes_on_flag, alternative_flag = (0xF0, 0x0F) if plain else (0x80, 0x40)
    plies, goes_on = 0, True
    while goes_on:
        limits.check_plies(plies)
        raw = take(4)
        origin = _point(raw[0] - _ORIGIN_BIAS - keys.origin)
        target = _point(raw[1] - _TARGET_BIAS - keys.target)
        move = None if origin is None or target is None else Move(origin, target)
        length = int.from_bytes(take(4), "little") - keys.comment if plain or raw[2] & 0x20 else 0
        yield _Node(move, raw, take(length), bool(raw[2] & alternative_flag))
        plies, goes_on = plies + 1, bool(raw[2] & goes_on_flag)
        if plies == 1 and at == len(data):  # a position with no moves may still have the flag
            return


def _point(square: int) -> Point | None:
    square %= 256
    return point_at(*divmod(square, RANKS)) if square < len(POINTS) else None


def _text(raw: bytes, code: str) -> str:
    return (
        encoding.decode_field(raw.rstrip(b"\0"), code)
        .replace("\r\n", "\n")
        .replace("\0", "")
        .strip()
    )
