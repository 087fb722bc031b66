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
