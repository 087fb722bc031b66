"""Values to JSON and back, guided by their type annotations.

A class that is to be stored as one text says so itself, with the methods `to_stored()` and
`from_stored(text)`.
"""

import dataclasses
from contextlib import suppress
from datetime import date
from enum import Enum
from types import UnionType
from typing import Any, get_args, get_origin

LARGEST_NUMBER = 10**9  # in a stored file; far larger ones overflow a float
# The metadata of a list or dict that loses only its damaged items.
SKIP_DAMAGED = {"skip damaged": True}
# The metadata of a field of little worth, whose damage must not cost the rest of the file.
DEFAULT_IF_DAMAGED = {"default if damaged": True}


def in_range(number: int) -> int:
    """The number itself. Raises ValueError if it is below 0 or too large to be stored."""
    if not 0 <= number <= LARGEST_NUMBER:
        raise ValueError("a number is out of range")
    return number


def encode(value: Any, shape: Any) -> Any:
    """Turn a value of the type `shape` into what `json` can write."""
    if isinstance(shape, UnionType):
        kinds = (each for each in get_args(shape) if isinstance(value, get_origin(each) or each))
        return encode(value, next(kinds))
    if hasattr(shape, "to_stored"):
        return value.to_stored()
    if shape is date:
        return value.isoformat()
    if get_origin(shape) is list:
        return [encode(item, get_args(shape)[0]) for item in value]
    if get_origin(shape) is dict:
        return {key: encode(item, get_args(shape)[1]) for key, item in value.items()}
    if dataclasses.is_dataclass(shape):
        return {f.name: encode(getattr(value, f.name), f.type) for f in dataclasses.fields(shape)}
    return value.value if isinstance(value, Enum) else value


def decode(data: Any, shape: Any) -> Any:
    """Turn what `json` has read into a value of the type `shape`, or raise ValueError."""
    if shape is Any:
        return data
    if isinstance(shape, UnionType):
        return _decode_any(data, shape)
    if hasattr(shape, "from_stored"):
        return shape.from_stored(decode(data, str))
    if shape is date:
        return date.fromisoformat(decode(data, str))
    if get_origin(shape) is list:
        return [decode(item, get_args(shape)[0]) for item in decode(data, list)]
    if get_origin(shape) is dict:
        return {key: decode(item, get_args(shape)[1]) for key, item in decode(data, dict).items()}
    if issubclass(shape, Enum):
        return shape(data)
    if hasattr(shape, "__dataclass_fields__"):
        return _decode_fields(decode(data, dict), shape)
    if type(data) is not shape:
        raise ValueError(f"{data!r} is not {shape.__name__}")
    return in_range(data) if shape is int else data


def _decode_any(data: Any, shapes: UnionType) -> Any:
    """Decode as the first type of the union that fits."""
    for shape in get_args(shapes):
        with suppress(ValueError):
            return decode(data, shape)
    raise ValueError(f"{data!r} is not {shapes}")


def _decode_fields(data: dict[str, Any], shape: Any) -> Any:
    present = [field for field in dataclasses.fields(shape) if field.name in data]
    values = {
        field.name: _decode_field(data[field.name], field)
        for field in present
        if field.metadata != DEFAULT_IF_DAMAGED or _is_sound(data[field.name], field.type)
    }
    try:
        return shape(**values)
    except TypeError as error:  # a field that has no default is missing
        raise ValueError(error) from error


def _decode_field(data: Any, field: dataclasses.Field[Any]) -> Any:
    if field.metadata == SKIP_DAMAGED and isinstance(data, list):
        data = [item for item in data if _is_sound([item], field.type)]
    elif field.metadata == SKIP_DAMAGED and isinstance(data, dict):
        data = {key: item for key, item in data.items() if _is_sound({key: item}, field.type)}
    return decode(data, field.type)


def _is_sound(data: Any, shape: Any) -> bool:
    try:
        decode(data, shape)
    except ValueError:
        return False
    return True
