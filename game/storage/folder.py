"""The data folder: atomic writes, a lock between windows, and what to do when the disk fails."""

import os
import secrets
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from game.language import Phrase

FORMAT_VERSION = 1
_LOCK_PATIENCE = 0.5  # seconds; another window holds the lock for a few milliseconds


class NewerFormatError(ValueError):
    """The file was written by a later release."""


def check_version(version: object) -> None:
    if type(version) is not int or version < 1:
        raise ValueError(f"no format version: {version!r}")
    if version > FORMAT_VERSION:
        raise NewerFormatError(version)


def default_path() -> Path:
    if chosen := os.environ.get("XIANGQI_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming") / "Xiangqi"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/Xiangqi"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "xiangqi"


def unique_name() -> str:
    """A name that sorts by time and that no other window will pick."""
    return f"{time.strftime('%Y%m%d-%H%M%S')}-{secrets.token_hex(4)}"


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path`, so that at every instant it holds either the old data or the new."""
    draft = path.with_name(f".{unique_name()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink(missing_ok=True)


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Phrase] = []  # for the player; whoever shows one removes it
        self._causes_told: set[int | None] = set()

    def write(self, path: Path, data: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, data)

    @contextmanager
    def tolerating_failure(self) -> Iterator[None]:
        """Turn a read-only or full disk into one notice, so that play goes on."""
        try:
            yield
        except OSError as error:
            if error.errno not in self._causes_told:
                self._causes_told.add(error.errno)
                self.notices.append(
                    Phrase(
                        "Cannot save in {folder}: {cause}. You can play on without saving.",
                        folder=self.path,
                        cause=error.strerror or error,
                    )
                )

    def set_aside(self, path: Path, error: Exception) -> None:
        """Move a file that we cannot use to where nothing will overwrite it."""
        place = self.path / "set-aside" / f"{unique_name()}-{path.name}"
        place.parent.mkdir(exist_ok=True)
        path.rename(place)
        if isinstance(error, NewerFormatError):
            notice = Phrase(
                "{name} is from a newer version of the game. It was set aside as {path}",
                name=path.name,
                path=place,
            )
        else:
            notice = Phrase(
                "{name} is damaged. It was set aside as {path}", name=path.name, path=place
            )
        self.notices.append(notice)

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other windows out. The system frees the lock if we are killed."""
        self.path.mkdir(parents=True, exist_ok=True)
        deadline = time.monotonic() + _LOCK_PATIENCE
        with (self.path / ".lock").open("ab") as file:
            while True:
                try:
                    _try_lock(file)
                    break
                except (BlockingIOError, PermissionError):
                    if time.monotonic() > deadline:
                        raise
                    time.sleep(0.001)
            yield


def _try_lock(file: IO[bytes]) -> None:
    if sys.platform == "win32":
        import msvcrt

        msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
