from game.scenes import keys
from tools import tour
from tools.assets.key_table import MANUAL, with_present_keys

LISTED = {key for group in keys.GROUPS for row in group.rows for key in row.keys}


def test_the_manual_lists_the_present_keys():
    manual = MANUAL.read_text("utf-8")
    assert manual == with_present_keys(manual), "run python -m tools.assets.key_table"


def test_the_screens_bind_exactly_the_listed_keys(pilot):
    bound = {"tab", *pilot.director.shortcuts()}  # Tab moves the focus on every scene
    for _ in tour.visit(pilot):
        bound |= pilot.scene.all_shortcuts().keys()
    assert bound == LISTED


def test_the_help_screen_names_each_key_as_it_is_printed_on_the_keyboard(pilot):
    pilot.key("?")
    for row in ("Ctrl+Shift+C Copy FEN", "Home End First and last move", "F11 Full screen"):
        assert row in pilot.words()
