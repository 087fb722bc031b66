"""An engine seated at the board."""

from game.bot import Engine
from game.engine.request import EngineError, Limits, Reply
from game.rules import Game, Move

# Long enough for the player's own move to land and be seen before the answer comes.
SHORTEST_REPLY = 0.55


class SeatedEngine:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.error: EngineError | None = None
        self.last_score: int | None = None
        self._waited: float | None = None  # None until the engine is asked
        self._charged = 0.0  # of the time waited
        self._reply: Reply | None = None

    def think(self, game: Game, limits: Limits, seconds: float) -> float:
        """Call once a tick on the engine's turn. Returns the seconds to take off its clock."""
        if self.error:
            return 0.0
        if self._waited is None:
            self._waited = self._charged = 0.0
            self.engine.ask(game, limits)
        self._waited += seconds
        try:
            self._reply = self._reply or self.engine.poll()
        except EngineError as error:
            self.error = error
            return 0.0
        # The engine thinks on while the game is paused, but its clock must not run.
        due = max(0.0, min(self._waited, self.engine.time_spent) - self._charged)
        self._charged += due
        return due

    def take_move(self) -> Move | None:
        """The engine's move, once it is time to play it."""
        if not self._reply or (self._waited or 0) < SHORTEST_REPLY:
            return None
        reply, self._reply, self._waited = self._reply, None, None
        self.last_score = reply.score if reply.scored else None
        return reply.move

    def cancel(self) -> None:
        """Forget the question and any failure; the next tick asks again."""
        self.engine.cancel()
        self._reply = self._waited = self.error = self.last_score = None
