"""A folder of game files, read as one collection. It waits for the disk: never in a frame."""

import io
import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from game.language import Phrase
from game.records import limits
from game.records.errors import RecordError
from game.records.files import GAME_SUFFIXES, gunzipped, read_file
from game.system.tasks import wait_for_frame

MOST_FILES = 100_000  # of any kind, so that a whole disk is soon refused
_SUFFIXES = (*GAME_SUFFIXES, ".txt", ".htm", ".html")


def read_file_or_folder(path: Path) -> bytes:
    """A file's bytes, or a folder's game files as one zip. Raises RecordError."""
    if not os.path.isdir(path):
        return read_file(path)
    # Both are slow to import, and the menu's first frame needs neither.
    import zipfile

    from game.records import encoding

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for file in game_files_in(path):
            wait_for_frame()
            content = b""  # which is listed as a game that cannot be read
            with suppress(RecordError):
                content = gunzipped(read_file(file))
            limits.check_size(packed.tell() + len(content))
            # A zip from China that was unpacked elsewhere leaves names that are still in GBK.
            name = encoding.decode(os.fsencode(file.relative_to(path).as_posix()))
            archive.writestr(zipfile.ZipInfo(name), content)
    return packed.getvalue()


def game_files_in(folder: Path) -> list[Path]:
    """Those in its subfolders too, with 2 before 10. Raises RecordError if there are too many."""
    files = []
    for count, file in enumerate(_visible_files(folder)):
        if count == MOST_FILES:
            raise RecordError(Phrase("the folder has more than {limit} files", limit=MOST_FILES))
        if file.suffix.lower() in _SUFFIXES and os.path.isfile(file):
            files.append(file)
    return sorted(files, key=lambda file: natural_order(file.as_posix()))


def natural_order(text: str) -> str:
    """A key to sort by, under which the numbers within texts go by their size."""
    return re.sub(r"\d{1,9}", lambda number: f"{int(number[0]):09}", text.casefold())


def _visible_files(folder: Path) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        wait_for_frame()
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in names if not name.startswith("."))
