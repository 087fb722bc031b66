"""The opening explorer."""

from collections.abc import Iterator

from game.modes.study.widgets.explorer_lists import BookList
from game.records import list_games
from game.scenes.places import ToReplay
from game.scenes.seats import tagged_seats
from tools.pilot import Pilot
from tools.tour.shelf import shelve

# The second game begins as the first one's mirror image, and the third is illegal.
COLLECTION = """
[Red "A player with a long name"] [Black "Another"] [Date "2024.01.31"] [Result "1/2-1/2"]
1. h2e2 b9c7 2. h0g2 h7f7 3. i0h0 h9g7 4. g3g4 c6c5 5. b0a2 g9e7 6. b2c2 a9b9 7. a0b0 b7b3 1/2-1/2

[Result "1-0"]
1. b2e2 h9g7 1-0

[Result "0-1"]
1. h2e2 e9e5 0-1
"""


def explorer(pilot: Pilot) -> Iterator[str]:
    record = list_games(COLLECTION.encode())[0].read()
    shelve(pilot, "Openings", COLLECTION)
    pilot.go(ToReplay(record, tagged_seats(record), study=True))
    pilot.press("Masters")
    yield "explorer-masters"
    pilot.key("end")
    yield "explorer-named"
    pilot.key("home")
    pilot.press("Games")
    pilot.press("A book")
    yield "explorer-books"
    pilot.click_afresh(pilot.the(BookList).rows_in_view()[1][1].center)
    pilot.until(lambda: "50%" in pilot.words(), stride=6)
    yield "explorer-file"
    pilot.press("List")
    yield "explorer-list"
    pilot.press("As Black")
    yield "explorer-own"


STOPS = (explorer,)
