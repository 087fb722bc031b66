"""The engine's input. Commands are obeyed in order, but a few cannot wait for a search to end."""

import math
import queue
import threading
import time
from collections import deque
from collections.abc import Callable, Collection, Iterable, Iterator

# Seconds that a search may run on after `quit` or the end of the input, so that commands piped
# in all at once still get their answers. `go perft` always finishes.
AFTER_QUIT = 1.0
AFTER_END = 3.0


class Inbox:
    """The queue of commands, which a thread fills. Iterate over it to get each as words."""

    def __init__(
        self, lines: Iterable[str], known: Collection[str], say: Callable[[str], None]
    ) -> None:
        self.stopped = False
        self.draw_offered = False
        self._say = say
        self._open_ended = False  # analysing or pondering: the answer waits to be asked for
        self._deadline = math.inf
        # A command is a list of words. An empty one marks the end of the input.
        self._arrived: queue.SimpleQueue[list[str]] = queue.SimpleQueue()
        self._put_off: deque[list[str]] = deque()
        threading.Thread(target=self._listen, args=(lines, known), daemon=True).start()

    def __iter__(self) -> Iterator[list[str]]:
        while words := self._put_off.popleft() if self._put_off else self._arrived.get():
            yield words
            if words[0] == "quit":
                return

    def begin_search(self, open_ended: bool) -> None:
        """Note that a search starts. An open-ended one is an analysis, or pondering."""
        self.stopped = self.draw_offered = False
        self._open_ended, self._deadline = open_ended, math.inf
        waiting, self._put_off = self._put_off, deque()
        for words in waiting:
            self._interrupt(words)

    def should_stop(self) -> bool:
        """Whether the search must end. A search calls this often, to deal with new commands."""
        while not self._arrived.empty():
            self._interrupt(self._arrived.get())
        return self.stopped or time.monotonic() >= self._deadline

    def stop_is_next(self) -> bool:
        """Whether the next command is `stop`, for work that nothing else may cut short."""
        while not self._arrived.empty():
            self._put_off.append(self._arrived.get())
        return bool(self._put_off) and self._put_off[0] == ["stop"]

    def wait_until_answer_is_due(self) -> None:
        """Block until an open-ended search is asked for its move."""
        while self._open_ended and not self.stopped:
            self._interrupt(self._arrived.get())

    def _interrupt(self, words: list[str]) -> None:
        command = words[0] if words else ""
        if command == "isready" and not self.stopped:
            self._say("readyok")
            return
        if command == "ponderhit" and self._open_ended and not self.stopped:
            self._open_ended, self.draw_offered = False, "draw" in words
            return
        # Even `stop` is kept, for the sake of any other search that is waiting its turn.
        self._put_off.append(words)
        if command == "stop" or (self._open_ended and command in ("go", "quit", "")):
            self.stopped = True
        elif command in ("quit", ""):
            grace = AFTER_QUIT if command else AFTER_END
            self._deadline = min(self._deadline, time.monotonic() + grace)

    def _listen(self, lines: Iterable[str], known: Collection[str]) -> None:
        for line in lines:
            if words := line.split():
                # UCI asks that unknown words before a command be skipped.
                start = next((n for n, word in enumerate(words) if word in known), 0)
                self._arrived.put(words[start:])
        self._arrived.put([])
