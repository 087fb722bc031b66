"""An engine's process, as lines of text in and out. A thread minds each pipe, so none can block."""

import contextlib
import locale
import os
import queue
import signal
import subprocess
import sys
import threading
import time

from game.engine import windows

MAX_LINE = 1 << 16  # bytes
MAX_OUTPUT = 1 << 21  # bytes in answer to one command; real engines write a hundredth of it
MAX_LINES = 20_000
ALLOWANCE_SECONDS = 1.0  # in an answer without end, the time for that much
END_WAIT = 0.2  # seconds


class StoppedError(Exception):
    """The process has ended."""


class FloodError(Exception):
    """The process writes far more than any engine needs to."""


class Process:
    """A child process that is sent lines and read line by line, without ever blocking."""

    def __init__(
        self, command: list[str], folder: str | None = None, env: dict[str, str] | None = None
    ) -> None:
        """Start `command`, without a shell. Raises OSError if that cannot be done."""
        flags = 0
        if sys.platform == "win32":
            flags = subprocess.CREATE_NO_WINDOW | windows.CREATE_SUSPENDED
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            cwd=folder,
            env=env,
            start_new_session=True,
            creationflags=flags,
        )
        self.pid = self._child.pid
        if sys.platform == "win32":
            self._job_object = windows.JobObject(self.pid)
        self.last_error = ""  # the latest line on its standard error
        self._unsent: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._lines: queue.SimpleQueue[str | Exception] = queue.SimpleQueue()
        self._bytes_heard = self._lines_heard = 0
        self._next_allowance = 0.0
        self._killed = False
        self._errors_ended = threading.Event()
        for task in (self._write, self._listen, self._listen_for_errors):
            threading.Thread(target=task, daemon=True).start()

    @property
    def has_ended(self) -> bool:
        """Whether it has exited. `read` says so only once its children have too."""
        return self._child.poll() is not None

    def send(self, line: str) -> None:
        self._bytes_heard = self._lines_heard = 0
        self._unsent.put(line)

    def renew_allowance(self) -> None:
        """Keep an analysis from counting as a flood. Call it often while one runs."""
        if time.monotonic() >= self._next_allowance:
            self._next_allowance = time.monotonic() + ALLOWANCE_SECONDS
            self._bytes_heard, self._lines_heard = 0, self._lines.qsize()

    def read(self, timeout: float) -> str:
        """The next line, or "" if none comes in time."""
        try:
            line = self._lines.get(timeout=timeout)
        except queue.Empty:
            return ""
        if isinstance(line, Exception):
            self._lines.put(line)
            raise line
        return line

    def kill(self) -> None:
        """End the process, and any that a wrapper script started."""
        if not self._killed:
            self._killed = True
            with contextlib.suppress(OSError):
                if sys.platform == "win32":
                    self._job_object.close()
                    self._child.kill()
                else:
                    os.killpg(self.pid, signal.SIGKILL)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(END_WAIT)
        self._lines.put(StoppedError())
        self._unsent.put(None)

    def _write(self) -> None:
        assert self._child.stdin
        # If the process has gone, `read` says so.
        with contextlib.suppress(OSError), self._child.stdin as pipe:
            while line := self._unsent.get():
                pipe.write(line.encode() + b"\n")
                pipe.flush()

    def _listen(self) -> None:
        assert self._child.stdout
        with self._child.stdout as pipe:
            while line := pipe.readline(MAX_LINE):
                self._bytes_heard += len(line)
                self._lines_heard += 1
                if self._bytes_heard > MAX_OUTPUT or self._lines_heard > MAX_LINES:
                    self._lines.put(FloodError())
                    return
                self._lines.put(_decode(line))
        self._errors_ended.wait(END_WAIT)
        self._lines.put(StoppedError())

    def _listen_for_errors(self) -> None:
        assert self._child.stderr
        with self._child.stderr as pipe:
            while line := pipe.readline(MAX_LINE):
                self.last_error = _decode(line) or self.last_error
        self._errors_ended.set()


def _decode(line: bytes) -> str:
    try:
        return line.decode("utf-8").strip()
    except UnicodeDecodeError:  # many Windows programs write in the system's code page
        return line.decode(locale.getencoding(), "replace").strip()
