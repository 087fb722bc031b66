"""The two sides and their seven kinds of piece."""

from enum import StrEnum
from typing import NamedTuple


class Side(StrEnum):
    """One of the two players. Red begins, from rank 0."""

    RED = "red"
    BLACK = "black"

    @property
    def opponent(self) -> "Side":
        """The other side."""
        return _OPPONENT[self]


_OPPONENT = {Side.RED: Side.BLACK, Side.BLACK: Side.RED}


class Kind(StrEnum):
    """What a piece is. One name serves both sides, though their characters may differ."""

    GENERAL = "general"
    ADVISOR = "advisor"
    ELEPHANT = "elephant"
    HORSE = "horse"
    CHARIOT = "chariot"
    CANNON = "cannon"
    SOLDIER = "soldier"


class Piece(NamedTuple):
    """A side and a kind. It has no identity: Red's two horses are equal."""

    side: Side
    kind: Kind

    @property
    def is_face_down(self) -> bool:
        """Whether it is a `FaceDownPiece`."""
        return False


class FaceDownPiece(Piece):
    """A piece of Jieqi that has not been turned. It equals no piece that is face up.

    Its `kind` is how it moves: as the piece that belongs on its point. What it will turn out to be
    is in no position, so no position can give that away.
    """

    __slots__ = ()

    @property
    def is_face_down(self) -> bool:
        return True

    def __eq__(self, other: object) -> bool:
        return type(other) is FaceDownPiece and tuple.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return not self == other

    __hash__ = Piece.__hash__


# As FEN writes the pieces that are face up. Capitals are Red's.
LETTERS = {
    Piece(side, kind): letter.upper() if side is Side.RED else letter
    for side in Side
    for kind, letter in zip(Kind, "kabnrcp", strict=True)
}
PIECES = {letter: piece for piece, letter in LETTERS.items()}
PIECES |= {alias: PIECES[usual] for alias, usual in zip("HhEe", "NnBb", strict=True)}
