"""Choosing and saving a worksheet."""

from collections.abc import Iterator

from game.coach.exercises.puzzle_set import puzzles
from game.coach.ideas.mate_names import Mate
from game.profile import revisits
from game.records import list_games
from game.rules import Game, Move
from game.scenes.places import ToWorksheet
from game.ui.widgets.forms import Slider
from tools.pilot import Pilot

_BOOK = """Two chariots|4k4/R8/1R7/9/9/9/9/9/9/3K5 w|b7b9
A slip of the pen|4k4/R8/1R7/9/9/9/9/9/9/3K5 w|b7c9
Double cannons|3aka3/9/9/4C4/9/2C6/9/9/9/3K5 w|c4e4
"""


def _wait(pilot: Pilot) -> None:
    pilot.until(lambda: pilot.scene.is_ready)


def choosing(pilot: Pilot) -> Iterator[str]:
    pilot.go(ToWorksheet())
    _wait(pilot)
    yield "worksheet-empty"
    pilot.key("escape")
    for puzzle in puzzles()[::500]:
        revisits.reschedule(pilot.app.store.progress, puzzle.id, solved=False)
    played, better = Move.from_iccs("h2h9"), Move.from_iccs("h2e2")
    revisits.remember_blunder(pilot.app.store.progress, Game().position, played, better)
    pilot.go(ToWorksheet())
    _wait(pilot)
    yield "worksheet-mistakes"
    pilot.go(ToWorksheet(theme=Mate.DOUBLE_CANNONS))
    _wait(pilot)
    pilot.press("2")
    yield "worksheet-theme"
    pilot.click(pilot.scene.problems.numbers.box.center)
    pilot.key("x")
    yield "worksheet-bad-numbers"
    pilot.press("A book")
    _wait(pilot)
    pilot.click(pilot.the(Slider).spot_of(len(pilot.scene.problems.problems)))
    _wait(pilot)
    yield "worksheet-shelf"


def saving(pilot: Pilot) -> Iterator[str]:
    pilot.go(ToWorksheet("Club night", list_games(_BOOK.encode())))
    screen = pilot.scene
    _wait(pilot)
    yield "worksheet-book"
    pilot.press("Save the page")
    pilot.until(lambda: pilot.scene is not screen)
    yield "worksheet-unreadable"
    pilot.set(last_folder=str(pilot.app.store.folder.path))
    pilot.press("Leave them out")
    pilot.until(lambda: pilot.scene is not screen)
    pilot.finish_disk_work()
    pilot.press("Save")
    pilot.until(lambda: pilot.scene.overlay)
    yield "worksheet-ready"
    pilot.press("Done")
    pilot.app.toasts.waiting.clear()
    yield "worksheet-saved"


STOPS = (choosing, saving)
