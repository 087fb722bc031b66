"""Solving a book of problems."""

from collections.abc import Iterator
from datetime import timedelta

from game.modes.daily.today import ToDue
from game.profile import revisits
from game.profile.progress import Progress, Revisit
from game.records import list_games
from game.scenes.places import To, ToSolve
from tools.pilot import Pilot

_BOOK = b"""
[Title "The horse clears the way"]
[FEN "1r2ka3/4a4/4b4/1N7/2b6/2B1pn3/5R3/4B4/4A4/4KA3 w"]

{Every move must check.} 1. b6c8 {The horse drives the general out.} e9d9 2. f3d3
(2. f3f4 {Taking the horse lets the general go.}) e4d4 3. d3d4 f4d5 4. d4d5 e8d7
5. d5d7 {Three pieces have stood in the way, and none could stay there.} 1-0

[Title "One fork is enough"]
[FEN "4k4/9/9/5N3/2r6/9/9/9/9/5K3 w"]

1. f6d7 {Check, and the chariot is attacked.} e9e8 2. d7c5 1-0

[Title "A page that is torn"]
[FEN "4k4/9/9/9/9/9/9/1R7/R8/3K5 w"]

1. a1b9 *

[Title "An exercise for the reader"]
[FEN "4k4/9/9/9/9/9/9/1R7/R8/3K5 w"]

*
"""


def solving(pilot: Pilot) -> Iterator[str]:
    def turn(label: str) -> None:
        pilot.press(label)
        pilot.until(lambda: not pilot.scene.is_reading)

    pilot.go(ToSolve("Mates for the club's juniors", list_games(_BOOK)))
    pilot.until(lambda: not pilot.scene.is_reading)
    yield "book-problem"
    for move in pilot.scene.run.problem.line[::2]:
        pilot.move(move)
    pilot.run(2)
    yield "book-solved"
    turn("Next")
    pilot.press("Solution")
    pilot.run(3)
    yield "book-line-stops"
    turn("Next")
    yield "book-unreadable"
    turn("Next")
    yield "book-no-moves"
    turn("Skip")
    yield "book-end"

    def let_a_day_pass(progress: Progress) -> None:
        yesterday = Revisit(revisits.today() - timedelta(1))
        progress.revisits = {key: yesterday for key in progress.revisits if key.startswith("book")}

    pilot.app.store.progress.update(let_a_day_pass)
    pilot.go(To.MENU)
    yield "menu-book-due"
    pilot.go(ToDue(revisits.today()))
    while not pilot.scene.queue.book_copy:
        pilot.press("Skip")
    yield "today-book"
    pilot.press("Solution")
    pilot.run(3)
    yield "today-book-over"


STOPS = (solving,)
