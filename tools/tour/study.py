"""The study board."""

from collections.abc import Iterator

from game.records import Record, read_games
from game.scenes.places import ToReplay
from game.scenes.seats import tagged_seats
from game.ui.widgets.widget import ProgressBar
from tools.pilot import Pilot

ANNOTATED = """[Red "Red player"] [Black "Black player"] [Event "Example"]

1. h2e2 h9g7 2. h0g2 i9h9 3. i0h0 {Black must now choose a defence. [%cal Ge2e6] [%csl Re6]}
b9c7 (3... g6g5 4. h0h6 b9c7 5. c3c4 $10) (3... h7h3!? 4. g3g4 (4. c3c4) b7e7) 4. c3c4 g6g5 *"""
_MISTYPED = """1. C2=5 H8+7 2. H2+3 R9=8 3. R1=2 P7+1 4. R2+4 H2+3 5. R2=3 C8=9 {Or C8+4.}
6. R3=6 C2=1 7. H8+7 *"""


def annotated() -> Record:
    (record,) = read_games(ANNOTATED.encode())
    assert isinstance(record, Record)
    return record


def study_board(pilot: Pilot) -> Iterator[str]:
    record = annotated()
    pilot.go(ToReplay(record, tagged_seats(record), study=True, line=record.game.moves[:5]))
    yield "study"
    pilot.key("up", "right", "right")
    yield "study-variation"
    pilot.press("More")
    yield "study-more"
    pilot.press("Keys")
    yield "study-keys"
    pilot.key("escape", "ctrl+4")
    yield "study-no-review"
    pilot.press("Review this game")
    pilot.until(lambda: not pilot.find(ProgressBar))
    pilot.key("shift+left", "shift+left")
    yield "study-review"


def correcting(pilot: Pilot) -> Iterator[str]:
    (record,) = read_games(_MISTYPED.encode())
    assert isinstance(record, Record)
    pilot.go(ToReplay(record, tagged_seats(record), study=True, line=record.game.moves[:7]))
    pilot.press("Correct this move")
    yield "study-correct"
    pilot.move("h0h6")
    pilot.until(lambda: len(pilot.scene.editor.game.moves) > 7)
    yield "study-misfit"
    pilot.move("g6f6")
    pilot.until(lambda: pilot.scene.board.message)
    yield "study-corrected"
    pilot.key("ctrl+shift+f")
    pilot.until(lambda: pilot.scene.editor.game.moves[0] != record.game.moves[0])
    yield "study-mirrored"


STOPS = (study_board, correcting)
