"""Disks that fail in the ways that real ones do."""

import errno
import os
import threading
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from game.modes.puzzles.record import PUZZLES_RECORD


def full_disk():
    return patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "No space left on device"))


def file_in_use(times, name=""):
    """As Windows refuses to replace a file that a virus scanner is reading."""
    refusals, replace = iter(range(times)), Path.replace

    def refuse_at_first(path, target):
        if str(target).endswith(name) and next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "Access is denied")
        return replace(path, target)

    return patch.object(Path, "replace", refuse_at_first)


@contextmanager
def stalled_disk():
    """No write returns until the block ends. One made from the block's own thread fails."""
    moving, own_thread, fsync = threading.Event(), threading.current_thread(), os.fsync

    def stall(descriptor):
        assert threading.current_thread() is not own_thread
        moving.wait()
        fsync(descriptor)

    with patch.object(os, "fsync", stall):
        try:
            yield
        finally:
            moving.set()


def change(document, **fields):
    document.become(replace(document.value, **fields))


def puzzles_in(store):
    """A mode's record, to stand for any."""
    return store.progress.section(PUZZLES_RECORD)
