"""What this process and its children use, read from Linux's /proc."""

import os
from contextlib import suppress
from pathlib import Path


def children(pid: int | None = None) -> list[int]:
    found: list[int] = []
    for listing in Path(f"/proc/{pid or os.getpid()}/task").glob("*/children"):
        with suppress(OSError):  # the thread has just ended
            found += map(int, listing.read_text().split())
    return found


def megabytes(pid: int | None = None) -> float:
    """Resident memory."""
    pages = int(Path(f"/proc/{pid or os.getpid()}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6
