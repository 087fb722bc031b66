"""Work that waits on an engine without blocking the screen.

A job is written as a generator that yields wherever it could wait. A poll runs it until it needs
the adviser's answer or has had its share of the frame.
"""

import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Generator
from dataclasses import replace
from typing import NamedTuple, TypeAlias, TypeVar

from game.bot.search.scores import score_of
from game.coach.adviser import Adviser, Question
from game.coach.tablebase_advice import best_line, likely_move, sure_moves
from game.engine.request import MATE, MATE_BOUND, Limits, Reply, mate_score
from game.rules import Game, Move, Outcome, Side

T = TypeVar("T")
Steps: TypeAlias = Generator[None, None, T]

SLICE = 0.0008  # seconds, after which a poll starts no further step
_EXACT_PLIES = 7
LIKELY_WIN = 2_000  # the score of a table's win that is not certain, and so is no mate


def run_through(steps: Steps[T]) -> T:
    """The result of brief steps that ask no engine."""
    try:
        while True:
            next(steps)
    except StopIteration as stop:
        result: T = stop.value
        return result


class ScoredLine(NamedTuple):
    """A line of play, and its worth to the side that starts it in hundredths of a soldier."""

    score: int
    line: tuple[Move, ...]

    @classmethod
    def from_reply(cls, reply: Reply) -> "ScoredLine":
        line = tuple(reply.line) if reply.line and reply.line[0] == reply.move else (reply.move,)
        return cls(mate_score(reply.mate) if reply.mate else reply.score, line)

    @classmethod
    def from_outcome(cls, outcome: Outcome, mover: Side) -> "ScoredLine":
        """The score of a game that is over, with no line."""
        return cls(0 if not outcome.winner else MATE if outcome.winner is mover else -MATE, ())

    @property
    def is_mated(self) -> bool:
        """Whether the side that starts the line is mated by force."""
        return self.score <= -MATE_BOUND

    def before(self, move: Move) -> "ScoredLine":
        """The same opinion from one ply earlier, where the other side plays `move`."""
        score = -self.score
        if abs(score) >= MATE_BOUND:  # the mate is one ply further off
            score -= 1 if score > 0 else -1
        return ScoredLine(score, (move, *self.line))


def exact_opinion(
    game: Game, only: Collection[Move] = (), plies: int = _EXACT_PLIES
) -> Steps[ScoredLine | None]:
    """The best line, or the best that starts with one of `only`, if the tables make it certain."""
    for move, result in (yield from sure_moves(game, 1, only)).items():
        line = yield from best_line(game, move, plies)
        return ScoredLine(score_of(result, game.position.turn), line)
    return None


class Job(ABC):
    """The base of work that is polled each step. A subclass writes it as `_run`."""

    def __init__(self, adviser: Adviser) -> None:
        self.adviser = adviser
        self._steps: Steps[None] | None = self._run()
        self._question: Question | None = None

    @abstractmethod
    def _run(self) -> Steps[None]:
        """The work itself. None of it runs before the first poll."""

    @property
    def done(self) -> bool:
        """Whether the job has finished, been cancelled or lost its engine."""
        return self._steps is None

    def cancel(self) -> None:
        """Stop the work, and withdraw any question that it is waiting on."""
        self._steps = None
        if self._question:
            self.adviser.withdraw(self._question)
            self._question = None

    def _advance(self) -> None:
        if self._steps is None:
            return
        steps, self._steps = self._steps, None  # an EngineError leaves the job done
        deadline = time.perf_counter() + SLICE
        for _ in steps:
            if self._question or time.perf_counter() > deadline:
                self._steps = steps
                return

    def _ask(self, game: Game, limits: Limits) -> Steps[Reply]:
        """The engine's reply for a position in which there is a legal move."""
        question = self._question = self.adviser.ask(game, replace(limits, book=False))
        yield
        while not (reply := self.adviser.poll(question)):
            yield
        self._question = None
        return reply

    def _search(self, game: Game, limits: Limits) -> Steps[ScoredLine | None]:
        """The tables' opinion, or else the engine's. None if that is a move without a score."""
        if exact := (yield from exact_opinion(game, limits.only)):
            return exact
        if likely := likely_move(game, limits.only):
            move, winner = likely
            return ScoredLine(LIKELY_WIN if winner is game.position.turn else -LIKELY_WIN, (move,))
        reply = yield from self._ask(game, limits)
        return ScoredLine.from_reply(reply) if reply.scored else None

    def _assess(self, game: Game, limits: Limits) -> Steps[ScoredLine | None]:
        """The rules' verdict if the game is over, and otherwise the engine's opinion."""
        if outcome := game.outcome():
            return ScoredLine.from_outcome(outcome, game.position.turn)
        return (yield from self._search(game, limits))

    def _assess_move(self, game: Game, move: Move, limits: Limits) -> Steps[ScoredLine | None]:
        """Searches the position after `move`, since not every engine obeys `only`."""
        answer = yield from self._assess(game.after(move), limits)
        return answer.before(move) if answer else None
