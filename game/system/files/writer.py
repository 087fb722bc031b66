"""The thread that does all saving, so that no frame waits on the disk and no failure is final."""

import math
import threading
import time
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass

from game.system.files.disk import BUSY, BUSY_PATIENCE, BUSY_PAUSE

RETRY_SECONDS = 2.0
_LONGEST_FLUSH = 10.0  # seconds; a disk that hangs must not keep a closed game alive


@dataclass(eq=False)
class _Task:
    work: Callable[[], object]
    failing_since: float | None = None


class Writer:
    """Runs tasks in the order given, in rounds. One that fails is kept for the next round."""

    def __init__(self, on_outage: Callable[[Exception], object]) -> None:
        self.failure: Exception | None = None  # until everything has been written again
        self._on_outage = on_outage
        self._tasks: dict[Hashable, _Task] = {}
        self._changed = threading.Condition()
        self._running = False
        self._retrying = True
        self._next_round = math.inf
        # Requests are counted, so that a flush knows when its own has had a try.
        self._requests = self._answered = 0

    def submit(self, key: Hashable, work: Callable[[], object], within: float = 0) -> None:
        """Do `work` within so many seconds, in place of any that is waiting under the same key."""
        with self._changed:
            waiting = self._tasks.get(key)
            self._tasks[key] = _Task(work, waiting.failing_since if waiting else None)
            self._retrying = True
            self._request_round(within)

    def flush(self) -> bool:
        """Wait until everything has had one more try, and say whether all of it is written."""
        with self._changed:
            request = self._request_round(0)
            self._changed.wait_for(lambda: self._answered >= request, _LONGEST_FLUSH)
            return not self._tasks

    def close(self, last_tasks: Iterable[Callable[[], object]]) -> bool:
        """Flush, with the `last_tasks`, and then stop trying until more is submitted."""
        with self._changed:
            for work in last_tasks:
                self.submit(work, work)
            self._retrying = False
            return self.flush()

    def _request_round(self, within: float) -> int:
        self._requests += 1
        self._next_round = min(self._next_round, time.monotonic() + within)
        self._changed.notify_all()
        if not self._running:
            self._running = True
            threading.Thread(target=self._run, name="saving", daemon=True).start()
        return self._requests

    def _run(self) -> None:
        while True:
            with self._changed:
                while (pause := self._next_round - time.monotonic()) > 0:
                    self._changed.wait(pause)
                self._next_round = math.inf
                request, tasks = self._requests, list(self._tasks.items())
            busy = [self._attempt(key, task) for key, task in tasks]
            with self._changed:
                if not self._tasks:
                    self.failure = None
                if request != self._requests:
                    continue
                if not any(busy):
                    self._answered = request
                    self._changed.notify_all()
                    if not self._tasks or not self._retrying:
                        self._running = False
                        return
                self._next_round = time.monotonic() + (BUSY_PAUSE if any(busy) else RETRY_SECONDS)

    def _attempt(self, key: Hashable, task: _Task) -> bool:
        """Say whether the task met a file in use, which is worth a short wait without a word."""
        try:
            task.work()
        except Exception as error:
            if task.failing_since is None:
                task.failing_since = time.monotonic()
            if isinstance(error, BUSY) and time.monotonic() < task.failing_since + BUSY_PATIENCE:
                return True
            if not self.failure:
                self.failure = error
                self._on_outage(error)
        else:
            with self._changed:
                if self._tasks.get(key) is task:
                    del self._tasks[key]
        return False
