"""The data folder: where it is, reading and writing in it, and what can go wrong there."""

import os
import sys
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, suppress
from enum import Enum, auto
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.system.files import disk
from game.system.files.versions import DAMAGE, NewerFormatError
from game.system.files.writer import Writer

T = TypeVar("T")


class Trouble(Enum):
    """What the player should be told of a file."""

    UNREADABLE = auto()
    DAMAGED = auto()
    NEWER = auto()
    NEWER_SECTION = auto()
    CANNOT_SAVE = auto()


def default_path() -> Path:
    """The data folder that XIANGQI_HOME names, or else the system's usual one."""
    if chosen := os.environ.get("XIANGQI_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming") / "Xiangqi"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/Xiangqi"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "xiangqi"


def cause_of(error: Exception) -> str:
    """The system's own words for an error, fit to follow a colon."""
    return str(getattr(error, "strerror", None) or error).rstrip(".")


class Folder:
    """The data folder, or a player's in it. Its methods wait for the disk: never in a frame."""

    def __init__(
        self,
        path: Path,
        report: Callable[[Trouble, str, str], object],
        writer: Writer | None = None,
    ) -> None:
        """`report` is given a trouble, the file's name, and the cause or the file's new place.

        The folders of one window share one `writer`.
        """
        self.path, self.report = path, report
        self.set_aside = path / "set-aside"  # where nothing will overwrite a file that is no use
        self.on_close: list[Callable[[], object]] = []  # the writer's last tasks here
        self.writer = writer or Writer(
            lambda error: report(Trouble.CANNOT_SAVE, str(path), cause_of(error))
        )
        self.writer.submit(self, partial(disk.sweep_leftovers, path, with_subfolders=True))

    def write(self, path: Path, data: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_atomically(path, data)

    def read(self, path: Path) -> bytes | None:
        """The bytes of a file, or None if there is no such file."""
        try:
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def load(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        """What `parse` makes of a file. None if it is missing, or unusable and now set aside."""
        if (data := self.read(path)) is None:
            return None
        try:
            return parse(data)
        except DAMAGE as error:
            self.set_aside.mkdir(exist_ok=True)
            place = path.rename(self.set_aside / f"{disk.unique_name()}-{path.name}")
            is_newer = isinstance(error, NewerFormatError)
            self.report(Trouble.NEWER if is_newer else Trouble.DAMAGED, path.name, str(place))
            return None

    @contextmanager
    def reporting_failure(self, path: Path) -> Iterator[None]:
        """Report a file that cannot be read, so that play goes on."""
        try:
            yield
        except OSError as error:
            self.report(Trouble.UNREADABLE, path.name, cause_of(error))

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other windows from changing a document, or raise one of `disk.BUSY`."""
        self.path.mkdir(parents=True, exist_ok=True)
        with disk.locked(self.path / ".lock"):
            yield


class _IdleWriter(Writer):
    def submit(self, key: Hashable, work: Callable[[], object], within: float = 0) -> None:
        pass


class ReadOnlyFolder(Folder):
    """For looking at documents that are somebody else's. Nothing is written, moved or reported."""

    def __init__(self, path: Path) -> None:
        super().__init__(path, lambda *trouble: None, _IdleWriter(lambda error: None))

    def load(self, path: Path, parse: Callable[[bytes], T]) -> T | None:
        with suppress(OSError, *DAMAGE):
            return parse(path.read_bytes())
        return None
