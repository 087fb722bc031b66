"""The shelf, and its books of games and of problems."""

from collections.abc import Iterator
from itertools import cycle, islice

from game.modes.library.widgets.game_table import GameTable
from game.profile.shelf.book import Book, own_book
from game.records import Record, write_pgn
from game.rules import Game
from game.scenes.places import To, ToBook
from game.ui.board.view import BoardView
from tools.pilot import Pilot
from tools.tour.samples import OPENING

_PLAYERS = ("Red player", "Black player", "A player with a long name")
_RESULTS = ("1-0", "0-1", "1/2-1/2", "1-0")
_NAMES = ("A book with a very long name, which no cover has the room for", "Repertoire", "Week 1")


def shelve(pilot: Pilot, name: str, text: str) -> Book:
    """Put a file on the shelf, and wait until it is indexed."""
    shelf, path = pilot.app.store.shelf, pilot.app.store.folder.path / f"{name}.pgn"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, "utf-8")
    book = shelf.add(path, None, even_one=True)
    assert isinstance(book, Book)
    pilot.until(lambda: not shelf.index(book).unread)
    return book


def _games(count: int) -> str:
    players, games = cycle(_PLAYERS), []
    for number, result in enumerate(islice(cycle(_RESULTS), count)):
        tags = {"Red": next(players), "Black": next(players), "Result": result}
        tags |= {"Event": "Example", "Date": f"{2000 + number}.03.21"}
        games.append(write_pgn(Record(tags, Game(moves=OPENING[: len(OPENING) - number % 9]))))
    return "\n".join(games)


def _open(pilot: Pilot, book: Book) -> None:
    pilot.go(ToBook(book))
    pilot.until(lambda: pilot.the(GameTable).games)
    pilot.run(0.1)
    pilot.finish_disk_work()


def books(pilot: Pilot) -> Iterator[str]:
    for count, name in zip((3, 1, 2), _NAMES, strict=True):
        shelve(pilot, name, _games(count))
    club = shelve(pilot, "Club championship", _games(24))
    pilot.go(To.SHELF)
    yield "shelf"
    _open(pilot, club)
    yield "book"
    pilot.key(*"long")
    pilot.press("As Black")
    pilot.press("Date")
    pilot.run(0.1)
    pilot.finish_disk_work()
    yield "book-filtered"
    pilot.press("More")
    yield "book-more"
    pilot.press("Rename")
    yield "book-rename"
    pilot.key("escape")
    pilot.press("More")
    pilot.press("Take off the shelf")
    yield "book-remove"
    pilot.press("Cancel")
    pilot.press("Replay")
    pilot.until(lambda: pilot.find(BoardView))
    pilot.key("right", "right", "right")
    yield "book-game"
    pilot.go(To.MENU)
    _open(pilot, own_book())
    yield "book-of-problems"


STOPS = (books,)
