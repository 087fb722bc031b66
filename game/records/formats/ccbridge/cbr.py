"""Reads CCBridge's binary files: a CBR holds one game, and a CBL is an index followed by CBRs."""

import struct
from collections.abc import Iterator
from functools import partial
from itertools import count

from game.language import Phrase
from game.records import encoding, limits
from game.records.errors import RecordError
from game.records.formats import stored_moves
from game.records.formats.stored_moves import CutShortError, StoredMove, TextPageError
from game.records.record import Entry, Record, unreadable_entry
from game.rules import Move, Position, Side
from game.rules.pieces import PIECES
from game.rules.points import FILES, POINTS, RANKS, point_at

_RECORD_MARK, _LIBRARY_MARK = b"CCBridge Record\0", b"CCBridgeLibrary\0"
_RECORD_VERSION_AT, _RECORD_VERSION = 19, 2
_LIBRARY_VERSION_AT, _LIBRARY_VERSION = 16, 3

# Each tag's offset and room. After the zero that ends its text comes whatever was in memory.
_TEXTS = {
    "Title": (180, 128),
    "Category": (308, 256),
    "Source": (564, 64),
    "EventType": (628, 64),
    "Event": (692, 64),
    "Round": (756, 64),
    "Group": (820, 32),
    "Table": (852, 32),
    "Date": (884, 64),
    "Site": (948, 64),
    "TimeControl": (1012, 64),
    "Red": (1076, 64),
    "RedTeam": (1140, 64),
    "RedTime": (1204, 64),
    "RedElo": (1268, 32),
    "Black": (1300, 64),
    "BlackTeam": (1364, 64),
    "BlackTime": (1428, 64),
    "BlackElo": (1492, 32),
    "Judge": (1524, 64),
    "Recorder": (1588, 64),
    "Annotator": (1652, 64),
    "AnnotatorContact": (1716, 64),
    "Author": (1780, 64),
    "AuthorContact": (1844, 64),
    "GameType": (2044, 32),
    "Termination": (2080, 32),
}
_RESULT, _FIRST_SIDE, _BOARD, _MOVES = 2076, 2112, slice(2120, 2210), 2214
RESULTS = {1: "1-0", 2: "0-1", 3: "1/2-1/2", 4: "1/2-1/2"}
_PIECES = {
    code: PIECES[letter]
    for first, letters in ((0x11, "RNBAKCP"), (0x21, "rnbakcp"))
    for code, letter in enumerate(letters, start=first)
}
# Squares run row by row from Black's side.
_POINTS = [point_at(square % FILES, RANKS - 1 - square // FILES) for square in POINTS]
_ENDS, _ALTERNATIVE, _COMMENTED = 1, 2, 4

_BLOCK = 4096  # a library's records start a whole number of these apart
_INDEX_ROOM, _INDEX = slice(60, 64), 66624
_INDEX_ROW = struct.Struct("<I8xI260x")  # a record's state and size
_IN_USE = 7


def recognises(data: bytes) -> bool:
    """Whether the file is a CBR or a CBL."""
    return data.startswith((_RECORD_MARK, _LIBRARY_MARK))


def entries(data: bytes) -> list[Entry]:
    """The file's games. If a library has lost some, a last entry says so when it is read."""
    if data.startswith(_RECORD_MARK):
        _check_header(data)
        return [Entry(1, _tags(data), partial(_read, data, 0, len(data)))]
    _check_version(data, "CBL", _LIBRARY_VERSION_AT, _LIBRARY_VERSION)
    first = data.find(_RECORD_MARK)
    blocks = range(first, len(data), _BLOCK) if first >= 0 else ()
    starts = [at for at in blocks if data.startswith(_RECORD_MARK, at)]
    found: list[Entry] = []
    for start, end in zip(starts, [*starts[1:], len(data)], strict=False):
        header = data[start : start + _MOVES]
        if len(header) < _MOVES or any(header[_BOARD]):
            found.append(Entry(len(found) + 1, _tags(header), partial(_read, data, start, end)))
    if not starts and len(data) < _index_end(data):
        raise RecordError(Phrase("the library is cut short"))
    if (missing := _records_in_index(data) - len(starts)) > 0:
        cause = Phrase("the library is damaged or cut short (records lost: {count})", count=missing)
        found.append(unreadable_entry(len(found) + 1, cause))
    if not found:
        raise RecordError(Phrase("the library holds no games"))
    return found


def _index_end(data: bytes) -> int:
    return _INDEX + _INDEX_ROW.size * int.from_bytes(data[_INDEX_ROOM], "little")


def _records_in_index(data: bytes) -> int:
    """How many records the index lists. They are found without it, but it shows if any is gone."""
    if len(data) < _index_end(data):
        return 0
    rows = _INDEX_ROW.iter_unpack(data[_INDEX : _index_end(data)])
    return sum(state == _IN_USE and size > _MOVES for state, size in rows)


def _check_header(data: bytes) -> None:
    _check_version(data, "CBR", _RECORD_VERSION_AT, _RECORD_VERSION)
    if len(data) < _MOVES:
        raise CutShortError


def _check_version(data: bytes, name: str, at: int, known: int) -> None:
    if len(data) > at and data[at] != known:
        raise RecordError(
            Phrase(
                "{format} version {version} cannot be read: save it again in CCBridge, or as PGN",
                format=name,
                version=data[at],
            )
        )


def _tags(header: bytes) -> dict[str, str]:
    if len(header) < _MOVES:
        return {}
    filled = (
        (name, at, room) for name, (at, room) in _TEXTS.items() if header[at] | header[at + 1]
    )
    tags = {name: text for name, at, room in filled if (text := _text(header[at : at + room]))}
    return tags | {"Result": RESULTS.get(header[_RESULT], "*")}


def _read(file: bytes, start: int, end: int) -> Record:
    data = file[start:end]
    _check_header(data)
    position = _start(data)
    # Listed first, so that a game past the limits is refused before any work is spent on it.
    tree = stored_moves.build_tree(
        StoredMove(_move(raw), _text(comment), not raw[0] & _ENDS, bool(raw[0] & _ALTERNATIVE))
        for raw, comment in list(_stored(data))
    )
    return tree.record_from(_tags(data), position)


def _start(data: bytes) -> Position:
    codes = data[_BOARD]
    if not any(codes):
        raise TextPageError
    if any(code and code not in _PIECES for code in codes):
        raise RecordError(Phrase("the start position is damaged"))
    # Turning the ranks over twice restores them, so one table leads both ways.
    board = tuple(_PIECES.get(codes[square]) for square in _POINTS)
    return Position(board, Side.BLACK if data[_FIRST_SIDE] == 2 else Side.RED)


def _stored(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Each move's bytes and comment, until the tree or the file ends."""
    at, characters, awaited = _MOVES, 0, 1
    for moves in count():
        raw, at, length = data[at : at + 4], at + 4, 0
        if len(raw) == 4 and raw[0] & _COMMENTED:
            length, at = int.from_bytes(data[at : at + 4], "little"), at + 4
        if not awaited or at + length > len(data):
            return
        comment, at, characters = data[at : at + length], at + length, characters + length // 2
        limits.check_moves(moves)
        limits.check_game_text(characters)
        yield raw, comment
        awaited += bool(raw[0] & _ALTERNATIVE) - bool(raw[0] & _ENDS)


def _move(raw: bytes) -> Move | str:
    origin, target = raw[2:]
    if origin in POINTS and target in POINTS:
        return Move(_POINTS[origin], _POINTS[target])
    return raw.hex(" ")


def _text(raw: bytes) -> str:
    return encoding.clean_field(raw.decode("utf-16-le", "replace").partition("\0")[0])
