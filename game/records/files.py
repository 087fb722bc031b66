"""From a file's bytes to its games, whatever the format."""

import gzip
import io
import os
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from game.language import Phrase
from game.records import limits
from game.records.errors import RecordError
from game.records.record import Entry, Record

_GZIP_MARK = b"\x1f\x8b"


def read_file(path: str | os.PathLike[str]) -> bytes:
    """The file's bytes. Raises RecordError if it cannot be read or is too large."""
    try:
        with Path(path).open("rb") as stream:
            return read_stream(stream)
    except RecordError:
        raise
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or str(error)
        message = Phrase(
            "cannot open {name}: {cause}", name=Path(path).name or str(path), cause=cause
        )
        raise RecordError(message) from error


def read_stream(stream: BinaryIO | gzip.GzipFile) -> bytes:
    """Read to the end, but stop as soon as the size limit is passed."""
    data = io.BytesIO()
    while chunk := stream.read(limits.CHUNK):
        data.write(chunk)
        limits.check_size(data.tell())
    return data.getvalue()


def list_games(data: bytes) -> list[Entry]:
    """Find the games without playing their moves. Raises RecordError if there are none."""
    # The readers' patterns are slow to compile, and the menu's first frame needs none of them.
    from game.records import dhtmlxq, encoding, text, xqf

    limits.check_size(len(data))
    if data.startswith(_GZIP_MARK):
        data = _unpack(data)
    if xqf.recognises(data):
        return xqf.entries(data)
    content = encoding.decode(data)
    if not content or content.isspace():
        raise RecordError(Phrase("the file is empty"))
    entries = dhtmlxq.entries(content) if dhtmlxq.recognises(content) else text.entries(content)
    if not entries:
        raise RecordError(Phrase("no game was found: this is not PGN, WXF, XQF, DhtmlXQ or FEN"))
    return entries


def read_games(data: bytes) -> Iterator[Record | RecordError]:
    """Each game in turn, or its error. A file with no games gives one error; nothing is raised."""
    try:
        entries = list_games(data)
    except RecordError as error:
        yield error
        return
    for entry in entries:
        try:
            yield entry.read()
        except RecordError as error:
            yield error


def _unpack(data: bytes) -> bytes:
    try:
        with gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
            return read_stream(stream)
    except (OSError, EOFError, zlib.error) as error:
        raise RecordError(Phrase("the compressed file is damaged")) from error
