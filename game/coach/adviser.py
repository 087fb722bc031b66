"""The one owner of the engine behind hints, review, warnings and live analysis."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from game.bot import Engine, EngineError, Limits, Reply
from game.language import tr
from game.rules import Game

STOPGAP = Limits(movetime_ms=50, book=False)


@dataclass(eq=False)
class Question:
    game: Game
    limits: Limits
    reply: Reply | None = None
    error: EngineError | None = None


@dataclass(eq=False)
class LiveAnalysis:
    """A standing wish for the best lines in one position. They only ever get deeper."""

    game: Game
    count: int
    lines: tuple[Reply, ...] = ()
    stopgap: Question | None = None  # asked if it has no line while the engine is busy


class Adviser:
    """An engine takes one question at a time. This queues them, so that none cancels another.

    An inquiry has the engine whenever no question does.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: deque[Question] = deque()  # the engine is working on the first
        self._inquiry: LiveAnalysis | None = None  # the one that it is working on instead

    @property
    def name(self) -> str:
        return self._engine.name

    def ask(self, game: Game, limits: Limits) -> Question:
        question = Question(game.copy(), limits)
        self._queue.append(question)
        if len(self._queue) == 1:
            self._inquiry = None
            self._engine.ask(game, limits)
        return question

    def poll(self, question: Question) -> Reply | None:
        """The reply or the EngineError, once there is one.

        Any poll moves the queue on, so a job that is out of view holds up no other.
        """
        if self._queue:
            self._collect(self._queue[0])
        if question.error:
            raise question.error
        return question.reply

    def withdraw(self, question: Question) -> None:
        if self._queue and question is self._queue[0]:
            self._engine.cancel()
            self._go_on()
        elif question in self._queue:
            self._queue.remove(question)

    def pursue(self, inquiry: LiveAnalysis) -> None:
        """Call once a step to bring its lines up to date, until `drop`. Raises EngineError."""
        if self._queue:
            self._collect(self._queue[0])
            self._make_do(inquiry)
            return
        if inquiry is not self._inquiry:
            self._inquiry = inquiry
            self._engine.analyse(inquiry.game, inquiry.count)
        try:
            lines = self._engine.lines()
        except EngineError:
            self._inquiry = None
            raise
        # After an interruption the engine starts again from the first depth.
        if lines and (not inquiry.lines or lines[0].depth >= inquiry.lines[0].depth):
            inquiry.lines = lines

    def drop(self, inquiry: LiveAnalysis) -> None:
        if inquiry.stopgap:
            self.withdraw(inquiry.stopgap)
            inquiry.stopgap = None
        if inquiry is self._inquiry:
            self._inquiry = None
            self._engine.cancel()

    def wake(self) -> None:
        """Start the process ahead of need. If it fails, whoever next needs it is told."""
        if not self._queue and not self._inquiry:
            self._engine.analyse(Game())
            self._engine.cancel()

    def configure(self, options: Mapping[str, str]) -> None:
        self._engine.configure(options)

    def rest(self) -> None:
        """End the process, unless it is at work. The next question starts another."""
        if not self._queue and not self._inquiry:
            self._engine.close()

    def _make_do(self, inquiry: LiveAnalysis) -> None:
        """A review keeps the engine for many seconds, so queue one short question among its own."""
        if not inquiry.lines:
            inquiry.stopgap = inquiry.stopgap or self.ask(inquiry.game, STOPGAP)
            inquiry.lines = (inquiry.stopgap.reply,) if inquiry.stopgap.reply else ()

    def _collect(self, question: Question) -> None:
        try:
            question.reply = self._engine.poll()
        except EngineError as error:
            question.error = error
        if question.reply or question.error:
            self._go_on()

    def _go_on(self) -> None:
        self._queue.popleft()
        if self._queue:
            self._engine.ask(self._queue[0].game, self._queue[0].limits)


class Advisers:
    """One adviser for each engine that has been called on, shared by the whole game."""

    def __init__(self) -> None:
        self._built_in: dict[str, Adviser] = {}  # by its name, which follows the language
        self._external: dict[str, Adviser] = {}

    def built_in(self) -> Adviser:
        name = tr("The coach")
        return self._built_in.setdefault(name, Adviser(Engine.built_in(name=name)))

    def external(self, path: str, options: Mapping[str, str]) -> Adviser:
        """The options hold from its next search, for everyone who has this adviser."""
        adviser = self._external.setdefault(path, Adviser(Engine.external(path)))
        adviser.configure(options)
        return adviser

    def rest(self) -> None:
        for adviser in (*self._built_in.values(), *self._external.values()):
            adviser.rest()
