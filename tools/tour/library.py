"""The Library, and game files."""

from collections.abc import Iterator

import pygame

from game.language import tr
from game.modes.library.book_screen import BookScreen
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.records import Record, write_pgn
from game.rules import JIEQI, JIEQI_FEN, Game, Side
from game.scenes.places import To, ToEditor, ToPlay, ToReplay
from game.scenes.seats import seats_in
from game.system.files.slots import Slot
from game.ui.board.view import BoardView
from game.ui.widgets.lists import ListView
from tools.pilot import Pilot
from tools.tour.play import play_short_game
from tools.tour.samples import JIEQI_DEAL, JIEQI_GAME, OPENING

_PREFACED = """[Red "Red player"] [Black "Black player"] [Event "Example"] [Result "1-0"]

1. h2e2 h9g7 ({The other horse is playable too.} 1... b9c7 $13 $15
{It guards the centre soldier, and keeps the choice between several defences.}) 1-0"""


def front_page(pilot: Pilot) -> Iterator[str]:
    pilot.app.store.flush()
    games = pilot.app.store.games
    listed = games.listing()  # the games of the earlier stops
    for index in range(len(listed)):
        games.delete(listed[index])
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    yield "library-empty"
    for side in reversed(Side):
        play_short_game(pilot, side)
    pilot.go(ToPlay(MatchSetup(opponent_at(4), Side.RED, given_moves=OPENING)))
    pilot.app.timeline.skip()
    pilot.move("g3g4")
    pilot.go(To.MENU)
    pilot.go(To.LIBRARY)
    pilot.until(lambda: tr("You won") in pilot.words())
    pilot.finish_disk_work()
    yield "library"
    pilot.key("down", "return", "right", "right")
    yield "replay-own"


def records(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.LIBRARY)
    pilot.set(last_folder=str(pilot.app.store.folder.path))
    pilot.press("Open a file")
    pilot.until(lambda: pilot.the(ListView).row_count)
    yield "files"
    tags = {"Red": "Red player", "Black": "Black player", "Event": "Example", "Result": "1-0"}
    comments = {3: "The horse guards the centre soldier and lets the chariot out."}
    pilot.director.open_text(write_pgn(Record(tags, Game(moves=OPENING), comments)) * 20)
    pilot.until(lambda: pilot.the(ListView).row_count)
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
        pilot.until(lambda: not isinstance(pilot.scene, BookScreen))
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


def jieqi(pilot: Pilot) -> Iterator[str]:
    saved = SavedGame.new(MatchSetup(opponent_at(3)).under(JIEQI))
    saved.deal, saved.game = JIEQI_DEAL, Game(JIEQI_FEN, JIEQI_GAME, JIEQI)
    saved.outcome = saved.game.outcome()
    pilot.app.store.save_game(saved, Slot())
    pilot.app.store.flush()
    pilot.go(To.LIBRARY)
    pilot.finish_disk_work()
    pilot.until(lambda: pilot.words().count(tr("Jieqi")) > 1)  # in its row, and under its preview
    yield "jieqi-library"
    pilot.go(ToReplay(saved.to_record(), seats_in(pilot.app, saved), line=JIEQI_GAME))
    pilot.run(2)
    yield "jieqi-replay"
    pilot.press("Study")
    pilot.press("Masters")
    yield "jieqi-study"
    pilot.key("ctrl+s")
    pilot.press("Save as")
    pilot.press("XQF")
    yield "jieqi-save-as-xqf"
    pilot.go(To.MENU)
    pilot.go(ToEditor(saved.game.positions[3], lambda game: None))
    yield "jieqi-editor"


STOPS = (front_page, records, saver, jieqi)
