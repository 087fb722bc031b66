"""A dataclass kept in a JSON file that several windows may change."""

import dataclasses
import json
from collections.abc import Callable
from enum import Enum
from typing import Any, Generic, TypeVar, get_args, get_origin

from game.storage.folder import FORMAT_VERSION, Folder, check_version

T = TypeVar("T")


class Document(Generic[T]):
    """Read `value` freely; change it only through `update` and `set`."""

    def __init__(self, folder: Folder, name: str, shape: type[T]) -> None:
        self._folder = folder
        self._path = folder.path / name
        self._shape = shape
        self._unsaved: list[Callable[[T], object]] = []
        self.value = shape()
        with folder.tolerating_failure():
            self.value = self._read()

    def update(self, change: Callable[[T], object]) -> None:
        """Apply `change` to what is on disk now, so that another window's changes are kept."""
        change(self.value)
        self._unsaved.append(change)
        with self._folder.tolerating_failure(), self._folder.locked():
            latest: Any = self._read()
            for pending in self._unsaved:
                pending(latest)
            fields = {"version": FORMAT_VERSION, **dataclasses.asdict(latest)}
            self._folder.write(self._path, json.dumps(fields, indent=1).encode())
            self.value = latest
            self._unsaved.clear()

    def set(self, **fields: object) -> None:
        if any(getattr(self.value, name) != new for name, new in fields.items()):
            self.update(lambda value: vars(value).update(fields))

    def _read(self) -> T:
        if not self._path.exists():
            return self._shape()
        data = self._path.read_bytes()
        try:
            fields = json.loads(data)
            check_version(_decode(fields, dict).get("version"))
            value: T = _decode(fields, self._shape)
        except (ValueError, RecursionError) as error:
            self._folder.set_aside(self._path, error)
            return self._shape()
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
    return data
