"""What was played in a set of games. They are read a few at a time, and never in a frame."""

import sys
import threading
import weakref
from array import array
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from game.openings.index import PositionIndex
from game.openings.masters import RESULTS, Results
from game.profile.games.files import GameFiles
from game.profile.games.saved_game import Summary
from game.profile.games.setup import MatchSetup
from game.records import Entry, Record, RecordError
from game.rules import Move, Position, Side
from game.rules.moves import is_legal

Name = TypeVar("Name")

MOST_POSITIONS = 1_500_000  # shared evenly among the games, to bound the memory
LEAST_PLIES = 30


class GameSource(Protocol[Name]):
    """A set of games that can be searched. Each is read by a name, such as its path."""

    game_index: "GameIndex[Name]"

    def names(self) -> Sequence[Name]: ...
    def read(self, name: Name) -> Record | None: ...
    def may_change(self, name: Name) -> bool: ...


class IndexedGame(NamedTuple):
    """What a list shows of one game."""

    red: str
    black: str
    date: str
    result: str
    setup: MatchSetup | None  # if it is one of the player's own games

    @property
    def own_side(self) -> Side | None:
        return self.setup.own_side if self.setup else None


class PositionStats(NamedTuple):
    """What was played from a position, and in which games."""

    position: Position
    moves: dict[Move, Results]  # the commonest first
    games: Sequence[int]  # by their numbers in the index
    plies: Sequence[int]  # at which each of those reached the position


class GameIndex(Generic[Name]):
    """The positions of the games read so far. It keeps no source, so a closed file is freed."""

    def __init__(self) -> None:
        self.names: list[Name] = []  # of the games read so far, by their numbers
        self.listed: list[IndexedGame] = []
        self.total = 0
        self.plies = 0  # how far into each game it looks
        self.unreadable: set[Name] = set()
        self.waiting: deque[Name] = deque()
        self._gone: set[int] = set()
        self._index = PositionIndex()
        self._guard = threading.Lock()  # two screens may share an index

    def list_unread(self, source: GameSource[Name]) -> None:
        """Forget the games that have gone or changed, and line up those that are not read yet."""
        names = source.names()
        settled = {name for name in names if not source.may_change(name)}
        with self._guard:
            self._gone |= {n for n, name in enumerate(self.names) if name not in settled}
            self.unreadable &= settled
            read = {name for n, name in enumerate(self.names) if n not in self._gone}
            read |= self.unreadable
            self.waiting = deque(name for name in names if name not in read)
            self.total = len(names)
            self.plies = max(LEAST_PLIES, MOST_POSITIONS // max(1, self.total))

    def read_more(self, source: GameSource[Name], must_pause: Callable[[], bool]) -> None:
        """Read waiting games until `must_pause`, and at least one."""
        with self._guard:
            while self.waiting:
                if record := source.read(self.waiting[0]):
                    self._index.add(record.game, self.plies)
                    self.names.append(self.waiting[0])
                    self.listed.append(_listed(record))
                else:
                    self.unreadable.add(self.waiting[0])
                self.waiting.popleft()
                if must_pause():
                    break

    def find(self, position: Position, own_side: Side | None = None) -> PositionStats:
        """Look among the games read so far, or those of them in which the player had `own_side`."""
        results: defaultdict[Move | None, Counter[str]] = defaultdict(Counter)
        games, plies = array("I"), array("I")
        with self._guard:
            for number, ply, move in self._index.games_reaching(position):
                listed = self.listed[number]
                if number not in self._gone and own_side in (None, listed.own_side):
                    results[move][listed.result] += 1
                    games.append(number)
                    plies.append(ply)
        moves = {
            move: Results(*(counted[result] for result in (*RESULTS, "*")))
            for move, counted in sorted(results.items(), key=lambda pair: -pair[1].total())
            if move and is_legal(position, move)  # two positions may, very rarely, share a key
        }
        return PositionStats(position, moves, games, plies)


def _listed(record: Record) -> IndexedGame:
    tags, own = record.tags, Summary.of(record)
    red, black, date, result = (
        sys.intern(tags.get(tag, "").strip(" ?")) for tag in ("Red", "Black", "Date", "Result")
    )
    setup = own.setup if own else None
    return IndexedGame(red, black, date, result if result in RESULTS else "*", setup)


class OwnGames:
    """The player's stored games by their paths, the oldest first."""

    def __init__(self, games: GameFiles) -> None:
        self._games = games
        self.game_index: GameIndex[str] = _index_kept_with(games)

    def names(self) -> list[str]:
        listing = self._games.listing()
        return [str(listing[index]) for index in reversed(range(len(listing)))]

    def read(self, name: str) -> Record | None:
        return self._games.record(Path(name))

    def may_change(self, name: str) -> bool:
        return name.startswith(str(self._games.unfinished))


class CollectedGames:
    """The games of a file, by their places in it."""

    def __init__(self, entries: Sequence[Entry]) -> None:
        self._entries = entries
        self.game_index: GameIndex[int] = _index_kept_with(
            entries[0], id(entries[-1]), len(entries)
        )

    def names(self) -> range:
        return range(len(self._entries))

    def read(self, name: int) -> Record | None:
        with suppress(RecordError):
            return self._entries[name].read()
        return None

    def may_change(self, name: int) -> bool:
        return False


_game_indexes: dict[tuple[int, ...], GameIndex[Any]] = {}


def _index_kept_with(owner: object, *particulars: int) -> GameIndex[Any]:
    """The same one for every screen, for as long as `owner` lives."""
    key = (id(owner), *particulars)
    if key not in _game_indexes:
        _game_indexes[key] = GameIndex()
        weakref.finalize(owner, _game_indexes.pop, key)
    return _game_indexes[key]
