"""Starting an engine only to see what options it has, and whether it runs with some values."""

from game.engine.client import Client
from game.engine.options import Option
from game.engine.request import Limits
from game.rules import Game


class EngineProbe(Client):
    """A client that also tells which options its engine declares.

    `begin`, and then `poll` for the engine's move or its failure.
    """

    _declared: list[Option] | None = None  # by a process that has since ended

    def begin(self) -> None:
        """Start the engine, by asking it for a move."""
        self.ask(Game(), Limits(depth=1))

    def options(self) -> list[Option] | None:
        """The options that a player may set, or None until they are declared.

        They come ahead of any search, so even an engine that lacks its network file gives them.
        """
        declared = self._connection.declared if self._connection else self._declared
        return None if declared is None else [each for each in declared if each.is_for_player]

    def close(self) -> None:
        self._declared = self.options()
        super().close()
