"""The player's games on disk, one PGN file each."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from game.records import Entry, Record, list_games, write_pgn
from game.storage.folder import Folder, unique_name
from game.storage.saved_game import SavedGame, Summary

T = TypeVar("T")
_OURS = "????????-??????-*.pgn"  # other files that the player keeps here are left alone


@dataclass
class Slot:
    """The file of one unfinished game, and what this window last saw in it."""

    path: Path | None = None
    data: bytes = b""

    def own_path(self) -> Path | None:
        """None once another window has played on in the same game, or removed it."""
        unchanged = self.path and self.path.exists() and self.path.read_bytes() == self.data
        return self.path if unchanged else None


class Games:
    """A finished game gets a file of its own that is never written again."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.unfinished = folder.path / "unfinished"
        self.finished = folder.path / "games"
        self._unfiled: list[tuple[bytes, Slot]] = []  # finished, but the disk has refused so far

    def save(self, saved: SavedGame, slot: Slot) -> None:
        data = write_pgn(saved.to_record()).encode()
        if saved.outcome:
            self._unfiled.append((data, slot))
        with self._folder.tolerating_failure(), self._folder.locked():
            while self._unfiled:
                self._file_away(*self._unfiled[0])
                del self._unfiled[0]
            if not saved.outcome:
                path = slot.own_path() or self.unfinished / f"{unique_name()}.pgn"
                self._folder.write(path, data)
                slot.path, slot.data = path, data

    def _file_away(self, data: bytes, slot: Slot) -> None:
        self._folder.write(self.finished / f"{unique_name()}.pgn", data)
        with suppress(OSError):  # a leftover is better than filing the game twice
            if path := slot.own_path():
                path.unlink()

    def resume(self, path: Path) -> tuple[SavedGame, Slot] | None:
        return self._read(
            path, lambda entry, data: (SavedGame.from_record(entry.read()), Slot(path, data))
        )

    def record(self, path: Path) -> Record | None:
        def whole(entry: Entry, _data: bytes) -> Record:
            record = entry.read()
            SavedGame.from_record(record)
            return record

        return self._read(path, whole)

    def summaries(self) -> list[tuple[Path, Summary]]:
        """Every game, the most recently played first."""
        found = []
        for path in [*self.unfinished.glob(_OURS), *self.finished.glob(_OURS)]:
            if summary := self._read(path, lambda entry, _: Summary.from_tags(entry.tags)):
                with suppress(OSError):  # another window has just finished it
                    found.append((path.stat().st_mtime_ns, path, summary))
        return [(path, summary) for _, path, summary in sorted(found, reverse=True)]

    def delete(self, path: Path) -> None:
        with self._folder.tolerating_failure():
            path.unlink(missing_ok=True)

    def _read(self, path: Path, parse: Callable[[Entry, bytes], T]) -> T | None:
        with self._folder.tolerating_failure(), suppress(FileNotFoundError):
            data = path.read_bytes()
            try:
                return parse(list_games(data)[0], data)
            except (ValueError, LookupError, OverflowError) as error:
                self._folder.set_aside(path, error)
        return None
