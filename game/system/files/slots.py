"""Files of which there are many, such as games and drafts, each worked on by one window at a time.

What is not on disk yet is read from memory. If another window has changed a file, it keeps that
file, and this one goes on in a new one.
"""

import os
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeAlias, TypeVar

from game.system.files.disk import retry_while_busy, unique_name
from game.system.files.folder import Folder

T = TypeVar("T")
# It makes a file's bytes, and is never called in a frame. None stands for no file.
Content: TypeAlias = Callable[[], bytes] | None


@dataclass(eq=False)
class Slot:
    """The file that one game or draft is saved in, and what this window last saw there."""

    path: Path | None = None  # None until it is first saved
    seen: bytes | None = None  # None while there is no file


class Unwritten(NamedTuple):
    """What a file is to hold, once the writer has caught up."""

    slot: Slot
    content: Content
    changed_ns: int


class SlotFiles:
    """The files of one subfolder. Only `open` and `is_ours` wait for the disk."""

    def __init__(self, folder: Folder, subfolder: str, suffix: str) -> None:
        self.path = folder.path / subfolder
        self._folder, self._suffix = folder, suffix
        self._unwritten: dict[Path, Unwritten] = {}
        self._guard = threading.Lock()  # over that and the slots' paths; never held at the disk

    def save(
        self, slot: Slot, content: Content, then: Callable[[], object], within: float = 0
    ) -> None:
        """Write or remove the slot's file within so many seconds. The writer then calls `then`."""
        with self._guard:
            slot.path = slot.path or self._new_path()
            file = self._unwritten[slot.path] = Unwritten(slot, content, time.time_ns())
        self._folder.writer.submit(slot, partial(self._write, file, then), within)

    def delete(self, path: Path) -> None:
        """Remove a file, whichever window wrote it, in place of any write that is waiting."""
        waiting = self._unwritten.get(path)
        self.expect(path, None)
        self._folder.writer.submit(waiting.slot if waiting else path, partial(self._delete, path))

    def open(self, path: Path, parse: Callable[[bytes], T]) -> tuple[T, Slot] | None:
        """What `parse` makes of a file, and the slot to go on in. None if it is gone or damaged."""
        if file := self._unwritten.get(path):
            return (parse(file.content()), file.slot) if file.content else None
        with self._folder.reporting_failure(path):
            load = partial(self._folder.load, path, lambda data: (parse(data), Slot(path, data)))
            if found := retry_while_busy(load):
                return found
            self._unwritten.setdefault(path, Unwritten(Slot(path), None, 0))
        return None

    def unwritten(self) -> dict[Path, Unwritten]:
        """What a listing must add to the files on disk, or take away."""
        with self._guard:
            return dict(self._unwritten)

    def is_gone(self, path: Path) -> bool:
        """Whether the file has been deleted in this window, or was found missing or damaged."""
        file = self._unwritten.get(path)
        return file is not None and file.content is None

    def is_ours(self, slot: Slot) -> bool:
        """Whether the slot's file is as this window left it: no other has changed or removed it."""
        return slot.path is not None and self._folder.read(slot.path) == slot.seen

    def expect(self, path: Path, content: Content) -> None:
        """Read `path` as `content` until that has `arrived`, for a caller that does the writing."""
        with self._guard:
            self._unwritten[path] = Unwritten(Slot(path), content, time.time_ns())

    def arrived(self, path: Path, content: Content) -> None:
        """Note that the disk now holds `content`, so read from there unless more is expected."""
        with self._guard:
            if path in self._unwritten and self._unwritten[path].content is content:
                del self._unwritten[path]

    def _new_path(self) -> Path:
        return self.path / f"{unique_name()}{self._suffix}"

    def _write(self, file: Unwritten, then: Callable[[], object]) -> None:
        slot = file.slot
        assert slot.path
        if not self.is_ours(slot):
            with self._guard:
                theirs, slot.path, slot.seen = slot.path, self._new_path(), None
                self._unwritten[slot.path] = self._unwritten.pop(theirs, file)
        if file.content:
            self._folder.write(slot.path, data := file.content())
            slot.seen = data
            with suppress(OSError):  # it only orders a list, and the write may have come late
                os.utime(slot.path, ns=(file.changed_ns, file.changed_ns))
        else:
            _remove(slot.path)
            slot.seen = None
        self.arrived(slot.path, file.content)
        then()

    def _delete(self, path: Path) -> None:
        if self.is_gone(path):  # or else it has been saved again since
            _remove(path)


def _remove(path: Path) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        path.unlink()
