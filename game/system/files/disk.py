"""Writing files so that no kill, full disk or other program can leave one half done."""

import errno
import os
import secrets
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import IO, TypeVar

T = TypeVar("T")

# What another window's lock raises, and on Windows a file that any other program has open.
BUSY = (BlockingIOError, PermissionError)
BUSY_PATIENCE = 1.5  # seconds
BUSY_PAUSE = 0.02

_LEFTOVERS = ".????????-??????-*.tmp"
_TURN_LOCK = ".xiangqi-saving"
_TURN_PATIENCE = 120  # seconds; the largest file takes several to save


def time_stamp(nanoseconds: int) -> str:
    """A moment as the start of a file's name, such as 20261224-183000-0a1b2."""
    seconds, rest = divmod(nanoseconds, 10**9)
    return f"{time.strftime('%Y%m%d-%H%M%S', time.localtime(max(0, seconds)))}-{rest // 1000:05x}"


def unique_name() -> str:
    """A name that sorts by time and that no other window will pick."""
    return time_stamp(time.time_ns()) + secrets.token_hex(3)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace `path`, so that at every instant it holds either the old data or the new."""
    try:
        _write_and_rename(path, data)
    except FileNotFoundError:  # a window that was just starting may have swept it away
        _write_and_rename(path, data)


def files_like(folder: Path, pattern: str) -> list[Path]:
    """The files that match a glob pattern. A folder that cannot be listed has none."""
    with suppress(OSError):
        return list(folder.glob(pattern))
    return []


def sweep_leftovers(folder: Path, with_subfolders: bool = False) -> None:
    """Remove what a kill in the middle of a write has left."""
    for pattern in (_LEFTOVERS, f"*/{_LEFTOVERS}") if with_subfolders else (_LEFTOVERS,):
        for temporary in files_like(folder, pattern):
            _remove(temporary)


def retry_while_busy(action: Callable[[], T]) -> T:
    """Do `action`, waiting a little for a file that is in use. Never call this in a frame."""
    deadline = time.monotonic() + BUSY_PATIENCE
    while time.monotonic() < deadline:
        with suppress(*BUSY):
            return action()
        time.sleep(BUSY_PAUSE)
    return action()


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Keep other windows out, or raise one of BUSY. The system frees the lock if we are killed."""
    with path.open("ab") as file:
        _lock(file)
        yield


@contextmanager
def turn_to_write(folder: Path) -> Iterator[None]:
    """Wait until no other window is saving in a folder of the player's, and keep them all out.

    The lock file is removed afterwards. Raises BlockingIOError if the turn never comes. Where no
    lock can be had at all, as on some network disks, the write goes ahead without one.
    """
    path, deadline = folder / _TURN_LOCK, time.monotonic() + _TURN_PATIENCE
    with ExitStack() as held:
        while not _take_turn(path, held):
            if time.monotonic() > deadline:
                raise BlockingIOError(errno.EBUSY, os.strerror(errno.EBUSY))
            time.sleep(BUSY_PAUSE)
        yield


def _take_turn(path: Path, held: ExitStack) -> bool:
    """Take the turn, unless another window has it. Closing `held` gives it up."""
    with ExitStack() as attempt:
        try:
            file = attempt.enter_context(retry_while_busy(lambda: path.open("ab")))
        except OSError:
            return True  # the write itself will say what is wrong with the folder
        try:
            _lock(file)
            if not os.path.samestat(os.fstat(file.fileno()), path.stat()):
                return False
        except (BlockingIOError, FileNotFoundError):  # it is held, or its last holder removed it
            return False
        except OSError:
            pass
        # Windows removes only a file that nobody has open. Elsewhere it must go while it is held.
        (held if sys.platform == "win32" else attempt).callback(_remove, path)
        held.push(attempt.pop_all())
    return True


def _remove(path: Path) -> None:
    with suppress(OSError):
        path.unlink()


def _write_and_rename(path: Path, data: bytes) -> None:
    temporary = path.with_name(f".{unique_name()}.tmp")
    try:
        with temporary.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # there is no old file, or its disk has no permissions
            temporary.chmod(stat.S_IMODE(path.stat().st_mode) | stat.S_IWUSR)
        temporary.replace(path)
    finally:
        _remove(temporary)


def _lock(file: IO[bytes]) -> None:
    if sys.platform == "win32":
        import msvcrt

        try:
            msvcrt.locking(file.fileno(), msvcrt.LK_NBLCK, 1)
        except OSError as error:  # Wine gives no cause
            raise BlockingIOError(errno.EAGAIN, os.strerror(errno.EAGAIN)) from error
    else:
        import fcntl

        fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
