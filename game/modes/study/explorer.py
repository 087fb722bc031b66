"""What was played from a position: in the player's own games, or in a book. Never in a frame."""

import threading
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple, Protocol
from weakref import WeakKeyDictionary

from game.language import Phrase
from game.openings.masters import Results
from game.profile.games.files import GameFiles
from game.profile.games.saved_game import Summary
from game.profile.games.setup import MatchSetup
from game.profile.shelf.book import Book
from game.profile.shelf.listed_game import ListedGame
from game.profile.shelf.positions import PackedSteps, games_reaching, moves_played, pack_steps
from game.profile.shelf.shelf import Shelf
from game.records import Entry, RecordError
from game.rules import Move, Position, Side

_TURN_SECONDS = 0.1  # of reading, after which a new question gets its answer


class PositionQuery(NamedTuple):
    """A position to look for: in all games, or in those where the player had `own_side`."""

    position: Position
    own_side: Side | None = None


class PositionStats(NamedTuple):
    """What was played from a position, and in which games, as far as they have been read."""

    position: Position
    moves: dict[Move, Results]  # the commonest first
    games: Sequence[ListedGame]
    share_read: float = 1.0
    unreadable: int = 0  # games
    failure: Phrase | None = None  # why there is no answer at all


class GameSource(Protocol):
    """A set of games that can be searched while they are still being read."""

    def find(self, query: PositionQuery) -> PositionStats: ...
    def read_more(self) -> None:
        """Return in a moment, when more games have been read."""


class BookGames:
    """A book on the shelf, whose index reads its games by itself."""

    def __init__(self, shelf: Shelf, book: Book) -> None:
        self._shelf, self.book = shelf, book

    def find(self, query: PositionQuery) -> PositionStats:
        try:
            self.book = self._shelf.refresh(self.book)
            index = self._shelf.index(self.book)
            share_read = 1 - index.unread / self.book.games
            games, moves = index.look_up(query.position)
            return PositionStats(query.position, moves, games, share_read, index.count_unreadable())
        except RecordError as error:
            return PositionStats(query.position, {}, [], failure=error.message)

    def read_more(self) -> None:
        time.sleep(_TURN_SECONDS)


class _OwnGame(NamedTuple):
    listed: ListedGame  # its source is its path
    setup: MatchSetup | None
    steps: PackedSteps


# Kept from one visit to the next, by path. None is a game that cannot be read.
_own_games_read: WeakKeyDictionary[GameFiles, dict[str, _OwnGame | None]] = WeakKeyDictionary()


class OwnGames:
    """The player's stored games, the latest first. Make one for each visit to the study board."""

    def __init__(self, games: GameFiles) -> None:
        self._files, self._read = games, _own_games_read.setdefault(games, {})
        self._paths: list[str] | None = None
        self._waiting: deque[str] = deque()
        self._guard = threading.Lock()  # a search that was dropped may still be running

    def setup_of(self, listed: ListedGame) -> MatchSetup | None:
        """The set-up of a game that was found. A frame may ask for this."""
        game = self._read.get(listed.source)
        return game.setup if game else None

    def find(self, query: PositionQuery) -> PositionStats:
        with self._guard:
            paths = self._paths = self._list() if self._paths is None else self._paths
            waiting = set(self._waiting)
        read = [self._read[path] for path in paths if path not in waiting]
        wanted = (
            (game.listed, game.steps)
            for game in filter(None, read)
            if query.own_side in (None, game.setup and game.setup.own_side)
        )
        found = games_reaching(query.position, wanted)
        moves = moves_played(query.position, ((steps, game.result) for game, steps in found))
        share_read = 1 - len(waiting) / max(1, len(paths))
        games = [game for game, _ in found]
        return PositionStats(query.position, moves, games, share_read, read.count(None))

    def read_more(self) -> None:
        until = time.monotonic() + _TURN_SECONDS
        with self._guard:
            while self._waiting and time.monotonic() < until:
                self._read[self._waiting[0]] = self._read_one(self._waiting[0])
                self._waiting.popleft()

    def _list(self) -> list[str]:
        listing, unfinished = self._files.listing(), str(self._files.unfinished)
        paths = [str(listing[index]) for index in range(len(listing))]
        self._waiting += (it for it in paths if it not in self._read or it.startswith(unfinished))
        return paths

    def _read_one(self, path: str) -> _OwnGame | None:
        if not (record := self._files.record(Path(path))):
            return None
        listed, own = ListedGame.of(Entry(0, record.tags, lambda: record)), Summary.of(record)
        return _OwnGame(
            listed._replace(source=path), own.setup if own else None, pack_steps(record)
        )
