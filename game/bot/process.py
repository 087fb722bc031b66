"""An engine's process, as lines of text in and out."""

import contextlib
import os
import queue
import signal
import subprocess
import sys
import threading

MAX_LINE = 1 << 16  # bytes
MAX_OUTPUT = 1 << 21  # bytes in answer to one command; real engines write a hundredth of it
MAX_LINES = 20_000


class StoppedError(Exception):
    """The process has ended."""


class FloodError(Exception):
    """The process writes far more than any engine needs to."""


class Process:
    def __init__(
        self, command: list[str], folder: str | None = None, env: dict[str, str] | None = None
    ) -> None:
        """Start `command`, without a shell. Raises OSError if that cannot be done."""
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            cwd=folder,
            env=env,
            start_new_session=True,
            creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
        )
        self.pid = self._child.pid
        self._lines: queue.SimpleQueue[str | Exception] = queue.SimpleQueue()
        self._bytes_heard = self._lines_heard = 0
        threading.Thread(target=self._listen, daemon=True).start()

    def send(self, line: str) -> None:
        assert self._child.stdin
        self._bytes_heard = self._lines_heard = 0
        # If the process has gone, `read` says so.
        with contextlib.suppress(OSError, ValueError):
            self._child.stdin.write(line.encode() + b"\n")
            self._child.stdin.flush()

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
        if self._child.returncode is None:
            with contextlib.suppress(OSError):
                if sys.platform == "win32":
                    self._child.kill()
                else:
                    os.killpg(self.pid, signal.SIGKILL)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(0.2)
        self._lines.put(StoppedError())
        assert self._child.stdin
        with contextlib.suppress(OSError):
            self._child.stdin.close()

    def _listen(self) -> None:
        assert self._child.stdout
        with self._child.stdout as output:
            while line := output.readline(MAX_LINE):
                self._bytes_heard += len(line)
                self._lines_heard += 1
                if self._bytes_heard > MAX_OUTPUT or self._lines_heard > MAX_LINES:
                    self._lines.put(FloodError())
                    return
                self._lines.put(line.decode("utf-8", "replace").strip())
        self._lines.put(StoppedError())
