from game.profile.games.setup import TimeControl
from game.rules import Game
from game.scenes.places import To
from tests.scenes.helpers import last_saved, position, slide


def test_the_editor_says_what_is_wrong_and_then_plays(pilot):
    pilot.go(To.NEW_GAME)
    slide(pilot, "Clock", 2)
    pilot.press("Set up a position")
    pilot.press("Clear the board")
    pilot.move("d9e9")
    assert "generals face each other" in pilot.words() and not pilot.button("Play").action
    pilot.move("e9d9")
    pilot.press("Red horse")
    pilot.click(pilot.spot("c7"))
    assert "Black is in check" in pilot.words()
    pilot.press("black")
    pilot.press("Play")
    pilot.press("Play")
    assert position(pilot) == Game("3k5/9/2N6/9/9/9/9/9/9/4K4 b").position
    pilot.move("d9d8")
    assert last_saved(pilot).setup.time_control == TimeControl(300, 3)
