"""Sending a game or a position to the clipboard or to a file."""

from functools import partial
from typing import TYPE_CHECKING

from game.language import Phrase, current
from game.records import Record, write_pgn
from game.scenes.files import SaveFile
from game.storage.saved_game import for_sharing
from game.ui.core.app import App
from game.ui.widgets.text_field import copy_to_clipboard

if TYPE_CHECKING:
    from game.scenes.director import Director


def copy(app: App, text: str) -> None:
    if copy_to_clipboard(text):
        app.tell(Phrase("Copied to the clipboard."))
    else:
        app.tell(Phrase("The clipboard is not available. Save to a file instead."))


def copy_game(app: App, record: Record) -> None:
    copy(app, _pgn(app, record))


def ask_how(go: "Director", record: Record, fen: str) -> None:
    go.ask(
        Phrase("Save or copy"),
        Phrase("PGN holds the whole game. FEN holds the position on the board."),
        (Phrase("Save PGN"), lambda: go.app.push(SaveFile(go, "game.pgn", _pgn(go.app, record)))),
        (Phrase("Copy PGN"), partial(copy_game, go.app, record)),
        (Phrase("Save FEN"), lambda: go.app.push(SaveFile(go, "position.fen", fen + "\n"))),
        (Phrase("Copy FEN"), partial(copy, go.app, fen)),
        (Phrase("Cancel"), None),
    )


def _pgn(app: App, record: Record) -> str:
    shared = for_sharing(record, app.settings.player_name)
    return write_pgn(shared, app.notation, current().traditional)
