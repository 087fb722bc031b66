"""Reading the collection of games that the book, the fit and the matches start from."""

import sys
from pathlib import Path

from game.records import Record, RecordError, read_games
from game.rules import START_FEN


def read_masters(path: Path, limit: int | None = None) -> list[Record]:
    """The games of a file that begin from the standard start."""
    records: list[Record] = []
    try:
        data = path.read_bytes()
    except OSError as error:
        sys.exit(f"{path}: {error.strerror}")
    for record in read_games(data):
        if isinstance(record, RecordError):
            sys.exit(f"{path}: {record}")
        if record.game.start_fen == START_FEN:
            records.append(record)
        if len(records) == limit:
            break
    if not records:
        sys.exit(f"{path}: no game begins from the standard start")
    return records
