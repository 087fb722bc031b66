"""One book's index in SQLite, to filter its games, find positions in them and read any one.

It holds nothing that the book does not, so whatever goes wrong with it is mended by building it
again. The tags are listed at once. A thread then reads the moves, and takes up where it left off.
"""

import sqlite3
import threading
import weakref
import zlib
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, closing, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from game.language import Phrase
from game.openings.masters import Results
from game.openings.mirror import position_key
from game.profile.drafts.format import Draft, Heading, read_draft, write_draft
from game.profile.shelf.book import OWN_BOOK_GRADES
from game.profile.shelf.game_filter import GameFilter, SortColumn, search_words
from game.profile.shelf.listed_game import UNREADABLE, ListedGame
from game.profile.shelf.name_search import key_in_every_language, player_key, search_key
from game.profile.shelf.positions import can_be_looked_up, moves_played, pack_steps
from game.records import Entry, Record, RecordError
from game.records.folders import natural_order
from game.rules import Move, Position, Side
from game.rules.ruleset import STANDARD
from game.system.tasks import between_frames, wait_for_frame

T = TypeVar("T")

VERSION = 1  # raise it when the tables change, or what is worked out for them

_LISTED = ", ".join(ListedGame._fields)
_KEYS = ("title_order", "title_key", "red_key", "black_key", "opening_key", "other_key")
_TABLES = (
    f"games ({_LISTED.replace('number', 'number INTEGER PRIMARY KEY')}, {', '.join(_KEYS)})",
    # Each apart from the rest, so that a search passes over nothing that it does not need.
    "positions (number INTEGER PRIMARY KEY, steps)",
    "trees (number INTEGER PRIMARY KEY, tree)",
)
_PUT_GAME = f"REPLACE INTO games VALUES ({', '.join('?' * len((*ListedGame._fields, *_KEYS)))})"
_GAMES_A_COMMIT = 50


class BookIndex:
    """The games of one book.

    A frame may look at `unread` and `revision`. The methods wait, and may raise RecordError.
    """

    def __init__(self, path: Path, list_games: Callable[[], list[Entry]]) -> None:
        """`list_games` lists the book itself. It is called only for what the index lacks."""
        self.unread = 0  # the games whose moves are still to be read
        self.revision = 0  # it rises whenever an answer may have changed
        self._path, self._list_games = path, list_games
        self._entries: list[Entry] = []
        self._games: list[ListedGame] = []
        self._guard = threading.RLock()
        self._failures = 0
        self._in_memory: sqlite3.Connection | None = None  # where no file can be kept
        self._reader: threading.Thread | None = None
        self._is_stopped = False

    def begin(self, entries: Sequence[Entry] = ()) -> None:
        """List the games unless that is done, and start reading any that are unread."""
        with self._guard:
            self._entries = self._entries or list(entries)
            self._is_stopped = False
            if not self._reader:
                ((self.unread,),) = self._select("SELECT count(*) FROM games WHERE plies IS NULL")
            self._start_reading()

    def stop(self) -> None:
        """Read no further, and write nothing more, until the next `begin`."""
        with self._guard:
            self._is_stopped = True

    def names_among(self, words: str) -> list[str]:
        """Those of the typed words that are part of some player's name, as search keys."""
        anyone = "SELECT 1 FROM games WHERE instr(red_key, ?) OR instr(black_key, ?) LIMIT 1"
        return [word for word in search_words(words) if self._select(anyone, word, word)]

    def find(self, wanted: GameFilter) -> list[ListedGame]:
        conditions, values = wanted.to_sql(self.names_among(wanted.words))
        return self._games_numbered(self._select(f"SELECT number FROM games {conditions}", *values))

    def look_up(self, position: Position) -> tuple[list[ListedGame], dict[Move, Results]]:
        """The games that reach `position` or its mirror image, and what was played there."""
        if not can_be_looked_up(position):
            return [], {}
        query = "SELECT number, steps FROM positions WHERE instr(steps, ?)"
        games = self._games_numbered(rows := self._select(query, position_key(position).key))
        found = ((steps, game.result) for (_, steps), game in zip(rows, games, strict=True))
        return games, moves_played(position, found)

    def filled_columns(self) -> set[SortColumn]:
        """Those that are not blank all the way down."""
        sums = ", ".join(f"sum({column} != '')" for column in SortColumn)
        (counts,) = self._select(f"SELECT {sums} FROM games")
        return {column for column, count in zip(SortColumn, counts, strict=True) if count}

    def count_unreadable(self) -> int:
        return len(self._select("SELECT 1 FROM games WHERE plies = ?", UNREADABLE))

    def place_in_source(self, game: ListedGame) -> int:
        """A game's number within its own file, which may be one of a folder's."""
        query = "SELECT count(*) FROM games WHERE source = ? AND number <= ?"
        return int(self._select(query, game.source, game.number)[0][0])

    def read(self, number: int) -> Record:
        for (tree,) in self._select("SELECT tree FROM trees WHERE number = ?", number):
            with suppress(ValueError, zlib.error):
                return read_draft(zlib.decompress(tree))[1]
        for entry in self._listed()[number - 1 : number]:
            return entry.read()
        raise RecordError(Phrase("that game is no longer in the file"))

    def _games_numbered(self, rows: Sequence[tuple[Any, ...]]) -> list[ListedGame]:
        """The game of each row's first value. They are fetched once, as that is the slow part."""
        with self._guard:
            if not self._games:
                fetched = self._select(f"SELECT {_LISTED} FROM games")
                self._games = [ListedGame._make(row) for row in between_frames(fetched)]
            return [self._games[row[0] - 1] for row in rows]

    # Reading the moves

    def _start_reading(self) -> None:
        if self.unread and not self._reader:
            self._reader = threading.Thread(target=self._read_all, name="indexing", daemon=True)
            self._reader.start()

    def _read_all(self) -> None:
        try:
            while self._read_some():
                pass
        except RecordError:  # the book has gone, as whoever opens a game will be told
            self.unread, self._reader = 0, None

    def _read_some(self) -> bool:
        """Read a few more games, and say whether to go on."""
        with self._guard:
            query = "SELECT number FROM games WHERE plies IS NULL"
            unread = [] if self._is_stopped else self._select(f"{query} LIMIT {_GAMES_A_COMMIT}")
            if not unread:
                if not self._is_stopped:  # another window may have read the last of them
                    self._games, self.unread, self.revision = [], 0, self.revision + 1
                self._entries, self._reader = [], None
                return False
        entries = self._listed()
        rows = [_rows_of(entries[number - 1]) for (number,) in unread]
        with self._guard:
            if not self._is_stopped:
                self._use(partial(_put_games, rows))
                for each in rows if self._games else ():
                    self._games[each.game.number - 1] = each.game
                self.unread, self.revision = max(1, self.unread - len(rows)), self.revision + 1
        return True

    def _listed(self) -> list[Entry]:
        entries = self._entries = self._entries or self._list_games()
        return entries

    # The database

    def _select(self, query: str, *values: object) -> list[tuple[Any, ...]]:
        return self._use(lambda database: list(between_frames(database.execute(query, values))))

    def _use(self, work: Callable[[sqlite3.Connection], T]) -> T:
        """Do `work`. If the index fails it is built again: once on disk, and then in memory."""
        with self._guard:
            try:
                with self._connect() as database, database:
                    self._fill_if_new(database)
                    return work(database)
            except (sqlite3.DatabaseError, OSError):
                if self._in_memory:
                    raise
                self._failures += 1
                with suppress(OSError):
                    self._path.unlink()
                if self._failures > 1:
                    self._in_memory = sqlite3.connect(":memory:", check_same_thread=False)
                    weakref.finalize(self, self._in_memory.close)
                return self._use(work)

    def _connect(self) -> AbstractContextManager[sqlite3.Connection]:
        if self._in_memory:
            return nullcontext(self._in_memory)
        self._path.parent.mkdir(parents=True, exist_ok=True)
        return closing(sqlite3.connect(self._path))

    def _fill_if_new(self, database: sqlite3.Connection) -> None:
        database.execute("PRAGMA synchronous = OFF")
        (version,) = database.execute("PRAGMA user_version").fetchone()
        if version == VERSION:
            return
        if version:
            raise sqlite3.DatabaseError("the index is another release's")
        listed = ((ListedGame.of(entry), entry) for entry in between_frames(self._listed()))
        rows = [(*game, *_keys_of(game, entry)) for game, entry in listed]
        database.execute("BEGIN IMMEDIATE")  # so that a kill leaves all of it or nothing
        for table in _TABLES:
            database.execute(f"CREATE TABLE IF NOT EXISTS {table}")
        database.executemany(_PUT_GAME, between_frames(rows))
        database.execute(f"PRAGMA user_version = {VERSION}")
        database.commit()
        self._games, self.unread, self.revision = [], len(rows), self.revision + 1
        self._start_reading()


class _GameRows(NamedTuple):
    """What the three tables hold of one game."""

    game: ListedGame
    keys: tuple[str, ...]
    steps: bytes = b""
    tree: bytes = b""  # none where only the book itself can give the game as it is written


def _rows_of(entry: Entry) -> _GameRows:
    wait_for_frame()
    try:
        record = entry.read()
    except RecordError:
        unreadable = ListedGame.of(entry)._replace(plies=UNREADABLE)
        return _GameRows(unreadable, _keys_of(unreadable, entry))
    tree = b""
    if record.game.rules == STANDARD and not record.notices:
        heading = Heading(record.tags, record.game.start_fen, [], Side.RED, None, "")
        tree = zlib.compress(write_draft(Draft(heading, record.root)))
    listed = ListedGame.of(entry, record)
    return _GameRows(listed, _keys_of(listed, entry), pack_steps(record), tree)


def _put_games(games: Sequence[_GameRows], database: sqlite3.Connection) -> None:
    for game, keys, steps, tree in between_frames(games):
        database.execute(_PUT_GAME, (*game, *keys))
        database.execute("REPLACE INTO positions VALUES (?, ?)", (game.number, steps))
        if tree:
            database.execute("REPLACE INTO trees VALUES (?, ?)", (game.number, tree))


def _keys_of(game: ListedGame, entry: Entry) -> tuple[str, ...]:
    """A game's values for `_KEYS`."""
    opening = " ".join(entry.tags.get(tag, "") for tag in ("Opening", "Variation", "Category"))
    event = (
        key_in_every_language(game.event) if Phrase(game.event) in OWN_BOOK_GRADES else game.event
    )
    other = " ".join((game.title, event, game.source, game.date[:4], opening))
    title, red, black = (
        "".join(search_key(game.title).split()),
        player_key(game.red),
        player_key(game.black),
    )
    return natural_order(title), title, red, black, search_key(opening), search_key(other)
