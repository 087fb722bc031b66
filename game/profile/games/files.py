"""The player's games, one PGN file each. What is not on disk yet is read from memory."""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

from game.profile.games.listing import Listing
from game.profile.games.saved_game import SavedGame, Summary
from game.records import Record, list_games, write_pgn
from game.records.formats.pgn.pgn_writer import written_tags
from game.system.files.disk import patiently, unique_name
from game.system.files.folder import Folder

T = TypeVar("T")


@dataclass(eq=False)
class Slot:
    """The file of one unfinished game, and what this window last saw in it."""

    path: Path | None = None
    data: bytes | None = None  # None until it is first written
    played_ns: int = 0  # the time of the last move, which may be well before that of the write

    def is_ours(self, folder: Folder) -> bool:
        """Whether the file is as this window left it: no other has played on or removed it."""
        return self.path is not None and folder.read(self.path) == self.data


class GameFiles:
    """Saves, lists and reads the games.

    `save`, `expect` and `delete` return at once. The rest read the disk, so never in a frame.
    """

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.unfinished = folder.path / "unfinished"
        self.finished = folder.path / "games"
        # What the writer has still to make true. None is a file that is as good as gone.
        self._expected: dict[Path, Record | None] = {}
        self._slots: dict[Path, Slot] = {}  # of the games played in this window
        self._guard = threading.Lock()  # over both, and the slots' paths; never held at the disk

    def save(self, record: Record, slot: Slot, then: Callable[[Path], object]) -> None:
        """Write an unfinished game soon. `then` is told its path, and again if that changes."""
        with self._guard:
            path = slot.path = slot.path or self.unfinished / f"{unique_name()}.pgn"
            self._expected[path], self._slots[path] = record, slot
            slot.played_ns = time.time_ns()
        self._folder.writer.submit(slot, partial(self._write, record, slot, then))
        then(path)

    def expect(self, path: Path, record: Record | None) -> None:
        """Read `path` as `record` until that is written. None stands for a file that is to go."""
        with self._guard:
            self._expected[path] = record

    def arrived(self, path: Path, record: Record | None) -> None:
        """Note that the disk now holds `record`, so read from there unless more is expected."""
        with self._guard:
            if self._expected.get(path) is record:
                self._expected.pop(path, None)

    def is_gone(self, path: Path) -> bool:
        return self._expected.get(path, path) is None

    def delete(self, path: Path) -> None:
        self.expect(path, None)
        self._folder.writer.submit(self._slots.pop(path, path), partial(self._unlink, path))

    def resume(self, path: Path) -> tuple[SavedGame, Slot] | None:
        """The game at `path` and its slot, or None if it is gone or damaged."""
        return self._read(
            path,
            lambda record: (SavedGame.from_record(record), self._slots.get(path, Slot())),
            lambda data: (SavedGame.from_record(_record_of(data)), Slot(path, data)),
        )

    def record(self, path: Path) -> Record | None:
        """The game at `path` as a record, or None if it is gone or damaged."""
        return self._read(path, lambda record: record, _record_of)

    def summary(self, path: Path) -> Summary | None:
        """What the tags at `path` say, or None if the game is gone or damaged."""
        return self._read(path, lambda record: Summary.from_tags(record.tags), _summary_of)

    def listing(self) -> Listing:
        with self._guard:
            gone = [path for path, record in self._expected.items() if not record]
            unwritten = {path: self._slots.get(path, Slot()).played_ns for path in self._expected}
        return Listing(self.finished, self.unfinished, unwritten, gone)

    def _write(self, record: Record, slot: Slot, then: Callable[[Path], object]) -> None:
        assert slot.path
        if not slot.is_ours(self._folder):
            self._branch_off(slot, then)
        data = write_pgn(record).encode()
        self._folder.write(slot.path, data)
        slot.data = data
        with suppress(OSError):  # it only orders the list
            os.utime(slot.path, ns=(slot.played_ns, slot.played_ns))
        self.arrived(slot.path, record)

    def _branch_off(self, slot: Slot, then: Callable[[Path], object]) -> None:
        """Leave the file to the other window, and go on as a second game."""
        old, new = slot.path, self.unfinished / f"{unique_name()}.pgn"
        assert old
        with self._guard:
            slot.path, slot.data = new, None
            self._slots[new] = self._slots.pop(old, slot)
            if old in self._expected:
                self._expected[new] = self._expected.pop(old)
        then(new)

    def _unlink(self, path: Path) -> None:
        with suppress(FileNotFoundError, NotADirectoryError):
            path.unlink()

    def _read(
        self, path: Path, from_memory: Callable[[Record], T], from_file: Callable[[bytes], T]
    ) -> T | None:
        if self.is_gone(path):
            return None
        if record := self._expected.get(path):
            return from_memory(Record(dict(record.tags), record.game.copy()))
        with self._folder.telling_of_failure(path):
            data = patiently(partial(self._folder.read, path))
            try:
                if data is not None:
                    return from_file(data)
            except (ValueError, LookupError) as error:
                self._folder.set_aside(path, error)
            self.expect(path, None)
        return None


def _record_of(data: bytes) -> Record:
    record = list_games(data)[0].read()
    SavedGame.from_record(record)  # to find any damage now
    return record


def _summary_of(data: bytes) -> Summary:
    """A saved game's summary. Reading its tags alone is several times quicker than listing it."""
    with suppress(ValueError, LookupError):
        tags = written_tags(data.decode())
        if {"Red", "Black"} <= tags.keys():
            return Summary.from_tags(tags)
    return Summary.from_tags(list_games(data)[0].tags)
