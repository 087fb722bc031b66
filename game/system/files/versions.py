"""Each stored format has its own version, and a way up from every earlier one."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from game.system.files.codec import decode, encode

T = TypeVar("T")
Fields: TypeAlias = dict[str, Any]


class NewerFormatError(ValueError):
    """The file was written by a later release."""


def known_version(version: object, latest: int) -> int:
    if type(version) is not int or version < 1:
        raise ValueError(f"no format version: {version!r}")
    if version > latest:
        raise NewerFormatError(version)
    return version


@dataclass(frozen=True)
class JsonFormat(Generic[T]):
    """`upgrades[n]` rewrites the fields of version n - 1. A version that only adds needs none."""

    file_name: str
    shape: type[T]
    version: int
    upgrades: Mapping[int, Callable[[Fields], None]] = field(default_factory=dict)

    def read(self, data: bytes) -> T:
        """Raises ValueError, or RecursionError for nesting without end."""
        fields = decode(json.loads(data), dict)
        written_by = known_version(fields.get("version"), self.version)
        for version in range(written_by + 1, self.version + 1):
            if upgrade := self.upgrades.get(version):
                upgrade(fields)
        value: T = decode(fields, self.shape)
        return value

    def write(self, value: T) -> bytes:
        return json.dumps({"version": self.version, **encode(value, self.shape)}, indent=1).encode()
