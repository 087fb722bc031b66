"""An engine seated at the board."""

from game.bot.client import Engine
from game.bot.request import EngineError, Limits, Reply
from game.rules import Game, Move

# Long enough for the player's own move to land and be seen before the answer comes.
SHORTEST_REPLY = 0.55


class Opponent:
    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.error: EngineError | None = None
        self.last_score: int | None = None
        self._waited: float | None = None  # None until the engine is asked
        self._reply: Reply | None = None

    @property
    def searching(self) -> bool:
        return not self._reply and not self.error

    def think(self, game: Game, limits: Limits, seconds: float) -> None:
        """Call once a tick on the engine's turn."""
        if self.error:
            return
        if self._waited is None:
            self._waited = 0.0
            self.engine.ask(game, limits)
        self._waited += seconds
        try:
            self._reply = self._reply or self.engine.poll()
        except EngineError as error:
            self.error = error

    def take_move(self) -> Move | None:
        """The engine's move, once it is time to play it."""
        if not self._reply or (self._waited or 0) < SHORTEST_REPLY:
            return None
        reply, self._reply, self._waited = self._reply, None, None
        self.last_score = reply.score
        return reply.move

    def cancel(self) -> None:
        """Forget the question and any failure; the next tick asks again."""
        self.engine.cancel()
        self._reply = self._waited = self.error = self.last_score = None
