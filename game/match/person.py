"""The player who sits at this screen: their moves, a move made ahead, and the coach's warning."""

from collections.abc import Callable

from game.coach.adviser import Adviser
from game.coach.explain import Explanation
from game.coach.safety_check import MoveWarning, find_danger
from game.engine.request import EngineError
from game.language import Phrase
from game.match.player import MoveRequest, Offer, OfferKind, Player
from game.rules import Move, Outcome, Position, Side
from game.rules.history import loses_at_once
from game.rules.moves import legal_moves
from game.rules.refusal import Cause, Refusal, why_illegal
from game.system.tasks import SlicedTask, Task

# Why a move made ahead may be illegal now, and yet legal after the opponent's move.
_MAY_PASS = (Cause.OWN_PIECE, Cause.INTO_CHECK, Cause.STILL_IN_CHECK, Cause.FLYING_GENERAL)


class Person(Player):
    """Answers with what a screen passes on from the mouse and the keys.

    Two people who share the screen are one of these in both seats, whose `side` follows the turn.
    """

    def __init__(
        self,
        side: Side,
        coach: Callable[[], Adviser | None] = lambda: None,
        tell: Callable[[Phrase], object] = lambda _: None,
    ) -> None:
        """While there is a `coach`, it looks over each move. `tell` is told why, if it fails."""
        self.side = side
        self.premove: Move | None = None  # made while the opponent was still to move
        self.draw_offer: Offer | None = None  # for the screen to take and put to them
        self._coach, self._tell = coach, tell
        self._request: MoveRequest | None = None
        self._check: Task[MoveWarning | None] | None = None  # while the coach looks over their move
        self._danger: MoveWarning | None = None  # while its warning stands
        self._has_left = False

    # What the match calls

    def ask_for_move(self, request: MoveRequest) -> None:
        self.dismiss_warning()
        self._request, self.side = request, request.game.position.turn

    def consider(self, offer: Offer) -> None:
        if offer.kind is OfferKind.DRAW:
            self.draw_offer = offer
        else:
            super().consider(offer)

    def is_ready_for_reply(self) -> bool:
        """Not while the coach looks over their move, nor while they may still take it back."""
        if (check := self._check) and check.poll():
            self._check = None
            try:
                self._danger = check.result()
            except EngineError as error:
                self._tell(error.message)
        if self.warning:
            self.premove = None  # or it would follow a move that they have yet to stand by
        return not self._check and not self._danger

    def cancel(self) -> None:
        self.dismiss_warning()
        self._request = self.premove = None

    def close(self) -> None:
        self.cancel()
        self._has_left = True

    # What a screen calls

    @property
    def is_to_move(self) -> bool:
        return self._request is not None

    @property
    def warning(self) -> Explanation | None:
        """The harm that the coach sees in their last move."""
        return self._danger.warning if self._danger else None

    @property
    def refutation(self) -> Move | None:
        """The reply that the warning is about."""
        return self._danger.refutation if self._danger else None

    def dismiss_warning(self) -> None:
        """Stand by the last move, and so let the opponent reply."""
        if self._check:
            self._check.cancel()
        self._check = self._danger = None

    def moves_in(self, position: Position) -> list[Move]:
        """What they could play in `position`, if it were their turn."""
        general = position.general(self.side.opponent)
        moves = legal_moves(position.with_turn(self.side))
        return [move for move in moves if move.target != general]

    def why_refused(self, position: Position, move: Move) -> Refusal | None:
        """Judge `move` in a `position` with them to move. A move made ahead is judged leniently."""
        refusal = why_illegal(position, move)
        return None if refusal and not self.is_to_move and refusal.cause in _MAY_PASS else refusal

    def would_lose_by(self, move: Move) -> Outcome | None:
        """The defeat that the rules would give for playing `move` now. Ask them before it is."""
        return loses_at_once(self._request.game, move) if self._request else None

    def play(self, move: Move) -> None:
        """Answer the match with `move` or, out of turn, keep it as the move made ahead."""
        if request := self._request:
            request.move, self._request = move, None
            if coach := self._coach():
                self._check = SlicedTask(find_danger(coach, request.game.copy(), move))
        elif not self._has_left:
            self.premove = move

    def take_premove(self) -> Move | None:
        """The move made ahead, once its turn has come. It has yet to be judged and played."""
        if not self.is_to_move:
            return None
        move, self.premove = self.premove, None
        return move
