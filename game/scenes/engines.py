"""Which engine plays, and which advises. A path comes from the settings, never from a game file."""

from game.bot import Engine
from game.language import tr
from game.storage.settings import Settings
from game.storage.terms import LADDER, OWN_ENGINE


def opponent_engine(settings: Settings, opponent: int, seed: int | None = None) -> Engine | None:
    """None for a second player, and for the player's own engine while none is chosen."""
    if opponent in LADDER:
        return Engine.built_in(opponent, seed)
    if opponent == OWN_ENGINE and settings.engine_path:
        return Engine.external(settings.engine_path)
    return None


class Analysts:
    """The engines behind hints and review. Each process starts with its first question."""

    def __init__(self) -> None:
        self.built_in = Engine.built_in(book=False, name=tr("The coach"))
        self._by_path: dict[str, Engine] = {}

    def chosen(self, settings: Settings) -> Engine:
        path = settings.engine_path
        if not path or not settings.engine_analyses:
            return self.built_in
        return self._by_path.setdefault(path, Engine.external(path))

    def close(self) -> None:
        for engine in (self.built_in, *self._by_path.values()):
            engine.close()
