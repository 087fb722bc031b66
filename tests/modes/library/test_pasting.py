from game.rules import Game
from game.scenes.places import ToEditor
from tests.diagrams import moves
from tests.scenes.helpers import listed, replay, see


def test_a_changed_turn_is_announced(pilot, clipboard):
    clipboard.append("https://example.org/#/4k4/4a4/9/9/2N6/9/9/9/9/3K5%20b%20moves%20c5d7e8d7")
    pilot.key("ctrl+v")
    see(pilot, "Red begins, since the moves are not legal")
    assert "The other side moves first." in pilot.words()
    assert listed(pilot) == moves("c5d7 e8d7")


def test_notes_and_every_tag_are_shown_at_the_start(pilot):
    replay(pilot, '[Red "A"][Annotator "One"][Annotator "Two"][Own "x"]\nMy notes.\n1. h2e2 *')
    see(pilot, "My notes. Annotator: One Annotator: Two Own: x")


def test_the_editor_takes_the_position_from_a_link(pilot, clipboard):
    fen = "4k4/4a4/9/9/2N6/9/9/9/9/3K5 b"
    pilot.go(ToEditor(Game().position, lambda game: None))
    clipboard.append(f"See https://example.org/?{fen.replace(' ', '%20')}")
    pilot.key("ctrl+v", "ctrl+c")
    assert clipboard[-1].startswith(fen)


def test_enter_closes_the_error_and_a_good_paste_clears_it(pilot, clipboard):
    clipboard.append("shopping list")
    pilot.key("ctrl+v")
    see(pilot, "Cannot open")
    pilot.key("enter")
    assert "Cannot open" not in pilot.words()
    pilot.key("ctrl+v")
    see(pilot, "Cannot open")
    clipboard.append("1. h2e2")
    pilot.key("ctrl+v")
    see(pilot, "Play on from here")
    pilot.press("Back")
    assert "Cannot open" not in pilot.words()
