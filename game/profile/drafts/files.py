"""The drafts' files, one for each unsaved study, and the marker of those that are on show."""

from collections.abc import Callable
from contextlib import ExitStack, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.language import Phrase
from game.profile.drafts.format import Draft, Heading, read_draft, read_heading, write_draft
from game.records import Record
from game.records.saving.origin import Origin
from game.system.files import disk
from game.system.files.folder import Folder
from game.system.files.slots import Slot, SlotFiles

_PAUSE = 0.4  # seconds from an edit to its write, so that a burst of typing is written once
_DRAFTS = "????????-??????-*.jsonl"
_MARKERS = ".????????-??????-*.open"


class ListedDraft(NamedTuple):
    """A draft as a row in the list of games. Its moves have not been read."""

    path: Path
    heading: Heading


class OpenedDraft(NamedTuple):
    """A draft that has been read whole, and the slot in which to go on saving it."""

    heading: Heading
    record: Record
    slot: Slot


class Drafts(SlotFiles):
    """Keeps, lists and reopens drafts. Listing and reopening use the disk, so never in a frame."""

    def __init__(self, folder: Folder, tell: Callable[[Phrase], object]) -> None:
        super().__init__(folder, "drafts", ".jsonl")
        self._on_show: set[Slot] = set()
        # It exists, locked, while a draft is on show. One that is found unlocked was left by a
        # window that was closed or killed.
        self._marker, self._lock = self.path / f".{disk.unique_name()}.open", ExitStack()
        folder.on_close.append(self._lock.close)
        folder.writer.submit(self, partial(self._tell_of_interrupted, tell))

    def keep(self, slot: Slot, draft: Draft) -> None:
        """Save the draft after a short pause, and note that it is on show."""
        self._on_show.add(slot)
        self.save(slot, partial(write_draft, draft), self._update_marker, _PAUSE)

    def discard(self, slot: Slot) -> None:
        """Remove the slot's draft, unless another window has worked on in it."""
        self.save(slot, None, self._update_marker)

    def leave(self, slot: Slot) -> None:
        """Note that the draft's screen has closed, and that the player knows where the work is."""
        self._on_show.discard(slot)
        self._folder.writer.submit(self._marker, self._update_marker)

    def listing(self) -> list[ListedDraft]:
        """Every draft, the latest first."""
        paths = {*self.unwritten(), *disk.files_like(self.path, _DRAFTS)}
        listed = [
            ListedDraft(path, it[0]) for path in paths if (it := self.open(path, read_heading))
        ]
        return sorted(listed, key=lambda each: (each.heading.edited, each.path), reverse=True)

    def latest_of(self, game: Origin) -> ListedDraft | None:
        """The latest draft of that game of that file, if there is one."""
        for listed in self.listing():
            origin = listed.heading.origin
            if origin and (origin.file, origin.number) == (game.file, game.number):
                return listed
        return None

    def record(self, path: Path) -> Record | None:
        """The draft at `path` to look at, or None if it is gone or damaged."""
        return found[0][1] if (found := self.open(path, read_draft)) else None

    def reopen(self, path: Path) -> OpenedDraft | None:
        """The draft at `path`, or None if it is gone or damaged. No two screens share a slot."""
        if not (found := self.open(path, read_draft)):
            return None
        (heading, record), slot = found
        self._on_show.add(slot := Slot() if slot in self._on_show else slot)
        return OpenedDraft(heading, record, slot)

    def _update_marker(self) -> None:
        with suppress(OSError):  # it serves only a notice
            if not any(slot.seen for slot in list(self._on_show)):
                self._lock.close()
                self._marker.unlink()
            elif not self._marker.exists():
                self._lock.enter_context(disk.locked(self._marker))

    def _tell_of_interrupted(self, tell: Callable[[Phrase], object]) -> None:
        """Say, once, where the work is that was on show when a window was closed or killed."""
        interrupted = False
        for marker in disk.files_like(self.path, _MARKERS):
            with suppress(OSError):  # as it will be while its window is open
                with disk.locked(marker):
                    pass
                marker.unlink()
                interrupted = True
        if interrupted and disk.files_like(self.path, _DRAFTS):
            tell(Phrase("The study that you had open is kept as a draft in the Library."))
