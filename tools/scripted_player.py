"""An opponent for tests and screenshots, which needs no process and no waiting."""

from collections.abc import Iterable

from game.match.player import MoveRequest, Player
from game.rules import Move


class ScriptedPlayer(Player):
    """Answers at once with each of `moves` in turn. After the last, it leaves `request` open."""

    def __init__(self, moves: Iterable[Move] = ()) -> None:
        self._moves = iter(moves)
        self.request: MoveRequest | None = None

    def ask_for_move(self, request: MoveRequest) -> None:
        self.request = request
        request.move = next(self._moves, None)
