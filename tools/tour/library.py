"""Game files."""

from collections.abc import Iterator

import pygame

from game.modes.library.collection_screen import CollectionScreen
from game.records import Record, write_pgn
from game.rules import Game
from game.scenes.places import To
from game.ui.board.view import BoardView
from game.ui.widgets.lists import ListView
from tools.pilot import Pilot
from tools.tour.samples import OPENING

_PREFACED = """[Red "Red player"] [Black "Black player"] [Event "Example"] [Result "1-0"]

1. h2e2 h9g7 ({The other horse is playable too.} 1... b9c7 $13 $15
{It guards the centre soldier, and keeps the choice between several defences.}) 1-0"""


def records(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    pilot.finish_disk_work()
    yield "games"
    pilot.set(last_folder=str(pilot.app.store.folder.path))
    pilot.press("Open a file")
    pilot.until(lambda: pilot.the(ListView).row_count)
    yield "files"
    tags = {"Red": "Red player", "Black": "Black player", "Event": "Example", "Result": "*"}
    comments = {3: "The horse guards the centre soldier and lets the chariot out."}
    pilot.director.open_text(write_pgn(Record(tags, Game(moves=OPENING), comments)) * 20)
    pilot.until(lambda: pilot.the(ListView).row_count)
    yield "collection"
    pilot.key("return", "return")
    pilot.until(lambda: pilot.find(BoardView))
    pilot.key("right", "right", "right")
    yield "replay"


def saver(pilot: Pilot) -> Iterator[str]:
    path = pilot.app.store.folder.path / "Club games.pgn"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"{_PREFACED}\n\n{_PREFACED}", "utf-8")

    def open_first_game() -> None:
        pilot.director.open_file(path)
        pilot.until(lambda: pilot.find(ListView) and pilot.the(ListView).row_count)
        pilot.key("return", "return")
        pilot.until(lambda: not isinstance(pilot.scene, CollectionScreen))
        pilot.finish_disk_work()

    open_first_game()
    pilot.key("right")
    pilot.move("b9c7")
    pilot.press("!?")
    yield "notes"
    pilot.key("ctrl+i")
    yield "details"
    pilot.key("escape", "ctrl+s")
    yield "save-or-copy"
    pilot.press("Save as")
    yield "save-as"
    pilot.send(pygame.TEXTINPUT, text=str(path))
    pilot.key("return")
    yield "save-into-collection"
    pilot.key("return")
    pilot.press("XQF")
    yield "save-as-xqf"
    pilot.press("Save")
    yield "save-drawbacks"
    pilot.go(To.MENU)
    open_first_game()
    yield "draft-offered"
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    yield "drafts"
    pilot.key("delete")
    yield "delete-draft"
    pilot.press("Delete")


STOPS = (records, saver)
