"""Searching games for a position, beside the loop, for as long as its screen is on top."""

import time
from concurrent.futures import Future
from typing import Any, NamedTuple

from game.modes.study.explorer import GameIndex, GameSource, PositionStats
from game.rules import Position, Side
from game.system.tasks import in_background
from game.ui.core.scene import Part, Scene

_SHORTEST_TURN, _LONGEST_TURN = 0.005, 0.1  # seconds
_REFRESH_SECONDS = 0.5


class PositionQuery(NamedTuple):
    position: Position
    own_side: Side | None


class PositionSearch(Part):
    """It does nothing until it has a `query`. Closing or covering the screen stops it."""

    def __init__(self, scene: Scene, source: GameSource[Any]) -> None:
        super().__init__(scene)
        self.source = source
        self.query: PositionQuery | None = None
        self.stats: PositionStats | None = None  # the latest, which may be a query behind
        self.unread = 0  # when those were made
        self._answered: PositionQuery | None = None
        self._refresh_at = 0.0
        self._job: Future[Any] | None = None

    @property
    def game_index(self) -> GameIndex[Any]:
        return self.source.game_index

    @property
    def is_settled(self) -> bool:
        return self._answered == self.query and not self.unread and not self._job

    def update(self, seconds: float) -> None:
        if self._job and self._job.done():
            job, self._job = self._job, None
            if answer := job.result():
                self._answered, self.unread, self.stats = answer
                self._refresh_at = time.monotonic() + _REFRESH_SECONDS
                self.app.redraw()
        if self._job or not (query := self.query) or self.is_settled:
            return
        is_fresh = query == self._answered and time.monotonic() < self._refresh_at
        if is_fresh and self.game_index.waiting:
            self._job = in_background(self._read_on)
        else:
            self._job = in_background(lambda: self._answer(query))

    def _answer(self, query: PositionQuery) -> tuple[PositionQuery, int, PositionStats]:
        if not self.stats:
            self.game_index.take_stock(self.source)
        return query, len(self.game_index.waiting), self.game_index.find(*query)

    def _read_on(self) -> None:
        """One thread runs Python at a time, so this one soon stops when a frame is wanted."""
        start = time.monotonic()

        def must_pause() -> bool:
            turn = _SHORTEST_TURN if self.app.needs_drawing else _LONGEST_TURN
            return time.monotonic() > start + turn

        self.game_index.read_on(self.source, must_pause)
