"""What a match needs of a player, be that a person at this screen, the bot or another engine.

No call waits. The match hands over a request or an offer, and the player writes its answer there,
at once or many steps later. An answer to one that the match has since dropped does no harm.
"""

from dataclasses import dataclass
from enum import Enum, auto

from game.engine.request import Limits
from game.language import Phrase
from game.rules import Game, Move, Side


@dataclass
class MoveRequest:
    """Asks the side to move for its move."""

    game: Game  # as that side sees it
    limits: Limits  # what the clocks allow
    move: Move | None = None  # the answer, which must be legal


class OfferKind(Enum):
    """What one side can ask the other to agree to."""

    DRAW = auto()
    TAKE_BACK = auto()


@dataclass
class Offer:
    """Asks one side to agree to a draw, or to let the other take a move back."""

    kind: OfferKind
    side: Side  # that is asked
    game: Game  # as that side sees it
    accepted: bool | None = None  # the answer

    def accept(self) -> None:
        self.accepted = True


class Player:
    """One seat of a match. A kind of player needs to define no more than `ask_for_move`."""

    name = ""  # what it calls itself, if that is not known until it has started
    failure: Phrase | None = None  # why no move will come
    thinks_afresh = False  # in a resumed game, so that its limit for the move starts again

    def ask_for_move(self, request: MoveRequest) -> None:
        """Its turn has come."""
        raise NotImplementedError

    def consider(self, offer: Offer) -> None:
        """The other side has made an offer. By default a take-back is allowed, and a draw not."""
        offer.accepted = offer.kind is OfferKind.TAKE_BACK

    def think(self, seconds: float) -> float:
        """Called at each step of its turn. Returns how many of the seconds its clock pays for."""
        return seconds

    def is_ready_for_reply(self) -> bool:
        """Called at each step of the other side's turn, whose move waits until this is true."""
        return True

    def cancel(self) -> None:
        """Moves have been taken back, so drop whatever was under way."""

    def close(self) -> None:
        """The match is over, or has been left. This may be called twice."""
