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
    """A request for one reply, which waits in an adviser's queue."""

    game: Game
    limits: Limits
    reply: Reply | None = None
    error: EngineError | None = None


@dataclass(eq=False)
class LiveAnalysis:
    """An analysis of one position that goes on until it is dropped. Its lines only deepen."""

    game: Game
    count: int
    lines: tuple[Reply, ...] = ()
    stopgap: Question | None = None  # asked if it has no line while the engine is busy


class Adviser:
    """Shares one engine: it queues the questions, so that none cancels another.

    A live analysis has the engine whenever no question does.
    """

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: deque[Question] = deque()  # the engine is working on the first
        self._analysis: LiveAnalysis | None = None  # the one that it is working on instead

    @property
    def name(self) -> str:
        return self._engine.name

    def ask(self, game: Game, limits: Limits) -> Question:
        """Queue a question about `game`. `poll` gives its reply."""
        question = Question(game.copy(), limits)
        self._queue.append(question)
        if len(self._queue) == 1:
            self._analysis = None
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
        """Drop a question, whether it is waiting or under way."""
        if self._queue and question is self._queue[0]:
            self._engine.cancel()
            self._go_on()
        elif question in self._queue:
            self._queue.remove(question)

    def pursue(self, analysis: LiveAnalysis) -> None:
        """Bring an analysis up to date. Call it once a step until `drop`. Raises EngineError."""
        if self._queue:
            self._collect(self._queue[0])
            self._ask_stopgap(analysis)
            return
        if analysis is not self._analysis:
            self._analysis = analysis
            self._engine.analyse(analysis.game, analysis.count)
        try:
            lines = self._engine.lines()
        except EngineError:
            self._analysis = None
            raise
        # After an interruption the engine starts again from the first depth.
        if lines and (not analysis.lines or lines[0].depth >= analysis.lines[0].depth):
            analysis.lines = lines

    def drop(self, analysis: LiveAnalysis) -> None:
        """End an analysis."""
        if analysis.stopgap:
            self.withdraw(analysis.stopgap)
            analysis.stopgap = None
        if analysis is self._analysis:
            self._analysis = None
            self._engine.cancel()

    def wake(self) -> None:
        """Start the process ahead of need. If it fails, whoever next needs it is told."""
        if not self._queue and not self._analysis:
            self._engine.analyse(Game())
            self._engine.cancel()

    def configure(self, options: Mapping[str, str]) -> None:
        """Set an outside engine's own options, from its next search."""
        self._engine.configure(options)

    def rest(self) -> None:
        """End the process, unless it is at work. The next question starts another."""
        if not self._queue and not self._analysis:
            self._engine.close()

    def _ask_stopgap(self, analysis: LiveAnalysis) -> None:
        """A review keeps the engine for many seconds, so queue one short question among its own."""
        if not analysis.lines:
            analysis.stopgap = analysis.stopgap or self.ask(analysis.game, STOPGAP)
            analysis.lines = (analysis.stopgap.reply,) if analysis.stopgap.reply else ()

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
        """The adviser whose engine is the bot."""
        name = tr("The coach")
        return self._built_in.setdefault(name, Adviser(Engine.built_in(name=name)))

    def external(self, path: str, options: Mapping[str, str]) -> Adviser:
        """The adviser of the engine at `path`. The options hold for all who share it."""
        adviser = self._external.setdefault(path, Adviser(Engine.external(path)))
        adviser.configure(options)
        return adviser

    def rest(self) -> None:
        """End the process of each adviser that is idle."""
        for adviser in (*self._built_in.values(), *self._external.values()):
            adviser.rest()
