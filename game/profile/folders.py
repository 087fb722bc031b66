"""Where each player's files are. The folders are the list of players, so no list can be lost.

The first player's files are at the top of the data folder, and each later one's in `players/`.
All of this waits for the disk: never in a frame.
"""

import os
import re
import shutil
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.system.files import disk

SETTINGS_FILE, PROGRESS_FILE = "settings.json", "progress.json"
PLAYER_SUFFIX = ".xqplayer"  # of a player who has been exported

_PLAYERS = "players"
_STAMP = r"\d{8}-\d{6}-[\w+-]{1,80}"
_OWN_FILE = re.compile(
    r"(?!(computer|shelf)\.)[a-z][a-z0-9_-]{0,40}\.json"
    rf"|(unfinished|ending|games)/{_STAMP}\.pgn|drafts/{_STAMP}\.jsonl|reviews/[0-9a-f]{{24}}\.json",
    re.ASCII,
)
_SUBFOLDERS = ("unfinished", "ending", "games", "drafts", "reviews")
_DOCUMENT = re.compile(rb'\s*\{\s*"version": *\d')


class PlayerFile(NamedTuple):
    """One file of a player who is being added."""

    name: str  # within the player's folder
    data: bytes
    modified: float | None = None  # which orders the unfinished games


def player_folders(top: Path) -> list[Path]:
    """The folder of each player, the earliest first. There is always one."""
    later = sorted(filter(os.path.isdir, disk.files_like(top / _PLAYERS, "[!.]*")))
    return [top, *later] if not later or any(_documents_in(top)) else later


def is_own_file(name: str) -> bool:
    """Whether the game keeps a player's data under that name, given within their folder."""
    return bool(_OWN_FILE.fullmatch(name))


def own_files(folder: Path) -> list[str]:
    """The names of all of one player's files. What else lies among them is left out."""
    inside = (path for each in _SUBFOLDERS for path in disk.files_like(folder / each, "*"))
    names = sorted(f"{path.parent.name}/{path.name}" for path in inside)
    return [*filter(is_own_file, names), *_documents_in(folder)]


def add_folder(top: Path, files: Iterable[PlayerFile]) -> Path:
    """Make a new player's folder, whole or not at all. Raises OSError."""
    final = top / _PLAYERS / disk.unique_name()
    unseen = _hidden(final)
    try:
        for name, data, modified in files:
            (path := unseen / name).parent.mkdir(parents=True, exist_ok=True)
            disk.write_atomically(path, data)
            if modified:
                os.utime(path, (modified, modified))
        return disk.retry_while_busy(lambda: unseen.rename(final))
    finally:
        shutil.rmtree(unseen, ignore_errors=True)


def erase_folder(top: Path, folder: Path) -> None:
    """Delete a player's files. Raises OSError.

    The settings go last, so that one whom a kill leaves half erased is still among the removed.
    """
    for name in set(own_files(folder)) - {SETTINGS_FILE}:
        (folder / name).unlink(missing_ok=True)
    if folder == top:
        (folder / SETTINGS_FILE).unlink(missing_ok=True)
    else:
        shutil.rmtree(folder.rename(_hidden(folder)))


def _hidden(folder: Path) -> Path:
    """A name for a player's folder under which it is not listed."""
    return folder.with_name(f".{folder.name}")


def _documents_in(folder: Path) -> Iterator[str]:
    """Any mode may keep one, so they are known by how they begin."""
    for path in sorted(disk.files_like(folder, "*.json")):
        if path.name in (SETTINGS_FILE, PROGRESS_FILE):
            yield path.name
        elif is_own_file(path.name):
            with suppress(OSError), path.open("rb") as file:
                if _DOCUMENT.match(file.read(64)):
                    yield path.name
