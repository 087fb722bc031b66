"""Reads a file, unpacks it, recognises its format, and hands it to that format's reader."""

import gzip
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path, PurePosixPath
from typing import IO, NoReturn

from game.language import Phrase
from game.records import limits
from game.records.errors import RecordError
from game.records.formats import unsupported
from game.records.record import Entry, Record, unreadable_entry
from game.system.tasks import between_frames

GZIP_MARK = b"\x1f\x8b"
ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_LINK = r"\s*+(?:https?://|www\.)\S++\s*+"
_ENCRYPTED, _UTF8_NAME = 0x1, 0x800  # flags of a file in a zip
# A zip often has notes and pictures beside its games. Only a file named like these gets an error.
GAME_SUFFIXES = ".pgn .wxf .xqf .fen .ubb .cbr .cbl .cbf .eglib .mxq .che .ccm .zip .gz".split()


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


def read_stream(stream: IO[bytes] | gzip.GzipFile) -> bytes:
    """Read to the end, but stop as soon as the size limit is passed."""
    data = io.BytesIO()
    while chunk := stream.read(limits.CHUNK):
        data.write(chunk)
        limits.check_size(data.tell())
    return data.getvalue()


def gunzipped(data: bytes) -> bytes:
    """The content of a gzip, and any other file as it is."""
    limits.check_size(len(data))
    if not data.startswith(GZIP_MARK):
        return data
    with _unpacking(), gzip.GzipFile(fileobj=io.BytesIO(data)) as stream:
        return read_stream(stream)


def list_games(data: bytes) -> list[Entry]:
    """Find the games without playing their moves. Raises RecordError if there are none."""
    data = gunzipped(data)
    if not data.startswith(ZIP_MARKS):
        return _games_in(data)
    entries = [replace(entry, number=n) for n, entry in enumerate(_zipped_games(data), start=1)]
    return entries or _no_games()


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


def _games_in(data: bytes) -> list[Entry]:
    # The readers' patterns are slow to compile, and the menu's first frame needs none of them.
    from game.records import encoding
    from game.records.formats import text_games
    from game.records.formats.ccbridge import cbf, cbr
    from game.records.formats.dhtmlxq import dhtmlxq_reader
    from game.records.formats.xqf import xqf_reader

    unsupported.check_bytes(data)
    if xqf_reader.recognises(data):
        return xqf_reader.entries(data)
    if cbr.recognises(data):
        return cbr.entries(data)
    content = encoding.decode(data)
    if not content or content.isspace():
        raise RecordError(Phrase("the file is empty"))
    if cbf.recognises(content):
        return cbf.entries(content)
    reader = dhtmlxq_reader if dhtmlxq_reader.recognises(content) else text_games
    entries: list[Entry] = reader.entries(content)
    if not entries and re.fullmatch(_LINK, content):
        raise RecordError(Phrase("this link holds no position: save its page, or copy the game"))
    return entries or _no_games()


def _no_games() -> NoReturn:
    raise RecordError(
        Phrase("no game was found: this is not PGN, WXF, XQF, CCBridge, DhtmlXQ or FEN")
    )


def _zipped_games(data: bytes) -> Iterator[Entry]:
    """The games of every file in a zip, still to be numbered."""
    import zipfile

    from game.records import encoding

    with _unpacking():
        archive = zipfile.ZipFile(io.BytesIO(data))
    unsupported.check_zip(archive.namelist())
    limits.check_size(sum(member.file_size for member in archive.infolist()))
    for member in between_frames(archive.infolist()):
        name = member.filename
        if not member.flag_bits & _UTF8_NAME:  # then it is in the code page of whoever zipped it
            name = encoding.decode(name.encode("cp437", "replace"))
        path = PurePosixPath(name)
        if name.endswith("/") or path.name.startswith("."):  # macOS adds a ._twin of each file
            continue
        if member.flag_bits & _ENCRYPTED:
            raise RecordError(Phrase("the zip is locked with a password"))
        try:
            with _unpacking(), archive.open(member) as stream:
                content = read_stream(stream)
        except RecordError as error:
            yield unreadable_entry(0, error.message, name)
            continue
        try:
            if content.startswith((GZIP_MARK, *ZIP_MARKS)):
                raise RecordError(Phrase("an archive inside a zip must be unpacked first"))
            yield from (replace(entry, source=name) for entry in _games_in(content))
        except RecordError as error:
            if path.suffix.lower() in GAME_SUFFIXES:
                yield unreadable_entry(0, error.message, name)


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except RecordError:
        raise
    except Exception as error:  # each way of packing has errors of its own
        raise RecordError(Phrase("the compressed file is damaged")) from error
