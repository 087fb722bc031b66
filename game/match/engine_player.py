"""The players that think in a process of their own: the bot, and an engine of the player's."""

from collections.abc import Callable, Mapping

from game.bot import Engine
from game.bot.draws import accepts_draw
from game.engine.request import EngineError, Reply
from game.match.player import MoveRequest, Offer, OfferKind, Player
from game.profile.computer import ComputerSettings
from game.profile.opponents import Opponent

# Long enough for the player's own move to land and be seen before the answer comes.
SHORTEST_REPLY = 0.55


class EnginePlayer(Player):
    """Plays an engine's moves, and judges a draw offer by its last score."""

    thinks_afresh = True

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self._request: MoveRequest | None = None
        self._reply: Reply | None = None
        self._last_score: int | None = None
        self._waited = self._charged = 0.0  # seconds since it was asked, and those paid for

    def ask_for_move(self, request: MoveRequest) -> None:
        self._request, self._reply = request, None
        self._waited = self._charged = 0.0
        self.engine.ask(request.game, request.limits)

    def consider(self, offer: Offer) -> None:
        if offer.kind is OfferKind.DRAW:
            offer.accepted = accepts_draw(offer.game, offer.side, self._last_score)
        else:
            super().consider(offer)

    def think(self, seconds: float) -> float:
        if self.failure or not self._request:
            return 0.0
        self._waited += seconds
        try:
            self._reply = reply = self._reply or self.engine.poll()
        except EngineError as error:
            self.failure = error.message
            return 0.0
        if reply and self._waited >= SHORTEST_REPLY:
            self._request.move = reply.move
            self._last_score = reply.score if reply.scored else None
        # The engine thinks on while the game is paused, but its clock must not run.
        due = max(0.0, min(self._waited, self.engine.time_spent) - self._charged)
        self._charged += due
        return due

    def cancel(self) -> None:
        self.engine.cancel()
        self._request = self._last_score = self.failure = None

    def close(self) -> None:
        self.engine.close()


class OutsideEnginePlayer(EnginePlayer):
    """An engine of the player's own. It tells its name, and its options may change at any move."""

    def __init__(self, engine: Engine, options: Callable[[], Mapping[str, str]]) -> None:
        super().__init__(engine)
        self.name = engine.name
        self._options = options

    def ask_for_move(self, request: MoveRequest) -> None:
        self.engine.configure(self._options())
        super().ask_for_move(request)

    def think(self, seconds: float) -> float:
        self.name = self.engine.name
        return super().think(seconds)


def engine_player(
    opponent: Opponent, settings: Callable[[], ComputerSettings], seed: int | None = None
) -> EnginePlayer:
    """The player for any opponent but a person. Its process starts with its first turn."""
    if opponent.level:
        return EnginePlayer(Engine.built_in(opponent.level, seed))
    if opponent.elo:
        return EnginePlayer(Engine.at_elo(opponent.elo, seed, str(opponent.name), opponent.style))
    path = settings().engine_path  # from the settings, never from a game file
    return OutsideEnginePlayer(Engine.external(path), lambda: settings().options_of(path))
