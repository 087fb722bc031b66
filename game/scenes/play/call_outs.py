"""The sign that names a fork, a pin or a skewer, once it is proved to win something."""

import time

from game.coach.call_outs import SHOUTS, winning_tactic
from game.coach.job import Steps
from game.rules import Move, Position
from game.scenes.board.controller import BoardController
from game.scenes.board.landing import kept_clear
from game.ui.board.flourishes.signs import CallOut
from game.ui.core.audio import Sound
from game.ui.core.scene import Part
from game.ui.draw.tween import Tween

_SECONDS = 1.3
_SLICE = 0.002  # seconds of each step, so that the proof is ready as the piece lands


class CallOuts(Part):
    """Looks for a tactic in each move, a little at each step, and shows its sign."""

    def __init__(self, board: BoardController) -> None:
        super().__init__(board.scene)
        self._board = board
        self._steps: Steps[None] | None = None
        self._is_new = False
        self._sign = Tween(self.app.timeline)

    @property
    def is_busy(self) -> bool:
        """Whether one is being proved or shown, which the next move would wipe away."""
        return self._steps is not None or not self._sign.done

    def consider(self, before: Position, move: Move) -> None:
        """Start looking for a tactic in the move that the board has just shown."""
        self._steps, self._is_new = self._look(before, move, self._board.landing), True

    def update(self, seconds: float) -> None:
        if self._is_new:  # the frame of a move is busy enough
            self._is_new = False
            return
        steps, self._steps = self._steps, None
        deadline = time.perf_counter() + _SLICE
        for _ in steps or ():
            if time.perf_counter() > deadline:
                self._steps = steps
                return

    def _look(self, before: Position, move: Move, landing: Tween) -> Steps[None]:
        found, after = (yield from winning_tactic(before, move)), before.after(move)
        if found and self._board.position.board == after.board:
            taken = kept_clear(after, [(found.actor, target) for target in found.targets])
            wait = max(0, landing.end - self.app.timeline.now) * self.app.timeline.speed
            self._sign = self.app.timeline.sign(_SECONDS, wait)
            self._board.add_effect(
                CallOut(self._sign, SHOUTS[found.kind], found.actor, found.targets, taken)
            )
            self.app.audio.play(Sound.CALL_OUT)
