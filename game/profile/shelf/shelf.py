"""The shelf. It keeps a copy of each book, follows the book's file, and never writes to that."""

import gc
import os
import secrets
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain, count
from pathlib import Path

from game.language import Phrase, tr
from game.profile.shelf.book import (
    OWN_BOOK_FILE,
    SHELF_FORMAT,
    Book,
    digest_of,
    own_book,
    source_stamp,
)
from game.profile.shelf.book_index import BookIndex
from game.profile.shelf.game_filter import GameFilter
from game.profile.shelf.listed_game import ListedGame, is_set_position
from game.records import Entry, Record, RecordError, list_games, read_file
from game.records.folders import read_file_or_folder
from game.records.saving.origin import Origin
from game.system.files import disk
from game.system.files.document import Document
from game.system.files.folder import Folder

_SAMPLED_GAMES = 15  # to tell a book of problems from one of games
_MANY_GAMES = 4000


class _IndexedEntry(Entry):
    def read(self) -> Record:
        """The index's errors name the game already."""
        return self._read()


class Shelf:
    """The books on this computer.

    A frame may call `books`, `latest`, `rename` and `remove`. The rest wait for the disk, and raise
    RecordError.
    """

    def __init__(self, folder: Folder, tell: Callable[[Phrase], object]) -> None:
        self._folder, self._path, self._tell = folder, folder.path / "shelf", tell
        self._document = Document(folder, SHELF_FORMAT)
        self._indexes: dict[str, BookIndex] = {}  # by their books' stems
        self._guard = threading.RLock()  # so that a file opened twice at once is one book

    @property
    def books(self) -> list[Book]:
        """Our own, and then the latest to be added first."""
        return [own_book(), *self._document.value.books]

    def latest(self, book: Book) -> Book:
        """The book as it is now: its file may have changed, or it may have been renamed."""
        return next((each for each in self._document.value.books if each.id == book.id), book)

    def rename(self, book: Book, name: str) -> None:
        self._put(replace(self.latest(book), name=name))

    def remove(self, book: Book) -> None:
        """Take a book off the shelf, with its copy and its index. Its own file stays."""
        self._document.update(lambda record: record.remove(book.id))
        self._discard_files(book.id)

    def add(
        self,
        path: Path | None,
        data: bytes | None,
        entries: Sequence[Entry] = (),
        *,
        even_one: bool = False,
    ) -> Book | Entry:
        """Shelve the file or folder at `path`, or else `data`, or bring its book up to date.

        A single game is given back as it is, unless it is on the shelf or `even_one` goes there.
        `entries` are the games of `data`, if the caller has listed them.
        """
        with self._guard:
            file, stamp = (os.path.realpath(path), source_stamp(path)) if path else ("", "")
            book = self._book_of(file)
            if book and stamp == book.stamp:
                return book
            data = read_file_or_folder(path) if path and data is None else data or b""
            entries, edition = entries or _entries_in(data), digest_of(data)
            book = book or self._stray_copy_of(edition)
            if not book and len(entries) == 1 and not even_one:
                return entries[0]
            name = book.name if book and book.name else self._free_name(_name_for(path))
            if book and len(entries) < book.games:
                self._keep_earlier(book)
                book = None
            return self._shelve(
                Book(
                    book.id if book else secrets.token_hex(6),
                    name,
                    len(entries),
                    _are_problems(entries),
                    edition,
                    file if stamp else "",  # a pipe cannot be read again
                    stamp,
                ),
                data,
                entries,
            )

    def add_saved(self, path: Path) -> None:
        """Shelve a file that the player has just saved, unless its folder is a book already."""
        folders = Path(os.path.realpath(path)).parents
        if not any(self._book_of(str(folder)) for folder in folders):
            with suppress(RecordError):  # it is saved, whatever has become of it since
                self.add(path, None, even_one=True)

    def follows_its_file(self, book: Book) -> bool:
        """Whether the book's file is there and holds the same games as its copy."""
        with suppress(RecordError):
            return bool(book.file) and source_stamp(Path(book.file)) == book.stamp
        return False

    def is_up_to_date(self, path: Path) -> bool:
        """Whether that file or folder is on the shelf just as it is."""
        book = self._book_of(os.path.realpath(path))
        return book is not None and self.follows_its_file(book)

    def refresh(self, book: Book) -> Book:
        """Follow any change in a book's file. If that has gone or is spoilt, the copy serves."""
        book = self.latest(book)
        with suppress(RecordError):
            if book.file and source_stamp(Path(book.file)) not in ("", book.stamp):
                changed = self.add(Path(book.file), None, even_one=True)
                return changed if isinstance(changed, Book) else book
        return book

    def index(self, book: Book, entries: Sequence[Entry] = ()) -> BookIndex:
        """A book's index, which goes on reading its games until the game is closed."""
        with self._guard:
            if book.stem not in self._indexes:
                path = self._path / f"{book.stem}.sqlite"
                self._indexes[book.stem] = BookIndex(path, partial(self._list_games, book))
            index = self._indexes[book.stem]
        index.begin(entries)
        return index

    def entries(self, book: Book, games: Sequence[ListedGame] | None = None) -> list[Entry]:
        """Those of a book's games, or all. One with no title or players is called by its file."""
        index = self.index(book if games else self.refresh(book))

        def read(game: ListedGame) -> Record:
            record = index.read(game.number)
            if game.title and not (game.red or game.black or record.tags.get("Title")):
                record.tags["Title"] = game.title
            return record

        return [
            _IndexedEntry(game.number, _tags_of(game), partial(read, game), game.source)
            for game in (index.find(GameFilter()) if games is None else games)
        ]

    def origin_of(self, book: Book, game: ListedGame, record: Record) -> Origin | None:
        """Where a game of the book is saved back to, unless its file has gone."""
        path, number = Path(book.file), game.number
        if book.file and os.path.isdir(path):
            path, number = path / game.source, self.index(book).place_in_source(game)
        return Origin.if_in_a_file(path, number, record)

    def close(self) -> None:
        for index in list(self._indexes.values()):
            index.stop()

    def _book_of(self, file: str) -> Book | None:
        return next((it for it in self._document.value.books if file and it.file == file), None)

    def _stray_copy_of(self, edition: str) -> Book | None:
        """The book with that content, if it was pasted or its file has moved."""
        same = (book for book in self._document.value.books if book.edition == edition)
        return next((book for book in same if not os.path.lexists(book.file)), None)

    def _shelve(self, book: Book, data: bytes, entries: Sequence[Entry]) -> Book:
        self._submit(partial(self._folder.write, self._copy_of(book), data))
        self._put(book)
        self._discard_files(book.id, but=book.stem)
        self.index(book, entries)
        return book

    def _keep_earlier(self, book: Book) -> None:
        """Its file has lost games, perhaps by accident, so the copy becomes a book of its own."""
        name = self._free_name(tr("{name} (earlier)", name=book.title))
        self._put(replace(book, name=name, file="", stamp=""))
        notice = Phrase(
            "That file has fewer games now. The shelf keeps the old ones as {name}.", name=name
        )
        self._tell(notice)

    def _free_name(self, name: str) -> str:
        taken = {book.name for book in self._document.value.books} - {""}
        numbered = (f"{name} ({number})" for number in count(2))
        return next(each for each in chain([name], numbered) if each not in taken)

    def _put(self, book: Book) -> None:
        self._document.update(lambda record: record.put(book))

    def _discard_files(self, book_id: str, but: str = "") -> None:
        def discard() -> None:
            for stem in list(self._indexes):
                if stem.startswith(f"{book_id}-") and stem != but:
                    self._indexes.pop(stem).stop()
            listed = {book.stem for book in self._document.value.books}
            for path in disk.files_like(self._path, f"{book_id}-*"):
                if path.stem not in listed:
                    path.unlink(missing_ok=True)

        self._submit(discard)

    def _submit(self, work: Callable[[], object]) -> None:
        self._folder.writer.submit(work, work)

    def _copy_of(self, book: Book) -> Path:
        return self._path / f"{book.stem}.book"

    def _list_games(self, book: Book) -> list[Entry]:
        """From the copy or, if that is lost or damaged, from the book's own file."""
        if book.is_our_own:
            return list_games(read_file(OWN_BOOK_FILE))
        for path in filter(None, (str(self._copy_of(book)), book.file)):
            with suppress(RecordError):
                if digest_of(data := read_file_or_folder(Path(path))) == book.edition:
                    return _entries_in(data)
        raise RecordError(Phrase("its file is gone, and the shelf’s copy is damaged"))


def _entries_in(data: bytes) -> list[Entry]:
    entries = list_games(data)
    if len(entries) > _MANY_GAMES:
        # They last until the book is indexed, and each full collection would stop a frame to go
        # through them. They have no cycles, so they are freed all the same.
        gc.freeze()
    return entries


def _name_for(path: Path | None) -> str:
    if not path or os.path.isdir(path):
        return path.name if path else ""
    return Path(path.name.removesuffix(".gz")).stem.replace("_", " ")


def _are_problems(entries: Sequence[Entry]) -> bool:
    votes = []
    for entry in entries[:: max(1, len(entries) // _SAMPLED_GAMES)]:
        with suppress(RecordError):
            votes.append(is_set_position(entry.read().game))
    return len(entries) > 1 and 2 * sum(votes) > len(votes)


def _tags_of(game: ListedGame) -> dict[str, str]:
    tags = {"Title": game.title, "Event": game.event, "FEN": game.start}
    return {tag: value for tag, value in tags.items() if value}
