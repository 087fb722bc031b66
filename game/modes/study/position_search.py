"""Searching a set of games for a position, in the background, while they are still being read."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from game.modes.study.explorer import GameSource, PositionStats
from game.rules import Position, Side
from game.system.tasks import Steps, in_background

_SHORTEST_TURN, _LONGEST_TURN = 0.005, 0.1  # seconds
_REFRESH_SECONDS = 0.5


class PositionQuery(NamedTuple):
    """A position to look for: in all games, or in those where the player had `own_side`."""

    position: Position
    own_side: Side | None


class PositionSearch:
    """Keeps `stats` up with `query`, which may change at any time."""

    def __init__(self, source: GameSource[Any]) -> None:
        self.source, self.game_index = source, source.game_index
        self.query: PositionQuery | None = None
        self.stats: PositionStats | None = None  # the latest, which may be a query behind
        self.unread = 0  # when those were made
        self._answered: PositionQuery | None = None

    @property
    def is_settled(self) -> bool:
        """Whether the query has been answered from all the games."""
        return self._answered == self.query and not self.unread

    def settle(self, frame_is_wanted: Callable[[], bool]) -> Steps[None]:
        """Read the games, and answer the query again now and then, until it is settled."""
        refresh_at = 0.0
        while (query := self.query) and not self.is_settled:
            is_fresh = query == self._answered and time.monotonic() < refresh_at
            if is_fresh and self.game_index.waiting:
                yield from in_background(partial(self._read_more, frame_is_wanted))
            else:
                self.unread, self.stats = yield from in_background(partial(self._answer, query))
                self._answered, refresh_at = query, time.monotonic() + _REFRESH_SECONDS

    def _answer(self, query: PositionQuery) -> tuple[int, PositionStats]:
        if not self.stats:
            self.game_index.list_unread(self.source)
        return len(self.game_index.waiting), self.game_index.find(*query)

    def _read_more(self, frame_is_wanted: Callable[[], bool]) -> None:
        """One thread runs Python at a time, so this one soon stops when a frame is wanted."""
        start = time.monotonic()

        def must_pause() -> bool:
            turn = _SHORTEST_TURN if frame_is_wanted() else _LONGEST_TURN
            return time.monotonic() > start + turn

        self.game_index.read_more(self.source, must_pause)
