"""What lessons, puzzles, second tries and drills are: a position in which to find a move."""

from abc import ABC, abstractmethod
from typing import NamedTuple

from game.language import Phrase
from game.rules import Move, Position, Side
from game.rules.points import Point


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


class Exercise(ABC):
    """A position in which the learner must find a move.

    A move that is not accepted leaves the position as it was.
    """

    position: Position
    side: Side  # the learner's

    @property
    @abstractmethod
    def wants_move(self) -> bool:
        """Whether a move is awaited: not once it is over, or while one is being judged."""

    @abstractmethod
    def attempt(self, move: Move) -> Feedback | None:
        """Judge `move`. Gives None if an engine must, and `poll` then brings the feedback."""

    @abstractmethod
    def hint(self) -> Move | None: ...

    def prepare(self) -> bool:
        """Work a little at setting itself up. True once, as `position` becomes the real one."""
        return False

    def poll(self) -> Feedback | None:
        """Feedback that was not ready at once. Raises EngineError if there will be none."""
        return None

    def close(self) -> None:  # noqa: B027 (most have nothing under way)
        """Stop any work that is under way, as the learner has left."""


class Interlude(Exercise):
    """A position to look at, between exercises."""

    def __init__(self, position: Position, side: Side) -> None:
        self.position, self.side = position, side

    @property
    def wants_move(self) -> bool:
        return False

    def attempt(self, move: Move) -> Feedback:
        return Feedback(False)

    def hint(self) -> None:
        return None
