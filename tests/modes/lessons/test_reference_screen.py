from tests.diagrams import moves
from tests.scenes.helpers import listed, start


def test_the_reference_is_one_key_away_during_play(pilot):
    start(pilot, given="h2e2")
    pilot.key("f1")
    pilot.press("History")
    assert "chaturanga" in pilot.words()
    pilot.key("?", "f1", "f1")
    assert listed(pilot) == moves("h2e2") and pilot.button("More").action
