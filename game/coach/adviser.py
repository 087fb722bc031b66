"""The one owner of the engine behind hints, review and warnings."""

from collections import deque
from dataclasses import dataclass

from game.bot import Engine, EngineError, Limits, Reply
from game.language import tr
from game.rules import Game


@dataclass(eq=False)
class Question:
    game: Game
    limits: Limits
    reply: Reply | None = None
    error: EngineError | None = None


class Adviser:
    """An engine takes one question at a time. This queues them, so that none cancels another."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._queue: deque[Question] = deque()  # the engine is working on the first

    @property
    def name(self) -> str:
        return self._engine.name

    def ask(self, game: Game, limits: Limits) -> Question:
        question = Question(game.copy(), limits)
        self._queue.append(question)
        if len(self._queue) == 1:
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

    def rest(self) -> None:
        """End the process, unless a question is open. The next question starts another."""
        if not self._queue:
            self._engine.close()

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

    def external(self, path: str) -> Adviser:
        return self._external.setdefault(path, Adviser(Engine.external(path)))

    def rest(self) -> None:
        for adviser in (*self._built_in.values(), *self._external.values()):
            adviser.rest()
