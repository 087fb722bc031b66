"""The one client for the bot and for any engine that the player owns. It never blocks."""

import os
import sys
import weakref
from pathlib import Path
from typing import Self

from game.bot.connection import Connection, Job, StallError
from game.bot.levels import LEVELS
from game.bot.process import Process
from game.bot.request import EngineError, Limits, Reply
from game.desktop import is_packaged
from game.language import Phrase
from game.rules import Game
from game.rules.moves import has_legal_move

ATTEMPTS = 3  # at one request, if our own engine's process dies
OWN_BUDGET = Limits()


class Engine:
    """Use `built_in` or `external` to make one; then `ask`, and `poll` until the reply comes."""

    def __init__(self, name: str, command: list[str], options: dict[str, int] | None) -> None:
        self._name = name
        self._command = command
        self._options = options  # None for an engine that is not ours
        self._connection: Connection | None = None
        self._job: Job | None = None
        self._time_spent = 0.0  # on the latest request, once that is answered

    @classmethod
    def built_in(
        cls, level: int = 8, seed: int | None = None, book: bool = True, name: str = ""
    ) -> Self:
        """The bot. With a seed, the same requests get the same replies. `name` is for messages."""
        if not 1 <= level <= len(LEVELS):
            raise ValueError(f"the level is from 1 to {len(LEVELS)}, not {level}")
        # The engine takes 0 to mean no seed.
        number = 0 if seed is None else seed % 0x7FFFFFFF + 1
        options = {"Level": level, "Seed": number, "Book": int(book)}
        # A packaged app is its own interpreter. Elsewhere, -P keeps any `game` in the current
        # folder from being imported instead of this one.
        arguments = ["--ucci"] if is_packaged() else ["-P", "-m", "game.bot"]
        return cls(name or str(LEVELS[level - 1].name), [sys.executable, *arguments], options)

    @classmethod
    def external(cls, path: str | os.PathLike[str]) -> Self:
        """Any UCI or UCCI engine. `path` must be one that the player chose."""
        program = Path(os.path.expanduser(path)).absolute()  # Path's own can raise
        return cls(program.name, [str(program)], None)

    @property
    def name(self) -> str:
        """The level's name, or the engine's own once it has given one."""
        return self._connection.name if self._connection else self._name

    @property
    def pid(self) -> int | None:
        return self._connection.process.pid if self._connection else None

    @property
    def time_spent(self) -> float:
        """Seconds of thought on the latest request so far. Starting up and stalling add none."""
        return self._job.time_spent if self._job else self._time_spent

    def ask(self, game: Game, limits: Limits = OWN_BUDGET) -> None:
        """Start thinking about `game`'s present position, and forget any earlier request."""
        self.cancel()
        self._time_spent = 0.0
        self._submit(Job(game.copy(), limits))

    def poll(self) -> Reply | None:
        """The reply, once, when it is ready. Raises EngineError if there will be none."""
        job = self._job
        if not job or not job.done.is_set():
            return None
        self._job, self._time_spent = None, job.time_spent
        if not job.error:
            return job.reply
        if self._connection and self._connection.failure:
            self.close()
            # A stall has kept the player waiting long enough already.
            stalled = isinstance(job.error, StallError)
            if self._options is not None and job.attempt < ATTEMPTS and not stalled:
                self._submit(Job(job.game, job.limits, job.attempt + 1))
                return None
        raise job.error

    def wait(self) -> Reply:
        """Block until the reply comes."""
        while self._job:
            self._job.done.wait()
            if reply := self.poll():
                return reply
        raise RuntimeError("nothing has been asked")

    def cancel(self) -> None:
        if self._job:
            self._job.cancelled = True
            self._job = None

    def close(self) -> None:
        """End the process. A later `ask` starts another."""
        self.cancel()
        if self._connection:
            self._name = self._connection.name
            self._close_connection()
            self._connection = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _submit(self, job: Job) -> None:
        if self._connection and self._connection.failure:
            self.close()
        self._job = job
        try:
            if not has_legal_move(job.game.position):
                raise EngineError(Phrase("There is no legal move in this position."))
            if job.limits.only and not set(job.limits.only) & set(job.game.legal_moves()):
                raise EngineError(Phrase("None of those moves is legal in this position."))
            if not self._connection:
                self._connection = Connection(self._start(), self._name, self._options)
                # Even an engine that nobody closes ends with its owner, or with the program.
                self._close_connection = weakref.finalize(self, self._connection.close)
            self._connection.submit(job)
        except EngineError as error:
            job.error = error
            job.done.set()

    def _start(self) -> Process:
        program = Path(self._command[0])
        try:
            if self._options is None:
                # Engines look for their own data files in the current folder.
                return Process(self._command, folder=str(program.parent))
            folders = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
            search_path = os.pathsep.join(filter(None, folders))
            return Process(self._command, env=os.environ | {"PYTHONPATH": search_path})
        except (OSError, ValueError) as error:
            if os.path.exists(program):  # noqa: PTH110 (Path's own can raise)
                message = Phrase("{path} is not a program that can be run.", path=str(program))
            else:
                message = Phrase("There is no engine at {path}.", path=str(program))
            raise EngineError(message) from error
