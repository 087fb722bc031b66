"""A task behaves alike whether it is a thread's work or steps that are sliced over frames."""

import threading
from concurrent.futures import wait
from itertools import count

import pytest

from game.system.tasks import SlicedTask, Task, in_background, run_through


def doubled(task):
    return 2 * (yield from task)


def test_steps_get_the_result_or_the_error_of_a_thread():
    assert run_through(doubled(in_background(lambda: 21))) == 42
    with pytest.raises(ZeroDivisionError):
        run_through(doubled(in_background(lambda: 1 / 0)))


def test_a_poll_does_not_wait_for_the_awaited_task():
    waiter = SlicedTask(doubled(awaited := Task()))
    assert not waiter.poll() and not waiter.poll()
    awaited.set_result(4)
    assert waiter.poll() and waiter.result() == 8


def test_a_poll_ends_with_its_slice(monkeypatch):
    monkeypatch.setattr("game.system.tasks.time.perf_counter", count().__next__)
    taken = []
    task = SlicedTask((taken.append(step) for step in range(100)), seconds=3)
    assert taken == []
    assert not task.poll() and taken == [0, 1, 2]


def test_cancelling_reaches_a_task_of_its_own_but_not_one_that_it_only_watches():
    own, shared = Task(), Task()
    for waiter in SlicedTask(doubled(own)), SlicedTask(task for task in [shared]):
        waiter.poll()
        waiter.cancel()
        assert waiter.poll() and waiter.cancelled()
    assert own.cancelled() and not shared.done()


@pytest.mark.filterwarnings("error")
def test_the_result_of_a_cancelled_thread_is_dropped():
    may_end, threads = threading.Event(), Task()
    task = in_background(lambda: threads.set_result(threading.current_thread()) or may_end.wait())
    wait([threads])
    task.cancel()
    may_end.set()
    threads.result().join()
    assert task.cancelled()
