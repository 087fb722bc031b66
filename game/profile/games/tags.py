"""Storing a dataclass in PGN tags, with each field's tag declared once, beside the field.

    stage: Annotated[str, tag("Stage")] = ""

`tags_of` gathers those declarations. Writing, reading and the list of tag names all come from it.
"""

import dataclasses
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.system.files.codec import in_range


class TagCodec(NamedTuple):
    """How one value is kept in one or more tags."""

    names: tuple[str, ...]
    read: Callable[[Mapping[str, str]], Any]  # raises ValueError or KeyError at damage
    write: Callable[[Any], dict[str, str]]
    required: bool = False  # or else a field that has its default is not written


def tag(
    name: str,
    read: Callable[[str], Any] = str,
    write: Callable[[Any], str] = str,
    required: bool = False,
) -> TagCodec:
    """A value that is kept in a single tag, with its conversions from and to text."""
    return TagCodec(
        (name,), lambda tags: read(tags[name]), lambda value: {name: write(value)}, required
    )


def tags_of(shape: Any) -> TagCodec:
    """How the dataclass `shape` is kept: in the tags that its fields are annotated with."""
    declared: dict[dataclasses.Field[Any], TagCodec] = {
        field: field.type.__metadata__[0]
        for field in dataclasses.fields(shape)
        if hasattr(field.type, "__metadata__")
    }

    def read(tags: Mapping[str, str]) -> Any:
        values = {}
        for field, kept in declared.items():
            if kept.required or any(name in tags for name in kept.names):
                values[field.name] = kept.read(tags)
        return shape(**values)

    def write(whole: Any) -> dict[str, str]:
        tags: dict[str, str] = {}
        for field, kept in declared.items():
            value = getattr(whole, field.name)
            if kept.required or value != _default_of(field):
                tags |= kept.write(value)
        return tags

    names = tuple(name for kept in declared.values() for name in kept.names)
    return TagCodec(names, read, write, required=True)


def read_number(text: str) -> int:
    """A whole number from 0 up. Raises ValueError for anything else, or one that is too large."""
    return in_range(int(text))


def _default_of(field: dataclasses.Field[Any]) -> Any:
    return (
        field.default if field.default_factory is dataclasses.MISSING else field.default_factory()
    )
