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


STOPS = (study_board,)
