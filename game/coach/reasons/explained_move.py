"""A move that is to be explained, and the facts that several reasons ask about."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from game.coach.assess import ScoredLine
from game.coach.ideas.mate_threats import MateThreat, mate_threat
from game.coach.ideas.material import (
    SOON,
    captures_in,
    cheapest_capture,
    exchange,
    hanging,
    piece_on,
)
from game.rules import Game, Move, Piece, Position, Side
from game.rules.points import Point
from game.system.tasks import Steps


@dataclass(frozen=True)
class ExplainedMove:
    """The first move of an engine's line. The score is its side's."""

    game: Game
    score: int
    line: tuple[Move, ...]
    mate_faced: MateThreat | None  # what the opponent threatened before the move
    mate_left: MateThreat | None  # and what it has after
    mate_made: MateThreat | None  # what the move threatens

    @classmethod
    def of(cls, game: Game, opinion: ScoredLine) -> Steps[Self]:
        side, after = game.position.turn, game.position.after(opinion.line[0])
        faced = yield from mate_threat(game.position, side.opponent)
        left = yield from mate_threat(after, side.opponent)
        made = yield from mate_threat(after, side)
        return cls(game, *opinion, faced, left, made)

    @property
    def position(self) -> Position:
        return self.game.position

    @property
    def side(self) -> Side:
        return self.position.turn

    @property
    def move(self) -> Move:
        return self.line[0]

    @property
    def answer(self) -> Move | None:
        """The reply that the engine expects."""
        return self.line[1] if len(self.line) > 1 else None

    @property
    def piece(self) -> Piece:
        return piece_on(self.position, self.move.origin)

    @property
    def victim(self) -> Piece | None:
        return self.position.board[self.move.target]

    @cached_property
    def after(self) -> Position:
        return self.position.after(self.move)

    @cached_property
    def in_danger(self) -> set[Point]:
        """The mover's pieces that could be taken at a profit after the move."""
        return hanging(self.after, self.side)

    @cached_property
    def falling(self) -> set[Point]:
        """The pieces of both sides that the line soon takes, by where they stand before it."""
        return {each.start for each in captures_in(self.position, self.line[: SOON + 2])}

    @property
    def is_lost(self) -> bool:
        return ScoredLine(self.score, self.line).is_lost

    @property
    def is_taken(self) -> bool:
        """Whether the engine's answer takes the piece that has moved."""
        return self.answer is not None and self.answer.target == self.move.target

    @property
    def is_sound(self) -> bool:
        """Whether the piece stays where it lands, so that its place there is worth praising."""
        capture = cheapest_capture(self.after, self.move.target)
        return not self.is_taken and not (capture and exchange(self.after, capture) >= 0)

    def before_the_move(self, point: Point) -> Point:
        """Where the piece that is on `point` after the move stood before it."""
        return self.move.origin if point == self.move.target else point
