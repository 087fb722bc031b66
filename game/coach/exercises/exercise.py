"""What lessons, puzzles, second tries and drills are: a position in which to find a move."""

from abc import ABC, abstractmethod
from typing import Any, NamedTuple

from game.language import Phrase
from game.rules import Move, Position, Side
from game.rules.points import Point
from game.system.tasks import Task


class Feedback(NamedTuple):
    """What an exercise says of a move that was tried.

    `reply` answers the move. It has been played if the move was accepted, and not otherwise.
    """

    accepted: bool
    message: Phrase | None = None
    reply: Move | None = None
    detail: Phrase | None = None
    reward: bool = False  # a star is collected, or a step or a problem is done
    sequel: tuple[Move, ...] = ()  # what would follow the reply to a wrong move
    points: tuple[Point, ...] = ()  # the pieces that the message speaks of, after the move
    near: bool = False  # a move that wins too, though it is not the best
    better: Move | None = None  # to be named, in place of the move that was played
    played: Move | None = None  # in Jieqi, the accepted move with what it revealed


class Exercise(ABC):
    """A position in which the learner must find a move.

    A move that is not accepted leaves the position as it was.
    """

    position: Position
    side: Side  # the learner's
    work: Task[Any] | None = None  # the latest task: its setting up, or the judging of a move

    @property
    @abstractmethod
    def wants_move(self) -> bool:
        """Whether a move is awaited: not once it is over, or while one is being judged."""

    @abstractmethod
    def attempt(self, move: Move) -> Feedback | Task[Feedback]:
        """Judge `move`: at once, or else as a task, which may end in an EngineError."""

    @abstractmethod
    def hint(self) -> Move | None:
        """A right move, if one is awaited. Asking for it counts against the learner."""

    @property
    def is_busy(self) -> bool:
        """Whether its `work` is still under way."""
        return self.work is not None and not self.work.done()

    def close(self) -> None:
        """Stop any work that is under way, as the learner has left."""
        if self.work:
            self.work.cancel()


class IdlePosition(Exercise):
    """A position that asks for no move, to show between exercises."""

    def __init__(self, position: Position, side: Side) -> None:
        self.position, self.side = position, side

    @property
    def wants_move(self) -> bool:
        return False

    def attempt(self, move: Move) -> Feedback:
        return Feedback(False)

    def hint(self) -> None:
        return None
