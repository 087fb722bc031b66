"""The data folder: where it is, and what the player is told about it."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.language import Phrase
from game.system.files import disk
from game.system.files.versions import NewerFormatError
from game.system.files.writer import Writer


def default_path() -> Path:
    if chosen := os.environ.get("XIANGQI_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("APPDATA") or Path.home() / "AppData/Roaming") / "Xiangqi"
    if sys.platform == "darwin":
        return Path.home() / "Library/Application Support/Xiangqi"
    return Path(os.environ.get("XDG_DATA_HOME") or Path.home() / ".local/share") / "xiangqi"


def cause_of(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error).rstrip(".")


class Folder:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.notices: list[Phrase] = []  # for the player; whoever shows one removes it
        self.writer = Writer(self._tell_of_outage)

    def write(self, path: Path, data: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        disk.write_atomically(path, data)

    def read(self, path: Path) -> bytes | None:
        """None if there is no such file."""
        try:
            return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    @contextmanager
    def telling_of_failure(self, path: Path) -> Iterator[None]:
        """Turn a file that cannot be read into a notice, so that play goes on."""
        try:
            yield
        except OSError as error:
            notice = Phrase("Cannot read {name}: {cause}", name=path.name, cause=cause_of(error))
            self.notices.append(notice)

    def set_aside(self, path: Path, error: Exception) -> None:
        """Move a file that we cannot use to where nothing will overwrite it."""
        place = self.path / "set-aside" / f"{disk.unique_name()}-{path.name}"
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
        self.path.mkdir(parents=True, exist_ok=True)
        with disk.locked(self.path / ".lock"):
            yield

    def _tell_of_outage(self, error: Exception) -> None:
        self.notices.append(
            Phrase(
                "Cannot save in {folder}: {cause}. You can play on, and it will be tried again.",
                folder=self.path,
                cause=cause_of(error),
            )
        )
