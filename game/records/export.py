"""Prints the games of a file in another format, for the command line's `--export`."""

import json
from collections.abc import Callable
from typing import TextIO

from game.language import Phrase, tr
from game.openings.names import opening_of
from game.records.errors import RecordError
from game.records.files import list_games, read_games
from game.records.notation.moves import Notation
from game.records.notation.style import MoveStyle
from game.records.record import Record
from game.records.saving.losses import drawbacks
from game.records.saving.writing import FileFormat, TextEncoding, write_games
from game.records.trees.node import FlatNode, flatten
from game.rules import Side, material

BAD_INPUT = 2


def export(
    data: bytes,
    file_format: str,
    out: TextIO,
    err: TextIO,
    notation: Notation = Notation.ICCS,
    codec: TextEncoding = TextEncoding.UTF8,
    censor: Callable[[Record], Record] = lambda record: record,
) -> int:
    """Print the good games to `out` and a line for each bad one to `err`; give the exit status.

    `codec` is the encoding that `out` writes. `censor` takes out of a game what may not be seen.
    """
    status = 0
    for number, record in enumerate(read_games(data), start=1):
        error = record if isinstance(record, RecordError) else _refusal(number, record, file_format)
        if error:
            print(error, file=err)
            status = BAD_INPUT
        elif isinstance(record, Record):
            _warn(number, record, file_format, err, codec)
            print(_text(censor(record), file_format, notation, codec), file=out)
    return status


def only_game(data: bytes, file_format: str, err: TextIO) -> Record:
    """The one game of a file, for a format that holds one. Raises RecordError if it has more."""
    entry, *others = list_games(data)
    if others:
        message = Phrase(
            "{format} holds one game, and this file has {count}",
            format=file_format.upper(),
            count=1 + len(others),
        )
        raise RecordError(message)
    record = entry.read()
    if error := _refusal(entry.number, record, file_format):
        raise error
    _warn(entry.number, record, file_format, err)
    return record


def _refusal(number: int, record: Record, file_format: str) -> RecordError | None:
    """The error for a game whose rules the format cannot hold."""
    is_game_file = file_format in tuple(FileFormat)
    if is_game_file and (cause := FileFormat(file_format).why_not_for(record)):
        return RecordError(Phrase("game {game}: {cause}", game=number, cause=cause))
    return None


def _warn(number: int, record: Record, file_format: str, err: TextIO, codec: str = "") -> None:
    """Say what could not be read of a game, and what will not be written."""
    is_game_file = file_format in tuple(FileFormat)
    lost = drawbacks(record, FileFormat(file_format), codec) if is_game_file else []
    for cause in (*record.notices, *lost):
        print(tr("game {game}: {cause}", game=number, cause=cause), file=err)


def _text(record: Record, file_format: str, notation: Notation, codec: TextEncoding) -> str:
    if file_format == "json":
        return _json(record)
    if file_format == "fen":
        return record.game.fen()
    return write_games([record], FileFormat(file_format), MoveStyle(notation), codec).decode(codec)


def _json(record: Record) -> str:
    game = record.game
    outcome, opening = game.outcome(), opening_of(game)
    fields = {
        "tags": record.tags,
        "start_fen": game.start_fen,
        "moves": [move.iccs() for move in game.moves],
        "final_fen": game.fen(),
        "legal_moves": sorted(move.iccs() for move in game.legal_moves()),
        "material": {side: material(game.position, side) for side in Side},
        "outcome": outcome and outcome._asdict(),
        "opening": opening and {"code": opening.code, "name": str(opening.name)},
        "nodes": [_node(node) for node in flatten(record.root)],
    }
    return json.dumps(fields, ensure_ascii=False).translate(_ESCAPES)


def _node(node: FlatNode) -> dict[str, object]:
    fields: dict[str, object] = {
        "parent": node.parent,
        "move": node.move and node.move.iccs(),
        "comment": "\n".join(filter(None, (node.preface, node.comment))),
    }
    return fields | {"marks": node.marks} if node.marks else fields


# JSON allows these as they are, but they end a line for some readers or steer a terminal.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}
