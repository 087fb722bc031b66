"""The one cache of pictures, which is bounded in bytes and never drops what is on screen."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, NamedTuple, ParamSpec

from pygame import Surface

P = ParamSpec("P")


class _Entry(NamedTuple):
    image: Surface
    inputs: Hashable
    size: int  # in bytes


class PictureCache:
    """Keeps all that a frame uses, however much that is, and a limited amount besides.

    A limit on the whole would be too small for some screen at some size, which would then paint
    everything again on every frame.
    """

    def __init__(self) -> None:
        self._in_use: dict[Hashable, _Entry] = {}  # by the frame being drawn
        self._spare: dict[Hashable, _Entry] = {}  # the longest unused comes first
        self._has_grown = False

    def get(self, key: Hashable, inputs: Hashable = None) -> Surface | None:
        """The picture kept as `key`, if it was made from the same `inputs`."""
        if entry := self._spare.pop(key, None):
            self._in_use[key] = entry
        entry = entry or self._in_use.get(key)
        return entry.image if entry and entry.inputs == inputs else None

    def inputs_of(self, key: Hashable) -> Any:
        """What the picture kept as `key` was made from, or None if there is no such picture."""
        entry = self._in_use.get(key) or self._spare.get(key)
        return entry.inputs if entry else None

    def put(self, key: Hashable, image: Surface, inputs: Hashable = None) -> Surface:
        """Keep `image` in place of whatever `key` had, and return it."""
        self._spare.pop(key, None)
        self._in_use[key] = _Entry(image, inputs, image.get_pitch() * image.height)
        self._has_grown = True
        return image

    def take(self, key: Hashable) -> Surface | None:
        """Remove the picture kept as `key` and return it, so that it can be painted over."""
        entry = self._in_use.pop(key, None) or self._spare.pop(key, None)
        return entry.image if entry else None

    def end_frame(self, spare_bytes: int) -> None:
        """Of the pictures that this frame did not use, drop the oldest beyond `spare_bytes`."""
        if self._has_grown:
            excess = sum(entry.size for entry in self._spare.values()) - spare_bytes
            while excess > 0:
                excess -= self._spare.pop(next(iter(self._spare))).size
        self._spare.update(self._in_use)
        self._in_use, self._has_grown = {}, False

    def clear(self) -> None:
        self._in_use, self._spare = {}, {}


PICTURES = PictureCache()


def cached_picture(paint: Callable[P, Surface]) -> Callable[P, Surface]:
    """As `functools.cache`, for a function that paints a picture from its arguments alone."""

    @wraps(paint)
    def cached(*args: P.args, **options: P.kwargs) -> Surface:
        key = paint, args, *options.items()
        return PICTURES.get(key) or PICTURES.put(key, paint(*args, **options))

    return cached
