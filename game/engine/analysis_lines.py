"""The best lines of a search that is still going on, gathered from its `info` lines."""

import re
import time

from game.engine.dialect import Dialect, is_scored
from game.engine.forced_moves import continued
from game.engine.request import Reply
from game.rules import Game, Move

SHORTEST_GAP = 0.1  # seconds between changes; nobody reads faster, and checking moves takes time

_RANK = re.compile(r"\bmultipv ([0-9]{1,4})\b")
# A bound is not yet a score. At depth 0, ElephantEye's "scores" are its book's weights.
_UNSETTLED = re.compile(r"\b(lowerbound|upperbound|depth 0)\b")


class AnalysisLines:
    """The best lines of an analysis, kept up to date from what the engine says.

    The engine's thread calls the methods, and any thread may read `lines`.
    """

    def __init__(self, count: int) -> None:
        self.count = count
        self.lines: tuple[Reply, ...] = ()  # the best first, each starting with a different move
        self._unread: dict[int, str] = {}  # the latest `info` of each rank
        self._ranks_heard = 0
        self._forced: tuple[Move, ...] = ()  # that lead to the position being searched
        self._next_change = 0.0

    def follow(self, said: str, dialect: Dialect, game: Game) -> None:
        """Take in a line that the engine has said. Call it with "" while it is silent."""
        if is_scored(said) and " pv " in said and not _UNSETTLED.search(said):
            rank = int(found[1]) if (found := _RANK.search(said)) else 1
            if 1 <= rank <= self.count:
                self._unread[rank] = said
                self._ranks_heard = max(self._ranks_heard, rank)
        if self._unread and time.monotonic() >= self._next_change:
            self._read(dialect, game)

    def finish(self, reply: Reply, dialect: Dialect, game: Game) -> None:
        """Take in the move of an engine that has ended the analysis by itself."""
        self._read(dialect, game)
        self.lines = self.lines or (reply,)

    def look_past(self, forced: tuple[Move, ...]) -> None:
        """Read what follows as about the position after these moves, the only line left."""
        self._forced, self.count = forced, 1

    def _read(self, dialect: Dialect, game: Game) -> None:
        """An older line moves down, until its own rank is renewed, if the engine has that rank."""
        lines = list(self.lines)
        for rank, info in sorted(self._unread.items()):
            if line := dialect.read_line(game, info):
                line = continued(lines[0], self._forced, line) if self._forced else line
                lines = [other for other in lines if other.move != line.move]
                lines.insert(rank - 1, line)
        self._unread.clear()
        self.lines = tuple(lines[: min(self.count, max(1, self._ranks_heard))])
        self._next_change = time.monotonic() + SHORTEST_GAP
