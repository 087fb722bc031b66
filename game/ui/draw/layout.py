"""Boxes in layout units, and ways to divide them.

The canvas scales units to pixels so that at least SMALLEST_AREA always fits the window.
"""

from collections.abc import Sequence
from typing import TypeAlias

from pygame import FRect

Box: TypeAlias = FRect
Spot: TypeAlias = tuple[float, float]

SMALLEST_AREA = (1060, 750)
GAP = 10
BUTTON_HEIGHT = 46


def centred(area: Box, width: float, height: float) -> Box:
    """A box of that size in the middle of `area`, and no larger than it."""
    box = FRect(0, 0, min(width, area.w), min(height, area.h))
    box.center = area.center
    return box


def inset(box: Box, x: float, y: float | None = None) -> Box:
    """`box` with a margin of `x` off its sides, and of `y`, or else `x`, off its top and bottom."""
    return box.inflate(-2 * x, -2 * (x if y is None else y))


def wide_page(area: Box) -> Box:
    """The part of the window that a screen of pictures fills."""
    return centred(inset(area, 28, 24), 1280, 780)


def columns(box: Box, weights: int | Sequence[float], gap: float = GAP) -> list[Box]:
    """Divide `box` into that many equal columns, or into columns of those proportions."""
    shares = [1.0] * weights if isinstance(weights, int) else weights
    unit = (box.w - gap * (len(shares) - 1)) / sum(shares)
    rest = box.copy()
    return [cut_left(rest, share * unit, gap) for share in shares]


def grid(box: Box, across: int, down: int, gap: float = GAP) -> list[Box]:
    """Divide `box` into equal cells, listed row by row."""
    height, rest = (box.h - gap * (down - 1)) / down, box.copy()
    return [cell for _ in range(down) for cell in columns(cut_top(rest, height, gap), across, gap)]


# Each `cut` returns a strip from one edge of `box`, and shrinks `box` by the strip and the gap.


def cut_top(box: Box, height: float, gap: float = GAP) -> Box:
    strip = FRect(box.x, box.y, box.w, height)
    box.y, box.h = box.y + height + gap, box.h - height - gap
    return strip


def cut_bottom(box: Box, height: float, gap: float = GAP) -> Box:
    strip = FRect(box.x, box.bottom - height, box.w, height)
    box.h -= height + gap
    return strip


def cut_left(box: Box, width: float, gap: float = GAP) -> Box:
    strip = FRect(box.x, box.y, width, box.h)
    box.x, box.w = box.x + width + gap, box.w - width - gap
    return strip


def cut_right(box: Box, width: float, gap: float = GAP) -> Box:
    strip = FRect(box.right - width, box.y, width, box.h)
    box.w -= width + gap
    return strip
