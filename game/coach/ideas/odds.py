"""What a face-down piece may be, in numbers and in words. Only the viewer's pool is consulted."""

from collections.abc import Container, Iterable
from typing import NamedTuple

from game.coach.ideas.idea import listed
from game.language import Phrase
from game.rules import Kind, Move, Piece, Position, Side
from game.rules.values import face_down_value, kind_value

MOST_LISTED = 3  # kinds; if there are more, the others are fewer


class Odds(NamedTuple):
    """Some of the pieces that the mover's face-down piece may be, out of all that it may be."""

    pieces: list[Piece]  # one for each chance, the most valuable first
    others: list[Piece]  # the rest of the pool

    @classmethod
    def of(cls, position: Position, kinds: Container[Kind]) -> "Odds":
        """The odds that the mover turns up one of `kinds`."""
        pool = position.pool_of(position.turn)
        pool.sort(key=lambda piece: (-kind_value(position, piece.kind), piece))
        pieces = [piece for piece in pool if piece.kind in kinds]
        return cls(pieces, [piece for piece in pool if piece not in pieces])

    @classmethod
    def of_outcomes(cls, position: Position, moves: Iterable[Move]) -> "Odds":
        """The odds that a move has one of these outcomes."""
        return cls.of(position, {move.revealed[0].kind for move in moves})

    @property
    def is_certain(self) -> bool:
        return not self.others

    @property
    def share(self) -> float:
        return len(self.pieces) / (len(self.pieces) + len(self.others))

    @property
    def in_words(self) -> Phrase:
        count = len(self.pieces)
        return Phrase("{count} in {total}", count=count, total=count + len(self.others))

    @property
    def kinds(self) -> Phrase:
        """As in "a chariot, a cannon or an advisor", or "anything but a soldier"."""
        if self.others and len(set(self.pieces)) > MOST_LISTED:
            return Phrase("anything but {kinds}", kinds=Odds(self.others, []).kinds)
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
