"""The player's own folders, as the file browser sees them."""

import errno
import os
import re
import stat
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
from typing import NamedTuple

from game.system.files import disk

ALL_DRIVES = Path()  # what lies above C:\ on Windows
_NOT_IN_A_FILE_NAME = r'[\x00-\x1f\\/:*?"<>|~]+'
_LONGEST_STEM = 60


class Item(NamedTuple):
    """A file or a folder, as a row of the browser."""

    name: str
    is_folder: bool


class FileStamp(NamedTuple):
    """What tells one version of a file from the next."""

    modified_ns: int
    size: int
    inode: int


def drives() -> list[str]:
    """The drives of Windows. A system with one root has none."""
    letters = 0
    if sys.platform == "win32":
        import ctypes

        letters = ctypes.windll.kernel32.GetLogicalDrives()  # it wakes no disk
    return [f"{letter}:\\" for bit, letter in enumerate(ascii_uppercase) if letters >> bit & 1]


def folder_above(folder: Path) -> Path | None:
    """The parent folder, or the list of drives, or None at the very top."""
    if folder.parent != folder:
        return folder.parent
    return ALL_DRIVES if folder != ALL_DRIVES and drives() else None


def items_in(folder: Path) -> list[Item] | OSError:
    """What a folder holds that is not hidden, folders first; or why it cannot be listed."""
    if folder == ALL_DRIVES:
        return [Item(drive, True) for drive in drives()]
    try:
        names = [path.name for path in folder.iterdir() if not path.name.startswith(".")]
    except OSError as error:
        return error
    items = [Item(name, os.path.isdir(folder / name)) for name in names]
    return sorted(items, key=lambda item: (not item.is_folder, item.name.casefold()))


def file_stem_for(title: str) -> str:
    """A name to suggest for a file, which any system allows."""
    return re.sub(_NOT_IN_A_FILE_NAME, " ", title)[:_LONGEST_STEM].strip(" .") or "game"


def stamp_of(path: Path) -> FileStamp | None:
    """A value that changes whenever the file does. None if it is gone, or is a pipe."""
    with suppress(OSError, ValueError):
        if stat.S_ISREG((status := path.stat()).st_mode):
            return FileStamp(status.st_mtime_ns, status.st_size, status.st_ino)
    return None


def read_only_error(path: Path) -> OSError | None:
    """The error for a file that exists and may not be written."""
    if os.path.isfile(path) and not os.access(path, os.W_OK):
        return PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    return None


def save_as(path: Path, data: bytes) -> None:
    """Write a file of the player's, whole or not at all. Raises OSError."""
    path = Path(os.path.realpath(path))  # a link stays a link
    if error := read_only_error(path):  # a rename would not mind
        raise error
    disk.retry_while_busy(lambda: disk.write_atomically(path, data))
    disk.sweep_leftovers(path.parent)
