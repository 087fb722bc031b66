"""The games that the explorer has found: what their rows say, and opening one at the position."""

from collections.abc import Generator
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.modes.study.explorer import PositionStats
from game.profile.games.saved_game import Summary
from game.profile.games.setup import MatchSetup
from game.profile.shelf.book import Book
from game.profile.shelf.listed_game import ListedGame
from game.profile.shelf.positions import line_to
from game.records import RecordError
from game.rules import Side
from game.scenes.book_games import read_game_at
from game.scenes.choices import SIDES
from game.scenes.places import BookCursor, ToReplay
from game.scenes.screen import Screen
from game.scenes.seats import own_seats, seats_in, tagged_seats
from game.scenes.shown_tags import shown_result
from game.system.tasks import in_background
from game.ui.core.app import App
from game.ui.core.scripts import Script, Wait
from game.ui.widgets.lists import Row
from game.ui.widgets.widget import Words


def found_row(app: App, game: ListedGame, setup: MatchSetup | None) -> Row:
    """`setup` is given for one of the player's own games."""
    names: dict[Side, Words] = {Side.RED: game.red, Side.BLACK: game.black}
    if setup:
        engine_name = str(names[setup.side.opponent])
        seats = own_seats(setup, engine_name, app.settings.player_name)
        names = {side: seat.name for side, seat in seats.items()}
    red, black = (names[side] or SIDES[side] for side in Side)
    if not any(names.values()):
        red, black = game.title or Phrase("Game {number}", number=game.number), ""
    return Row([red, black, shown_result(game.result or "*"), game.date])


def open_found(screen: Screen, book: Book | None, stats: PositionStats, row: int) -> Script:
    """Open a game of `book` or, with none, of the player's."""
    app, place = screen.app, None
    if book:
        with suppress(RecordError):
            place = yield from read_game_at(app, BookCursor(book, stats.games, row))
    else:
        place = yield from _read_own_game(app, Path(stats.games[row].source))
    if not place:
        app.tell(Phrase("That game can no longer be read."))
        return
    line = yield from in_background(partial(line_to, place.record, stats.position))
    screen.go(place._replace(study=True, line=line))


def _read_own_game(app: App, path: Path) -> Generator[Wait, None, ToReplay | None]:
    if not (record := (yield from in_background(partial(app.store.games.record, path)))):
        return None
    if own := Summary.of(record):
        return ToReplay(record, seats_in(app, own), own.setup.side)
    return ToReplay(record, tagged_seats(record))
