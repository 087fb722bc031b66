"""Each stored format has its own version, and a way up from every earlier one."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from game.system.files.codec import decode, encode

T = TypeVar("T")
Fields: TypeAlias = dict[str, Any]
# The step under n rewrites the fields of version n - 1. A version that only adds needs none.
Upgrades: TypeAlias = Mapping[int, Callable[[Fields], None]]


class NewerFormatError(ValueError):
    """The file was written by a later release."""


def known_version(version: object, latest: int) -> int:
    if type(version) is not int or version < 1:
        raise ValueError(f"no format version: {version!r}")
    if version > latest:
        raise NewerFormatError(version)
    return version


def upgrade(fields: Fields, written_by: object, latest: int, upgrades: Upgrades) -> None:
    """Rewrite `fields` in place, by each step from the version that wrote them to the latest."""
    for version in range(known_version(written_by, latest) + 1, latest + 1):
        if step := upgrades.get(version):
            step(fields)


@dataclass(frozen=True)
class JsonFormat(Generic[T]):
    """How a dataclass is kept in a JSON file, with its version and the upgrades to that."""

    file_name: str
    shape: type[T]
    version: int
    upgrades: Upgrades = field(default_factory=dict)

    def read(self, data: bytes) -> T:
        """Raises ValueError, or RecursionError for nesting without end."""
        fields = decode(json.loads(data), dict)
        upgrade(fields, fields.get("version"), self.version, self.upgrades)
        value: T = decode(fields, self.shape)
        return value

    def write(self, value: T) -> bytes:
        return json.dumps({"version": self.version, **encode(value, self.shape)}, indent=1).encode()
