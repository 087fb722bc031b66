"""Opening a file, or a book from the shelf. It waits for the disk, and raises RecordError."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from game.profile.shelf.book import Book
from game.profile.shelf.game_filter import GameFilter
from game.profile.shelf.shelf import Shelf
from game.records import Entry, Record
from game.records.saving.origin import Origin


class OpenedBook(NamedTuple):
    """A book of several games."""

    book: Book
    is_only_copy: bool  # it has no file, or that is gone or spoilt


class OpenedGame(NamedTuple):
    """The one game of a file, or a study from the shelf."""

    record: Record
    origin: Origin | None
    is_only_copy: bool = False


def open_source(
    shelf: Shelf, path: Path | None, data: bytes | None, entries: Sequence[Entry]
) -> OpenedBook | OpenedGame:
    """A file, a folder or pasted text, which goes on the shelf if it has several games."""
    found = shelf.add(path, data, entries)
    if isinstance(found, Entry):
        return OpenedGame(record := found.read(), Origin.if_in_a_file(path, 1, record))
    return open_book(shelf, found)


def open_book(shelf: Shelf, book: Book) -> OpenedBook | OpenedGame:
    book = shelf.refresh(book)
    is_only_copy = not shelf.follows_its_file(book)
    if book.games > 1:
        return OpenedBook(book, is_only_copy)
    index = shelf.index(book)
    (game,), record = index.find(GameFilter()), index.read(1)
    return OpenedGame(record, shelf.origin_of(book, game, record), is_only_copy)
