"""Searching a set of games for a position, in the background, while they are still being read."""

import time
from functools import partial

from game.modes.study.explorer import GameSource, PositionQuery, PositionStats
from game.system.tasks import Steps, in_background

_REFRESH_SECONDS = 0.5


class PositionSearch:
    """Keeps `stats` up with `query`, which may change at any time."""

    def __init__(self, source: GameSource) -> None:
        self.source = source
        self.query: PositionQuery | None = None
        self.stats: PositionStats | None = None  # the latest, which may be a query behind
        self._answered: PositionQuery | None = None

    @property
    def is_reading(self) -> bool:
        return not self.stats or self.stats.share_read < 1

    @property
    def is_settled(self) -> bool:
        """Whether the query has been answered from all the games."""
        return self._answered == self.query and not self.is_reading

    def settle(self) -> Steps[None]:
        """Read the games, and answer the query again now and then, until it is settled."""
        refresh_at = 0.0
        while (query := self.query) and not self.is_settled:
            if query == self._answered:
                yield from in_background(self.source.read_more)
            if self.query != self._answered or time.monotonic() >= refresh_at:
                query = self.query or query
                self.stats = yield from in_background(partial(self.source.find, query))
                is_first, self._answered = self._answered is None, query
                refresh_at = 0 if is_first else time.monotonic() + _REFRESH_SECONDS
