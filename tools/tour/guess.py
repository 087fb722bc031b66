"""Guess the move, diagrams and clocks."""

from collections.abc import Iterator

from game.modes.guess.record import DRILL_RECORD, DrillRecord
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import opponent_at
from game.records import list_games
from game.records.trees.drawings import drawings_in
from game.rules import START_FEN, Game, Side
from game.scenes.files.diagram_screen import DiagramPreview
from game.scenes.places import ToDiagram, ToGuess, ToNewGame, ToPlay
from game.scenes.seats import tagged_seats
from tools.pilot import Pilot
from tools.tour.samples import OPENING

_REPERTOIRE = """[Red "Central Cannon"]
[Black "Defences"]

1. h2e2! {The cannon aims at the central soldier. [%cal Ge2e6] [%csl Re6]} h9g7
(1... h7e7 2. h0g2) 2. h0g2 (2. e2e6? {Too early: the horse takes it.}) i9h9 3. i0h0 *
"""


def guessing(pilot: Pilot) -> Iterator[str]:
    record = list_games(_REPERTOIRE.encode())[0].read()
    pilot.go(ToGuess(record, tagged_seats(record), Side.RED))
    quiz = pilot.scene.quiz
    pilot.until(lambda: quiz.asks)
    yield "guess"
    pilot.move("h2e2")
    yield "guess-notes"
    pilot.press("Continue")
    pilot.move("e2e6")
    pilot.until(lambda: quiz.waits)
    yield "guess-missed"
    pilot.press("Finish")
    pilot.run(1.5)
    yield "guess-summary"
    pilot.press("Done")
    pilot.go(ToGuess(record, tagged_seats(record), Side.RED))
    quiz = pilot.scene.quiz
    pilot.until(lambda: quiz.asks)
    yield "guess-old-misses"
    pilot.press("Answer")
    pilot.until(lambda: quiz.waits)
    pilot.press("Continue")
    pilot.run(1.5)
    yield "guess-old-misses-summary"
    pilot.app.store.progress.section(DRILL_RECORD).become(DrillRecord())


def diagram(pilot: Pilot) -> Iterator[str]:
    drawings = drawings_in("[%cal Gc2d4,Rh7h1] [%csl Rg7]")
    pilot.go(ToDiagram(Game(START_FEN, OPENING).position, Side.RED, drawings))
    pilot.until(lambda: pilot.the(DiagramPreview).image)
    yield "diagram"


def clocks(pilot: Pilot) -> Iterator[str]:
    control = TimeControl(90 * 60, 30, 180)
    pilot.set(custom_clock=list(control))
    pilot.go(ToNewGame(Game(START_FEN, OPENING)))
    yield "last-custom-clock"
    pilot.press("Custom…")
    yield "custom-clock"
    pilot.go(ToPlay(MatchSetup(opponent_at(4), Side.RED, START_FEN, OPENING, control)))
    pilot.app.timeline.skip()
    yield "move-limit"
    pilot.set(custom_clock=[])


STOPS = (guessing, diagram, clocks)
