"""A dataclass kept in a JSON file that several windows may change."""

import dataclasses
import json
import threading
from collections.abc import Callable
from contextlib import nullcontext
from copy import deepcopy
from enum import Enum
from typing import Any, Generic, NamedTuple, TypeVar, get_args, get_origin

from game.storage.disk import patiently
from game.storage.folder import FORMAT_VERSION, Folder, check_version, in_range

T = TypeVar("T")


class _Change(NamedTuple):
    apply: Callable[[Any], object]
    is_due: Callable[[], bool]


class Document(Generic[T]):
    """Read `value` freely; change it only through `update` and `set`, which never wait."""

    def __init__(self, folder: Folder, name: str, shape: type[T], merged: bool = True) -> None:
        """Unless it is `merged`, the window that writes last wins, and none waits for the lock."""
        self._folder = folder
        self._path = folder.path / name
        self._shape = shape
        self._merged = merged
        self._guard = threading.Lock()  # over `value` and `_unsaved`; never held at the disk
        self._unsaved: list[_Change] = []
        self._last_good: T | None = None
        with folder.telling_of_failure(self._path):
            self._last_good = patiently(self._read)
        self.value = deepcopy(self._last_good) or shape()

    def update(
        self, change: Callable[[T], object], is_due: Callable[[], bool] = lambda: True
    ) -> None:
        """Apply `change` here at once. When due, it is applied to what is on disk as well."""
        with self._guard:
            change(self.value)
            self._unsaved.append(_Change(change, is_due))
        self.save_soon()

    def set(self, **fields: object) -> None:
        if any(getattr(self.value, name) != new for name, new in fields.items()):
            self.update(lambda value: vars(value).update(fields))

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
            latest: Any = deepcopy(stored or self._last_good) or self._shape()
            for change in due:
                change.apply(latest)
            if latest != stored:
                fields = {"version": FORMAT_VERSION, **dataclasses.asdict(latest)}
                self._folder.write(self._path, json.dumps(fields, indent=1).encode())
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
            fields = json.loads(data)
            check_version(_decode(fields, dict).get("version"))
            value: T = _decode(fields, self._shape)
        except (ValueError, RecursionError) as error:
            self._folder.set_aside(self._path, error)
            return None
        return value


def _decode(data: Any, shape: Any) -> Any:
    """Turn JSON into a value of the type `shape`, or raise ValueError."""
    if get_origin(shape) is list:
        return [_decode(item, get_args(shape)[0]) for item in _decode(data, list)]
    if get_origin(shape) is dict:
        return {k: _decode(item, get_args(shape)[1]) for k, item in _decode(data, dict).items()}
    if issubclass(shape, Enum):
        return shape(data)
    if hasattr(shape, "__dataclass_fields__"):
        present = [f for f in dataclasses.fields(shape) if f.name in _decode(data, dict)]
        return shape(**{f.name: _decode(data[f.name], f.type) for f in present})
    if type(data) is not shape:
        raise ValueError(f"{data!r} is not {shape.__name__}")
    return in_range(data) if shape is int else data
