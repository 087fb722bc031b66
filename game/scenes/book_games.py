"""Opening a game of a book on the study screen."""

from collections.abc import Generator
from functools import partial

from game.profile.shelf.book import Book
from game.profile.shelf.listed_game import ListedGame
from game.profile.shelf.shelf import Shelf
from game.records import Record
from game.records.saving.origin import Origin
from game.scenes.places import BookCursor, ToReplay
from game.scenes.seats import tagged_seats
from game.ui.core.app import App
from game.ui.core.scripts import Wait


def read_game_at(app: App, place: BookCursor) -> Generator[Wait, None, ToReplay]:
    """The way to the game at `place`, as its file has it now. Raises RecordError."""
    read = partial(_read, app.store.shelf, place.book, place.games[place.at])
    record, origin = yield from app.disk_task(read)
    return replay_of(record, origin)._replace(book=place)


def replay_of(record: Record, origin: Origin | None) -> ToReplay:
    """The way to a game from a file. One with variations opens with the study tools."""
    return ToReplay(record, tagged_seats(record), study=record.has_variations, origin=origin)


def _read(shelf: Shelf, book: Book, game: ListedGame) -> tuple[Record, Origin | None]:
    book = shelf.refresh(book)
    record = shelf.index(book).read(game.number)
    return record, shelf.origin_of(book, game, record)
