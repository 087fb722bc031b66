"""Every game of a file as JSON, PGN or FEN, for scripts."""

import json
from collections.abc import Callable
from typing import TextIO

from game.language import tr
from game.records.errors import RecordError
from game.records.files import read_games
from game.records.formats.pgn import write_pgn
from game.records.record import Record
from game.rules import Side, material

BAD_INPUT = 2


def export(data: bytes, form: str, out: TextIO, err: TextIO) -> int:
    """Print the good games to `out` and a line for each bad one to `err`; give the exit status."""
    write, status = _WRITERS[form], 0
    for number, record in enumerate(read_games(data), start=1):
        if isinstance(record, RecordError):
            print(record, file=err)
            status = BAD_INPUT
            continue
        print(write(record), file=out)
        if record.variations_left_out:
            print(tr("game {game}: variations were left out", game=number), file=err)
    return status


def _json(record: Record) -> str:
    game = record.game
    outcome = game.outcome()
    fields = {
        "tags": record.tags,
        "start_fen": game.start_fen,
        "moves": [move.iccs() for move in game.moves],
        "final_fen": game.fen(),
        "legal_moves": sorted(move.iccs() for move in game.legal_moves()),
        "material": {side: material(game.position, side) for side in Side},
        "outcome": outcome and outcome._asdict(),
    }
    return json.dumps(fields, ensure_ascii=False).translate(_ESCAPES)


# JSON allows these as they are, but they end a line for some readers or steer a terminal.
_ESCAPES = {code: f"\\u{code:04x}" for code in (*range(0x7F, 0xA0), 0x2028, 0x2029)}
_WRITERS: dict[str, Callable[[Record], str]] = {
    "json": _json,
    "pgn": write_pgn,
    "fen": lambda record: record.game.fen(),
}
