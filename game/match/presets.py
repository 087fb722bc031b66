"""The clocks and the traditional handicaps on offer."""

from typing import NamedTuple

from game.language import Phrase
from game.profile.games.setup import TimeControl
from game.rules import START_FEN, Kind

TIME_CONTROLS = (
    TimeControl(3 * 60, 2),
    TimeControl(5 * 60, 3),
    TimeControl(10 * 60, 5),
    TimeControl(20 * 60, 10),
)
# A clock turns red and ticks from here down.
LOW_TIME = 20  # seconds
LOW_MOVE_TIME = 10  # seconds, or the last third of a short limit


class Handicap(NamedTuple):
    """A start with pieces missing. By tradition the giver is Red, and gives from the left."""

    name: Phrase
    back_rank: str
    given: tuple[Kind, ...] = ()

    @property
    def fen(self) -> str:
        return START_FEN.replace("RNBAKABNR", self.back_rank)


CHARIOT_HANDICAP = Handicap(Phrase("A chariot"), "1NBAKABNR", (Kind.CHARIOT,))
HANDICAPS = (
    Handicap(Phrase("No handicap"), "RNBAKABNR"),
    Handicap(Phrase("A horse"), "R1BAKABNR", (Kind.HORSE,)),
    Handicap(Phrase("Two horses"), "R1BAKAB1R", (Kind.HORSE, Kind.HORSE)),
    CHARIOT_HANDICAP,
)
