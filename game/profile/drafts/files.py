"""Unsaved studies, one file each. What is not on disk yet is read from memory."""

import hashlib
import threading
from collections.abc import Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from game.language import Phrase
from game.profile.drafts.format import Draft, Heading, read_draft, read_heading, write_draft
from game.records import Record
from game.records.saving.origin import Origin
from game.system.files import disk
from game.system.files.folder import Folder

T = TypeVar("T")

_PAUSE = 0.4  # seconds from an edit to its write, so that a burst of typing is written once
_DRAFTS = "????????-??????-*.jsonl"
_MARKERS = ".????????-??????-*.open"


@dataclass(eq=False)
class DraftSlot:
    """The file of one study's draft, and what this window last saw in it."""

    path: Path
    digest: bytes | None = None  # None while there is no file
    in_use: bool = True  # by a screen
    # Locked while it is in use, so one that is found unlocked was left by a window that has gone.
    marker: Path | None = None
    lock: ExitStack = field(default_factory=ExitStack)


class ListedDraft(NamedTuple):
    path: Path
    heading: Heading


class Reopened(NamedTuple):
    heading: Heading
    record: Record
    slot: DraftSlot


class Drafts:
    """Only `listing`, `latest_of` and `reopen` wait for the disk, so never call them in a frame."""

    def __init__(self, folder: Folder, path: Path) -> None:
        self._folder, self.path = folder, path
        # What the writer has still to make true. None is a draft that is as good as gone.
        self._expected: dict[DraftSlot, Draft | None] = {}
        self._deleted: set[Path] = set()
        self._marked: set[DraftSlot] = set()
        self._timer: threading.Timer | None = None
        self._guard = threading.Lock()  # never held at the disk

    def new_slot(self) -> DraftSlot:
        return DraftSlot(self._new_path())

    def keep(self, slot: DraftSlot, draft: Draft) -> None:
        with self._guard:
            self._expected[slot], slot.in_use = draft, True
            if not self._timer:
                self._timer = threading.Timer(_PAUSE, self.write_now)
                self._timer.daemon = True
                self._timer.start()

    def discard(self, slot: DraftSlot) -> None:
        with self._guard:
            self._expected[slot] = None
        self._submit(slot)

    def leave(self, slot: DraftSlot) -> None:
        """Its screen has closed, and the player knows where the work is."""
        slot.in_use = False
        self._submit(slot)

    def delete(self, path: Path) -> None:
        with self._guard:
            self._deleted.add(path)
            unwritten = [slot for slot in self._expected if slot.path == path]
        for slot in unwritten:
            self.discard(slot)
        self._folder.writer.submit(path, partial(_remove, path))

    def write_now(self) -> None:
        with self._guard:
            if self._timer:
                self._timer.cancel()
            self._timer, slots = None, list(self._expected)
        for slot in slots:
            self._submit(slot)

    def close(self) -> None:
        """After the last write. The markers that remain are for the next start to find."""
        for slot in list(self._marked):
            slot.lock.close()

    def listing(self) -> list[ListedDraft]:
        """The latest first."""
        with self._guard:
            known = {slot.path: draft and draft.heading for slot, draft in self._expected.items()}
            known |= dict.fromkeys(self._deleted)
        for path in _files(self.path, _DRAFTS):
            if path not in known:
                known[path] = self._read(path, _heading_in)
        listed = (ListedDraft(path, heading) for path, heading in known.items() if heading)
        return sorted(listed, key=lambda each: (each.heading.edited, each.path), reverse=True)

    def latest_of(self, game: Origin) -> ListedDraft | None:
        for listed in self.listing():
            origin = listed.heading.origin
            if origin and (origin.file, origin.number) == (game.file, game.number):
                return listed
        return None

    def reopen(self, path: Path) -> Reopened | None:
        with self._guard:
            unwritten = [each for each in self._expected.items() if each[0].path == path]
        for slot, draft in unwritten:
            own = self.new_slot() if slot.in_use else slot
            own.in_use = True
            return Reopened(*read_draft(write_draft(draft)), own) if draft else None
        return None if path in self._deleted else self._read(path, _reopened)

    def _new_path(self) -> Path:
        return self.path / f"{disk.unique_name()}.jsonl"

    def _submit(self, slot: DraftSlot) -> None:
        self._folder.writer.submit(slot, partial(self._bring_up_to_date, slot))

    def _bring_up_to_date(self, slot: DraftSlot) -> None:
        if slot in self._expected:
            draft = self._expected[slot]
            self._write(slot, draft)
            with self._guard:
                if self._expected[slot] is draft:
                    del self._expected[slot]
        self._set_marker(slot, slot.in_use and slot.digest is not None)

    def _write(self, slot: DraftSlot, draft: Draft | None) -> None:
        if slot.path in self._deleted or _digest(self._folder.read(slot.path)) != slot.digest:
            # Another window has worked on in it, or removed it. Go on as a second draft.
            slot.path, slot.digest = self._new_path(), None
        if draft:
            self._folder.write(slot.path, data := write_draft(draft))
            slot.digest = _digest(data)
        else:
            _remove(slot.path)
            slot.digest = None

    def _set_marker(self, slot: DraftSlot, wanted: bool) -> None:
        with suppress(OSError):  # it serves only a notice
            if wanted and not slot.marker:
                slot.marker = self.path / f".{disk.unique_name()}.open"
                self._marked.add(slot)
                slot.lock.enter_context(disk.locked(slot.marker))
            elif slot.marker and not wanted:
                marker, slot.marker = slot.marker, None
                self._marked.discard(slot)
                slot.lock.close()
                marker.unlink()

    def _read(self, path: Path, read: Callable[[Path], T]) -> T | None:
        with self._folder.telling_of_failure(path), suppress(FileNotFoundError):
            try:
                return disk.patiently(partial(read, path))
            except (ValueError, RecursionError) as error:
                self._folder.set_aside(path, error)
        return None


def tell_of_interrupted(folder: Folder, drafts: Path) -> None:
    """Say, once, where the work is that was on show when a window was closed or killed."""
    interrupted = False
    for marker in _files(drafts, _MARKERS):
        with suppress(OSError):  # as it will be while its window is open
            with disk.locked(marker):
                pass
            marker.unlink()
            interrupted = True
    if interrupted and _files(drafts, _DRAFTS):
        folder.notices.append(Phrase("The study that you had open is kept as a draft in Games."))


def _files(folder: Path, pattern: str) -> list[Path]:
    with suppress(OSError):
        return list(folder.glob(pattern))
    return []


def _heading_in(path: Path) -> Heading:
    with path.open("rb") as file:
        return read_heading(file.readline())


def _reopened(path: Path) -> Reopened:
    data = path.read_bytes()
    return Reopened(*read_draft(data), DraftSlot(path, _digest(data)))


def _digest(data: bytes | None) -> bytes | None:
    return None if data is None else hashlib.sha256(data).digest()


def _remove(path: Path) -> None:
    with suppress(FileNotFoundError, NotADirectoryError):
        path.unlink()
