"""The sign that names a fork, a pin or a skewer, once it is proved to win something."""

from game.coach.call_outs import SHOUTS, winning_tactic
from game.rules import Move, Position
from game.scenes.board.controller import BoardController
from game.scenes.board.landing import kept_clear
from game.system.tasks import SlicedTask
from game.ui.board.effects.popups import CallOut
from game.ui.core.audio import Sound
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.tween import Tween

_SECONDS = 1.3
_SLICE = 0.002  # seconds of each step, so that the proof is ready as the piece lands


class CallOuts:
    """Looks for a tactic in each move, a little at each step, and shows its sign."""

    def __init__(self, board: BoardController) -> None:
        self.app, self._board = board.app, board
        self._looking = ScriptPlayer(board.scene)
        self._sign = Tween(self.app.timeline)

    @property
    def is_busy(self) -> bool:
        """Whether one is being proved or shown, which the next move would wipe away."""
        return self._looking.playing or not self._sign.done

    def consider(self, before: Position, move: Move) -> None:
        """Start looking for a tactic in the move that the board has just shown."""
        self._looking.play(self._look(before, move, self._board.landing))

    def _look(self, before: Position, move: Move, landing: Tween) -> Script:
        yield 0  # the frame of a move is busy enough
        found = yield from SlicedTask(winning_tactic(before, move), _SLICE)
        after = before.after(move)
        if found and self._board.position.board == after.board:
            taken = kept_clear(after, [(found.actor, target) for target in found.targets])
            wait = max(0, landing.end - self.app.timeline.now) * self.app.timeline.speed
            self._sign = self.app.timeline.sign(_SECONDS, wait)
            self._board.add_effect(
                CallOut(self._sign, SHOUTS[found.kind], found.actor, found.targets, taken)
            )
            self.app.audio.play(Sound.CALL_OUT)
