"""Keeps a face-down piece's move from the match until the piece has hung in the air.

The deal is read only as the move is played. So while the piece hangs nobody knows what it is,
and no mark, count, card or face can give it away.
"""

from collections.abc import Callable

from game.match.match import Match
from game.rules import Move
from game.scenes.board.controller import BoardController
from game.scenes.board.line_stepper import LineStepper
from game.ui.core.scene import Part
from game.ui.draw.tween import Tween

_READING_SECONDS = 0.4


class FlipDelay(Part):
    """Lets the match play each move that is ready, at once unless it turns a piece."""

    def __init__(
        self, match: Match, board: BoardController, stepper: LineStepper, follow: Callable[[], None]
    ) -> None:
        """`follow` shows what the match has done."""
        super().__init__(board.scene)
        self._match, self._board, self._stepper, self._follow = match, board, stepper, follow
        self._raised: Move | None = None
        self._rising = self._settling = Tween(self.app.timeline)

    @property
    def is_hanging(self) -> bool:
        """Whether a piece is up with its face unseen. It is nobody's time, so no clock runs."""
        return self._raised is not None

    @property
    def is_settling(self) -> bool:
        """Whether a turned piece has yet to land or to be read, which the next move waits for."""
        return not self._settling.done

    def release(self, move: Move | None) -> None:
        """Play the move that the match is holding, if any, or first go on raising its piece."""
        if self._raised and move != self._raised:  # the game has ended, or been taken back
            self._raised = None
            self._board.lower_piece()
        if not move:
            return
        if not self._raised and self._match.turns_piece(move):
            self._stepper.go_to_end()
            self._raised, self._rising = move, self._board.raise_piece(move)
        if self._rising.done or not self._raised:
            self._play()

    def notice_input(self) -> None:
        """Turn the piece now, so that the click or the key acts on the position that follows."""
        if self._raised:
            self._play()

    def _play(self) -> None:
        was_raised, self._raised = self._raised, None
        self._match.collect_answers()
        self._follow()
        timeline, revealing = self.app.timeline, self._board.revealing
        if not revealing.done:  # a captured piece is being turned
            self._settling = Tween(timeline, revealing.end, timeline.duration(_READING_SECONDS))
        elif was_raised:
            self._settling = self._board.landing
