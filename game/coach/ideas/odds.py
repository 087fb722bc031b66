"""What a face-down piece may be, in numbers and in words. Only the viewer's pool is consulted."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from game.coach.ideas.idea import listed
from game.language import Phrase
from game.rules import Kind, Move, Piece, Position, Side
from game.rules.values import face_down_value, kind_value


class Odds(NamedTuple):
    """Some of the pieces that the mover's face-down piece may be, out of all that it may be."""

    pieces: list[Piece]  # one for each chance, the most valuable first
    total: int

    @classmethod
    def of(cls, position: Position, kinds: Container[Kind]) -> "Odds":
        """The odds that the mover turns up one of `kinds`."""
        pool = position.pool_of(position.turn)
        pieces = sorted(piece for piece in pool if piece.kind in kinds)
        return cls(sorted(pieces, key=lambda each: -kind_value(position, each.kind)), len(pool))

    @classmethod
    def of_outcomes(cls, position: Position, moves: Iterable[Move]) -> "Odds":
        """The odds that a move has one of these outcomes."""
        return cls.of(position, {move.revealed[0].kind for move in moves})

    @property
    def is_certain(self) -> bool:
        return len(self.pieces) == self.total

    @property
    def in_words(self) -> Phrase:
        return Phrase("{count} in {total}", count=len(self.pieces), total=self.total)

    @property
    def kinds(self) -> Phrase:
        """As in "a chariot, a cannon or an advisor"."""
        return listed(map(one, dict.fromkeys(self.pieces)), Phrase("{first} or {second}"))


def one(piece: Piece) -> Phrase:
    """A face-up piece with its indefinite article."""
    if piece.kind in (Kind.ADVISOR, Kind.ELEPHANT):
        return Phrase("an {piece}", piece=piece)
    return Phrase("a {piece}", piece=piece)


def average_worth(position: Position, side: Side) -> Phrase:
    """The sentence on what each of `side`'s face-down pieces is worth."""
    return Phrase(
        "A face-down piece of {side}’s is worth {worth} on average.",
        side=side,
        worth=f"{round(face_down_value(position, side), 1):g}",
    )
