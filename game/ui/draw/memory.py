"""Gets the memory of large pictures quickly, and gives it back to the system, on Linux."""

import ctypes
import mmap
import sys
from contextlib import suppress

import pygame
from pygame import Surface

_TRIM_THRESHOLD, _MMAP_THRESHOLD, _ARENA_MAX = -1, -3, -8  # as malloc.h numbers them
_LARGE = 3_000_000  # bytes: more than a board, and less than a window


def blank_picture(size: tuple[int, int]) -> Surface:
    """A clear surface with an alpha channel, which is quick to make even at the window's size.

    Fresh memory comes 4 kB at a time, so that a window's worth takes most of a frame, and pygame
    holds every thread meanwhile. Linux hands it over three times as fast in huge pages.
    """
    length = 4 * size[0] * size[1]
    if sys.platform == "linux" and length > _LARGE:
        with suppress(OSError, AttributeError):  # a kernel or a Python without huge pages
            pages = mmap.mmap(-1, length, mmap.MAP_PRIVATE)
            pages.madvise(mmap.MADV_HUGEPAGE)
            return pygame.image.frombuffer(memoryview(pages), size, "BGRA")
    return Surface(size, pygame.SRCALPHA)


def tune_allocator() -> None:
    """Fix the size above which glibc returns a freed block at once, and keep to one heap.

    Left alone, it raises that size when a landscape comes and goes, and then keeps the room for
    good, as it does in the heap of each thread that loads pictures.
    """
    for setting in ((_TRIM_THRESHOLD, _LARGE), (_MMAP_THRESHOLD, _LARGE), (_ARENA_MAX, 1)):
        _call_glibc("mallopt", *setting)


def return_freed_memory() -> None:
    """Give back the gaps that small pictures have left in the middle of the heap."""
    _call_glibc("malloc_trim", 0)


def _call_glibc(function: str, *arguments: int) -> None:
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            getattr(ctypes.CDLL(None), function)(*arguments)
