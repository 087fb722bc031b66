"""A dataclass kept in a JSON file that several windows may change."""

import threading
from collections.abc import Callable
from contextlib import nullcontext
from copy import deepcopy
from typing import Any, Generic, NamedTuple, TypeVar

from game.system.files.disk import patiently
from game.system.files.folder import Folder
from game.system.files.versions import JsonFormat

T = TypeVar("T")


class _Change(NamedTuple):
    apply: Callable[[Any], object]
    is_due: Callable[[], bool]


class Document(Generic[T]):
    """Read `value` freely; change it only through `update` and `become`, which never wait."""

    def __init__(self, folder: Folder, form: JsonFormat[T], merged: bool = True) -> None:
        """Unless it is `merged`, the window that writes last wins, and none waits for the lock."""
        self._folder = folder
        self._path = folder.path / form.file_name
        self._format = form
        self._merged = merged
        self._guard = threading.Lock()  # over `value` and `_unsaved`; never held at the disk
        self._unsaved: list[_Change] = []
        self._last_good: T | None = None
        with folder.telling_of_failure(self._path):
            self._last_good = patiently(self._read)
        self.value = deepcopy(self._last_good) or form.shape()

    def update(
        self, change: Callable[[T], object], is_due: Callable[[], bool] = lambda: True
    ) -> None:
        """Apply `change` here at once. When due, it is applied to what is on disk as well."""
        with self._guard:
            change(self.value)
            self._unsaved.append(_Change(change, is_due))
        self.save_soon()

    def become(self, new: T) -> None:
        """Take the fields in which `new` differs. The rest stay open to other windows."""
        old = vars(self.value)
        if changed := {name: value for name, value in vars(new).items() if value != old[name]}:
            self.update(lambda value: vars(value).update(changed))

    def save_soon(self) -> None:
        self._folder.writer.submit(self, self.save)

    def save(self) -> None:
        """For the writer's thread. It keeps another window's changes, and restores a lost file."""
        with self._guard:
            due = [change for change in self._unsaved if change.is_due()]
        if not due and (not self._last_good or self._read()):
            return
        with self._folder.locked() if self._merged else nullcontext():
            stored = self._read()
            latest = deepcopy(stored or self._last_good) or self._format.shape()
            for change in due:
                change.apply(latest)
            if latest != stored:
                self._folder.write(self._path, self._format.write(latest))
        self._last_good = deepcopy(latest)
        with self._guard:
            for change in due:
                self._unsaved.remove(change)
            for change in self._unsaved:
                change.apply(latest)
            self.value = latest

    def _read(self) -> T | None:
        if (data := self._folder.read(self._path)) is None:
            return None
        try:
            return self._format.read(data)
        except (ValueError, RecursionError) as error:
            self._folder.set_aside(self._path, error)
            return None
