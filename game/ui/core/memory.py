"""Has the C library give the memory of dropped pictures back to the system, on Linux."""

import ctypes
import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3  # as malloc.h numbers them
_LARGE = 3_000_000  # bytes: more than a board, and less than a window


def return_freed_memory() -> None:
    """Fix the size above which glibc returns a freed block at once.

    Left alone, it raises that size when a landscape comes and goes, and then keeps the room for
    good. That costs the window 20 to 40 MB.
    """
    if sys.platform == "linux":
        with suppress(AttributeError):  # another C library
            for setting in (_TRIM_THRESHOLD, _MMAP_THRESHOLD):
                ctypes.CDLL(None).mallopt(setting, _LARGE)
