"""The two sides and their seven kinds of piece."""

from enum import StrEnum
from typing import NamedTuple


class Side(StrEnum):
    RED = "red"
    BLACK = "black"

    @property
    def opponent(self) -> "Side":
        return _OPPONENT[self]


_OPPONENT = {Side.RED: Side.BLACK, Side.BLACK: Side.RED}


class Kind(StrEnum):
    GENERAL = "general"
    ADVISOR = "advisor"
    ELEPHANT = "elephant"
    HORSE = "horse"
    CHARIOT = "chariot"
    CANNON = "cannon"
    SOLDIER = "soldier"


class Piece(NamedTuple):
    side: Side
    kind: Kind


FULL_SET = dict.fromkeys(Kind, 2) | {Kind.GENERAL: 1, Kind.SOLDIER: 5}

# The kinds that can cross the river.
ATTACKERS = frozenset({Kind.CHARIOT, Kind.HORSE, Kind.CANNON, Kind.SOLDIER})
