"""DhtmlXQ, the bracketed fields that Chinese sites and forums embed in their pages."""

import html
import re
from functools import partial

from game.language import Phrase
from game.records import limits, playback
from game.records.errors import RecordError, UnreadableMoveError
from game.records.formats.fen_text import plain_fen
from game.records.formats.tags import labelled, score_of
from game.records.notation.moves import fold
from game.records.record import Entry, MoveFailure, Record
from game.rules import Game, Move, Side
from game.rules.points import RANKS, Point, point_at

_USUAL_START = "0919293949596979891777062646668600102030405060708012720323436383"
_ABSENT = "99"
_LONGEST_MARKER = 60
_SHORT_RESULTS = {"W": "1-0", "L": "0-1", "D": "1/2-1/2", "未知": "*"}

_MARKER = re.compile(r"\[(/?)DhtmlXQ(?:_(\w{1,40}))?\]", re.IGNORECASE)
_PGN_TAG = re.compile(r'^\s{0,9}\[[^\s"]{1,200} "', re.MULTILINE)
_MAIN_COMMENT = re.compile(r"comment(?:0_)?([0-9]{1,6})")
_LINE_BREAK = re.compile(r"\|\||<br\s*/?>", re.IGNORECASE)
_SQUARE = re.compile(r"[0-8][0-9]")

# A field's value is None if the file ends before the field does.
_Fields = dict[str, str | None]


def recognises(text: str) -> bool:
    """Whether the text holds DhtmlXQ, other than quoted in a PGN's tags or comments."""
    for start in range(0, len(text), limits.CHUNK):
        if marker := _MARKER.search(text, start, start + limits.CHUNK + _LONGEST_MARKER):
            return not _PGN_TAG.search(text, 0, min(marker.start(), limits.CHUNK))
    return False


def entries(text: str) -> list[Entry]:
    games: list[_Fields] = [{}]
    in_block = False
    name, start = None, 0
    for marker in _MARKER.finditer(text):
        # Closing names can be wrong, so any marker ends a field.
        if name:
            value = text[start : marker.start()].strip()
            if not in_block and games[-1].get(name) and name in (next(iter(games[-1])), "movelist"):
                games.append({})
            games[-1][name] = value or games[-1].get(name, "")
        name, start = None if marker[1] else _field_name(marker[2]), marker.end()
        if not marker[1] and not marker[2]:
            # A page may give its moves in a script above the first block.
            if in_block:
                games.append({})
            in_block = True
    if name:
        games[-1][name] = None
    found = enumerate(filter(None, games), start=1)
    return [Entry(number, _tags(fields), partial(_read, fields)) for number, fields in found]


def _field_name(name: str | None) -> str | None:
    name = name and name.lower()
    return "movelist" if name == "move_0_1_0" else name  # branch 0 is the main line


def _tags(fields: _Fields) -> dict[str, str]:
    tags = {
        name: _plain(value)
        for label, value in fields.items()
        if value and (name := labelled(label)) and name not in ("FEN", "Format")
    }
    if result := tags.get("Result"):
        tags["Result"] = score_of(result) or _SHORT_RESULTS.get(result.upper(), result)
    return tags


def _read(fields: _Fields) -> Record:
    if None in fields.values() or not fields.keys() & {"movelist", "binit", "fen"}:
        raise RecordError(Phrase("the game is cut short"))
    limits.check_game_text(sum(len(value or "") for value in fields.values()))
    digits = _digits(fields.get("movelist"))
    limits.check_plies(len(digits) // 4)
    texts = [digits[at : at + 4] for at in range(0, len(digits), 4)]
    game = _start(fields, _move(digits[:4]))
    for text in texts:
        if not (move := _move(text)):
            raise MoveFailure(game, UnreadableMoveError(text))
        playback.play_move(game, move, text)
    comments = {
        int(found[1]): _plain(value)
        for name, value in fields.items()
        if value and (found := _MAIN_COMMENT.fullmatch(name)) and int(found[1]) <= len(texts)
    }
    variations = any(value and name.startswith("move_") for name, value in fields.items())
    return Record(playback.with_start(_tags(fields), game), game, comments, variations)


def _start(fields: _Fields, first_move: Move | None) -> Game:
    fen = plain_fen(_plain(fields.get("fen") or ""))
    if not fen:
        points = _points(_digits(fields.get("binit")) or _USUAL_START)
        return playback.set_out(points, first_move, Side.RED)
    position = playback.placement(fen)
    game = playback.begun_by(position, first_move)
    # The FEN's counts hold if its turn does.
    return playback.start_game(fen) if game.position == position else game


def _points(digits: str) -> list[Point | None]:
    squares = [digits[at : at + 2] for at in range(0, len(digits), 2)]
    if len(squares) != 32 or any(s != _ABSENT and not _SQUARE.fullmatch(s) for s in squares):
        raise RecordError(Phrase("'{text}' cannot be read as a position", text=digits))
    return [_point(square) for square in squares]


def _move(text: str) -> Move | None:
    origin, target = _point(text[:2]), _point(text[2:])
    return None if origin is None or target is None else Move(origin, target)


def _point(square: str) -> Point | None:
    if not _SQUARE.fullmatch(square):
        return None
    return point_at(int(square[0]), RANKS - 1 - int(square[1]))


def _digits(value: str | None) -> str:
    return "".join(fold(_plain(value or "")).split())


def _plain(value: str) -> str:
    # html.unescape raises on a reference with thousands of digits.
    value = re.sub(r"&#[0-9]{9,};?", "\ufffd", value)
    return html.unescape(_LINE_BREAK.sub("\n", value)).strip()
