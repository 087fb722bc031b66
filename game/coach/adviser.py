"""The one owner of the engine behind hints, review, warnings and live analysis."""

from collections import deque
from collections.abc import Mapping
from dataclasses import dataclass

from game.bot import Engine, EngineError, Limits, Reply
from game.language import tr
from game.rules import Game
from game.system.tasks import Task

STOPGAP = Limits(movetime_ms=50, book=False)


class Question(Task[Reply]):
    """A request that waits in an adviser's queue. It ends with a reply or an EngineError."""

    def __init__(self, adviser: "Adviser", game: Game, limits: Limits) -> None:
        super().__init__()
        self.game, self.limits = game.copy(), limits
        self._adviser = adviser

    def poll(self) -> bool:
        """Any poll moves the queue on, so a question from a covered screen holds up no other."""
        self._adviser.collect()
        return self.done()

    def cancel(self) -> bool:
        if not self.done():
            self._adviser.withdraw(self)
        return super().cancel()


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
        self._may_rest = False  # `rest` was called, and no work has been given since

    @property
    def name(self) -> str:
        return self._engine.name

    def ask(self, game: Game, limits: Limits) -> Question:
        """Queue a question about `game`, which must have a legal move."""
        question, self._may_rest = Question(self, game, limits), False
        self._queue.append(question)
        if len(self._queue) == 1:
            self._analysis = None
            self._engine.ask(game, limits)
        return question

    def collect(self) -> None:
        """If the engine has answered, settle its question and give it the next."""
        if not self._queue:
            return
        try:
            if not (reply := self._engine.poll()):
                return
            self._queue[0].set_result(reply)
        except EngineError as error:
            self._queue[0].set_exception(error)
        self._go_on()

    def withdraw(self, question: Question) -> None:
        """Take a question that is being cancelled out of the queue."""
        if question is self._queue[0]:
            self._engine.cancel()
            self._go_on()
        else:
            self._queue.remove(question)
        self._rest_if_idle()

    def pursue(self, analysis: LiveAnalysis) -> None:
        """Bring an analysis up to date. Call it once a step until `drop`. Raises EngineError."""
        if self._queue:
            self.collect()
            self._ask_stopgap(analysis)
            return
        if analysis is not self._analysis:
            self._analysis, self._may_rest = analysis, False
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
            analysis.stopgap.cancel()
            analysis.stopgap = None
        if analysis is self._analysis:
            self._analysis = None
            self._engine.cancel()
            self._rest_if_idle()

    def wake(self) -> None:
        """Start the process ahead of need. If it fails, whoever next needs it is told."""
        if not self._queue and not self._analysis:
            self._engine.analyse(Game())
            self._engine.cancel()

    def configure(self, options: Mapping[str, str]) -> None:
        """Set an outside engine's own options, from its next search."""
        self._engine.configure(options)

    def rest(self) -> None:
        """End the process, now or as the work in hand is cancelled. The next question starts one.

        So the parts of a screen may call this, and cancel their work, in any order.
        """
        self._may_rest = True
        self._rest_if_idle()

    def _rest_if_idle(self) -> None:
        if self._may_rest and not self._queue and not self._analysis:
            self._engine.close()

    def _ask_stopgap(self, analysis: LiveAnalysis) -> None:
        """A review keeps the engine for many seconds, so queue one short question among its own."""
        if not analysis.lines:
            stopgap = analysis.stopgap = analysis.stopgap or self.ask(analysis.game, STOPGAP)
            if stopgap.done() and not stopgap.exception():
                analysis.lines = (stopgap.result(),)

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
        """End the process of each adviser, once it is idle."""
        for adviser in (*self._built_in.values(), *self._external.values()):
            adviser.rest()
