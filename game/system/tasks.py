"""Tasks: the one form of all work that takes longer than a frame may wait.

A task is a thread's work, an engine's answer, or a long calculation that is cut into slices.
Whoever needs its result is a generator, and writes `result = yield from task`.
"""

import threading
import time
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, InvalidStateError
from contextlib import contextmanager, suppress
from typing import Any, TypeAlias, TypeVar

T = TypeVar("T")

SLICE = 0.0008  # seconds, after which a poll starts no further step
_LONGEST_WAIT = 0.05  # seconds; a frame that waits for a thread must not be waited for in turn

_no_frame = threading.Event()
_no_frame.set()


class Task(Future[T]):
    """A future that a generator can wait for. Ask for its `result` only once it is `done`."""

    def poll(self) -> bool:
        """Move the work on if it needs that, without blocking, and say whether it is done."""
        return self.done()

    def __iter__(self) -> Generator["Task[Any]", None, T]:
        """Wait for the result or the error. If the waiter is cancelled, so is this task.

        To wait for a task that belongs to someone else, write `yield task` instead.
        """
        try:
            yield self
        finally:
            self.cancel()
        return self.result()


# Work as a generator. It yields a task to wait for it, or None where it may be paused.
Steps: TypeAlias = Generator[Task[Any] | None, None, T]


class SlicedTask(Task[T]):
    """Runs `steps` for about that many `seconds` at each poll, and none before the first."""

    def __init__(self, steps: Steps[T], seconds: float = SLICE) -> None:
        super().__init__()
        self._steps, self._seconds = steps, seconds
        self._awaited: Task[Any] | None = None

    def poll(self) -> bool:
        deadline = time.perf_counter() + self._seconds
        if self.done() or (self._awaited and not self._awaited.poll()):
            return self.done()
        try:
            self._awaited = next(self._steps)
            while not self._awaited and time.perf_counter() < deadline:
                self._awaited = next(self._steps)
        except StopIteration as stop:
            self.set_result(stop.value)
        except Exception as error:
            self.set_exception(error)
        return self.done()

    def cancel(self) -> bool:
        self._steps.close()
        return super().cancel()


def in_background(work: Callable[[], T]) -> Task[T]:
    """Start `work` on a thread which, unlike an executor's, does not keep a closed game alive.

    Cancelling the task does not stop the thread. Its result is dropped.
    """
    task: Task[T] = Task()

    def run() -> None:
        with suppress(InvalidStateError):  # it has been cancelled
            try:
                task.set_result(work())
            except Exception as error:
                task.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return task


@contextmanager
def frame_under_way() -> Iterator[None]:
    """Hold up the threads that call `wait_for_frame`."""
    _no_frame.clear()
    try:
        yield
    finally:
        _no_frame.set()


def wait_for_frame() -> None:
    """On another thread, pause while a frame is being made. Long work calls this often.

    One thread runs Python at a time, and a frame gives up its turn at every picture that it draws.
    Beside a busy thread, it would wait a millisecond each time to get it back.
    """
    if not _no_frame.is_set() and threading.current_thread() is not threading.main_thread():
        _no_frame.wait(_LONGEST_WAIT)


def between_frames(items: Iterable[T]) -> Iterator[T]:
    """The `items`, with a `wait_for_frame` ahead of each."""
    for item in items:
        wait_for_frame()
        yield item


def run_through(steps: Steps[T]) -> T:
    """Run `steps` to their end and give the result. It blocks, so in a frame be brief."""
    task = SlicedTask(steps)
    while not task.poll():
        pass
    return task.result()
