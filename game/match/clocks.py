"""The clocks of a match: each side's time, and the limit on one move. The saved game holds both."""

from game.engine.request import Limits, time_for_move
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import TimeControl
from game.rules import Side


class Clocks:
    """Runs the clocks that are kept in a saved game. Without a time control they do nothing."""

    def __init__(self, saved: SavedGame) -> None:
        self._saved = saved
        self._control = saved.setup.time_control or TimeControl(0, 0)

    @property
    def _turn(self) -> Side:
        return self._saved.game.position.turn

    def left_for_move(self, side: Side) -> float | None:
        """The seconds that `side` has left for one move, or None without such a limit."""
        if not (limit := self._control.move_limit):
            return None
        return max(0.0, limit - self._saved.seconds_on_move) if side is self._turn else limit

    def run(self, seconds: float) -> bool:
        """Charge the side to move, and say whether it has lost on time."""
        saved, limit = self._saved, self._control.move_limit
        if saved.seconds_left:
            saved.seconds_left[self._turn] = max(0.0, saved.seconds_left[self._turn] - seconds)
        if limit:
            saved.seconds_on_move = min(limit, saved.seconds_on_move + seconds)
        return 0 in (saved.seconds_left.get(self._turn), self.left_for_move(self._turn))

    def begin_move(self) -> None:
        """Start the limit for one move afresh."""
        self._saved.seconds_on_move = 0.0

    def note_move(self) -> None:
        """Add the increment for the move that has just been played."""
        if left := self._saved.seconds_left:
            left[self._turn.opponent] += self._control.increment
        self.begin_move()

    def note_undo(self) -> None:
        """Take the increment back with its move, or undoing would make time."""
        if left := self._saved.seconds_left:
            had = left[self._turn]
            left[self._turn] = max(had - self._control.increment, min(had, 1))
        self.begin_move()

    def limits(self) -> Limits:
        """What to tell an engine as its move begins.

        No protocol has a limit per move, so it is sent as a clock that each move fills up again.
        The engine is told of whichever clock leaves it less time.
        """
        clocks, control = [], self._control
        if self._saved.seconds_left:
            red, black = (int(self._saved.seconds_left[side] * 1000) for side in Side)
            clocks.append((red, black, control.increment * 1000))
        if limit := control.move_limit * 1000:
            clocks.append((limit, limit, limit))

        def thinking_time(clock: tuple[int, int, int]) -> int:
            red, black, increment = clock
            return time_for_move(red if self._turn is Side.RED else black, increment)

        return Limits(clock=min(clocks, key=thinking_time, default=None))
