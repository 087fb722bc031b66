"""Stored formats: each has its own version, and a way up from every earlier one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeAlias, TypeVar

from game.system.files.codec import decode, encode

T = TypeVar("T")
Fields: TypeAlias = dict[str, Any]
# The step under n rewrites the fields of version n - 1. A version that only adds needs none.
Upgrades: TypeAlias = Mapping[int, Callable[[Fields], None]]

DAMAGE = (ValueError, LookupError, RecursionError)  # what reading a damaged or newer file raises


class NewerFormatError(ValueError):
    """The file was written by a later release."""


def upgrade(fields: Fields, written_by: object, latest: int, upgrades: Upgrades) -> None:
    """Rewrite `fields` in place, by each step from the version that wrote them to the latest."""
    if type(written_by) is not int or written_by < 1:
        raise ValueError(f"no format version: {written_by!r}")
    if written_by > latest:
        raise NewerFormatError(written_by)
    for version in range(written_by + 1, latest + 1):
        if step := upgrades.get(version):
            step(fields)


@dataclass(frozen=True)
class JsonFormat(Generic[T]):
    """How a dataclass is kept as a JSON object, with its version and the upgrades to that."""

    name: str  # of its file or its section
    shape: type[T]
    version: int
    upgrades: Upgrades = field(default_factory=dict)

    def read(self, stored: object) -> T:
        """The value in what `json` has read, which is upgraded in place. Raises one of DAMAGE."""
        fields = decode(stored, dict)
        upgrade(fields, fields.get("version"), self.version, self.upgrades)
        value: T = decode(fields, self.shape)
        return value

    def write(self, value: T) -> Fields:
        """The value as `json` can write it."""
        return {"version": self.version, **encode(value, self.shape)}
