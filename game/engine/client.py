"""The one client for the bot and for any engine that the player owns. It never blocks."""

import os
import weakref
from collections.abc import Mapping
from pathlib import Path
from typing import Self

from game.engine.analysis_lines import AnalysisLines
from game.engine.connection import Connection, Request, StallError
from game.engine.options import Option
from game.engine.process import Process
from game.engine.request import EngineError, Limits, Reply
from game.language import Phrase
from game.rules import Game
from game.rules.moves import has_legal_move
from game.rules.ruleset import STANDARD
from game.system.paths import PACKAGE

ATTEMPTS = 3  # at one request, if our own engine's process dies
OWN_BUDGET = Limits()


class Client:
    """An engine in a child process, which is asked for a move or for an analysis.

    `ask`, and then `poll` until the reply comes. The first question starts the process.
    """

    def __init__(self, name: str, command: list[str], bot_options: dict[str, int] | None) -> None:
        self._name = name
        self._command = command
        self._bot_options = bot_options  # None for an outside engine
        self._chosen: dict[str, str] = {}
        self._connection: Connection | None = None
        self._request: Request | None = None
        self._time_spent = 0.0  # on the latest request, once that is answered

    @classmethod
    def external(cls, path: str | os.PathLike[str]) -> Self:
        """Any UCI or UCCI engine. `path` is run, so it must be one that the player chose.

        A bad path raises nothing here: `poll` or `wait` reports it. They also raise EngineError
        for a game with changed rules, which only the bot can play.
        """
        program = Path(os.path.expanduser(path)).absolute()  # Path's own can raise
        return cls(program.name, [str(program)], None)

    @property
    def name(self) -> str:
        """The level's name, or the engine's own once it has given one."""
        return self._connection.name if self._connection else self._name

    @property
    def pid(self) -> int | None:
        """The id of the child process; None before the first `ask` and after `close`."""
        return self._connection.process.pid if self._connection else None

    @property
    def time_spent(self) -> float:
        """Seconds of thought on the latest request so far. Starting up and stalling add none."""
        return self._request.time_spent if self._request else self._time_spent

    def configure(self, options: Mapping[str, str]) -> None:
        """Give an outside engine these values for its own options, and the rest their defaults.

        A change starts it afresh at the next request, which fails if a value is out of range.
        Names that it does not declare, or that the client must control, are passed over.
        """
        self._chosen = {name: str(value) for name, value in options.items()}

    def ask(self, game: Game, limits: Limits = OWN_BUDGET) -> None:
        """Start thinking about `game`'s present position, and forget any earlier request."""
        self.cancel()
        self._time_spent = 0.0
        self._submit(Request(game.copy(), limits))

    def poll(self) -> Reply | None:
        """The reply, once, when it is ready; else None. Raises EngineError if none will come."""
        request = self._request
        if not request or request.analysis or not request.done.is_set():
            return None
        self._request, self._time_spent = None, request.time_spent
        if request.error:
            self._try_again(request, request.error)
            return None
        return request.reply

    def wait(self) -> Reply:
        """Block until the reply comes. Raises EngineError, or RuntimeError if none is awaited."""
        while self._request and not self._request.analysis:
            self._request.done.wait()
            if reply := self.poll():
                return reply
        raise RuntimeError("nothing has been asked")

    def analyse(self, game: Game, lines: int = 1) -> None:
        """Start looking for that many best `lines`, until `cancel` or another request."""
        if lines < 1:
            raise ValueError(f"lines must be at least 1, not {lines}")
        self.cancel()
        self._submit(Request(game.copy(), Limits(book=False), AnalysisLines(lines)))

    def lines(self) -> tuple[Reply, ...]:
        """The analysis so far, the best line first. Raises EngineError, once, if it has failed.

        There are fewer than were asked for at first, with few moves, or without `MultiPV`.
        """
        request = self._request
        if not request or not request.analysis:
            return ()
        if request.done.is_set() and request.error:
            self._try_again(request, request.error)
        return request.analysis.lines

    def cancel(self) -> None:
        """Drop the present request, if any. Its reply never comes, and the process lives on."""
        if self._request:
            self._request.cancelled = True
            self._request = None

    def close(self) -> None:
        """End the process, as leaving a `with` block does. A later `ask` starts another."""
        self.cancel()
        if self._connection:
            self._name = self._connection.name
            self._close_connection()
            self._connection = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _try_again(self, request: Request, error: EngineError) -> None:
        """Restart our own engine if it has died. Any other failure is raised."""
        self._request = None
        if self._connection and self._connection.failure:
            self.close()
            # A stall has kept the player waiting long enough already.
            stalled = isinstance(error, StallError)
            if self._bot_options is not None and request.attempt < ATTEMPTS and not stalled:
                attempt = request.attempt + 1
                self._submit(Request(request.game, request.limits, request.analysis, attempt))
                return
        raise error

    def _submit(self, request: Request) -> None:
        if (running := self._connection) and (running.failure or running.chosen != self._chosen):
            self.close()
        self._request = request
        try:
            if self._bot_options is None and request.game.rules != STANDARD:
                raise EngineError(Phrase("{name} knows only the standard rules.", name=self.name))
            if not has_legal_move(request.game.position):
                raise EngineError(Phrase("There is no legal move in this position."))
            only = set(request.limits.only)
            if only and only.isdisjoint(request.game.legal_moves()):
                raise EngineError(Phrase("None of those moves is legal in this position."))
            if not self._connection:
                self._connection = Connection(
                    self._start(), self._name, self._bot_options, self._chosen
                )
                # Even an engine that nobody closes ends with its owner, or with the program.
                self._close_connection = weakref.finalize(self, self._connection.close)
            self._connection.submit(request)
        except EngineError as error:
            request.error = error
            request.done.set()

    def _start(self) -> Process:
        program = Path(self._command[0])
        try:
            if self._bot_options is None:
                # Engines look for their own data files in the current folder.
                return Process(self._command, folder=str(program.parent))
            folders = [str(PACKAGE.parent), os.environ.get("PYTHONPATH", "")]
            search_path = os.pathsep.join(filter(None, folders))
            return Process(self._command, env=os.environ | {"PYTHONPATH": search_path})
        except (OSError, ValueError) as error:
            if os.path.exists(program):  # noqa: PTH110 (Path's own can raise)
                message = Phrase("{path} is not a program that can be run.", path=str(program))
            else:
                message = Phrase("There is no engine at {path}.", path=str(program))
            raise EngineError(message) from error


class EngineProbe(Client):
    """A client for trying an engine: what options it has, and whether it runs with some values.

    `begin`, and then `poll` for the engine's move or its failure.
    """

    _declared: list[Option] | None = None  # by a process that has since ended

    def begin(self) -> None:
        """Start the engine, by asking it for a move."""
        self.ask(Game(), Limits(depth=1))

    def options(self) -> list[Option] | None:
        """The options that a player may set, or None until they are declared.

        They come ahead of any search, so even an engine that lacks its network file gives them.
        """
        declared = self._connection.declared if self._connection else self._declared
        return None if declared is None else [each for each in declared if each.is_for_player]

    def close(self) -> None:
        self._declared = self.options()
        super().close()
