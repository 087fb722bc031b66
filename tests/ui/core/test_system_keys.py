"""The keys that belong to the operating system do nothing in the game."""

import pygame
import pytest

from game.scenes.places import To
from game.system import desktop
from game.ui.widgets import keys
from game.ui.widgets.text_input.text_area import TextArea
from tests.scenes.helpers import listed, play, start
from tools.pilot import key_fields


@pytest.fixture
def macos(monkeypatch):
    monkeypatch.setattr(desktop, "ON_MACOS", True)


def names(pressed):
    events = (pygame.Event(pygame.KEYDOWN, key_fields(each)) for each in pressed.split())
    return [keys.key_name(event) for event in events]


@pytest.mark.parametrize(
    "pressed",
    [
        "cmd+h cmd+alt+h cmd+m cmd+alt+m cmd+q cmd+w cmd+,",  # the menus of every program
        "ctrl+cmd+f ctrl+cmd+d ctrl+cmd+space cmd+alt+d",  # full screen, look up, emoji, the Dock
        "cmd+tab cmd+shift+tab cmd+` cmd+space cmd+alt+escape",  # switching programs, Spotlight
        "ctrl+space ctrl+alt+space ctrl+f2 cmd+f1",  # input methods, the menu bar, the displays
        "ctrl+alt+left ctrl+alt+h",  # VoiceOver
    ],
)
def test_the_keys_of_macos_have_no_name(pilot, macos, pressed):
    assert set(names(pressed)) == {""}


@pytest.mark.parametrize(
    "pressed",
    [
        "super+d super+r super+h super+m super+v super+p super+1 super+left super+shift+s",
        "alt+tab alt+shift+tab alt+space alt+escape alt+return alt+f1 alt+f2 alt+c",
        "ctrl+alt+delete ctrl+alt+left ctrl+alt+d ctrl+alt+f2",
        "ctrl+escape ctrl+shift+escape ctrl+space ctrl+f1",
    ],
)
def test_the_keys_of_linux_and_windows_have_no_name(pilot, pressed):
    assert set(names(pressed)) == {""}


def test_cmd_stands_for_ctrl_on_macos(pilot, macos):
    usual = "ctrl+s ctrl+o ctrl+c ctrl+x ctrl+v ctrl+a ctrl+z ctrl+shift+z ctrl+1"
    assert names(usual.replace("ctrl", "cmd")) == names(usual) == usual.split()


def test_the_locks_change_no_key(pilot):
    held = pygame.KMOD_LCTRL | pygame.KMOD_NUM | pygame.KMOD_CAPS
    assert keys.key_name(pygame.Event(pygame.KEYDOWN, key=pygame.K_z, mod=held)) == "ctrl+z"


def test_hiding_takes_no_hint_and_minimising_does_not_mute(pilot, macos):
    start(pilot, 1)
    before = pilot.words()
    pilot.key("cmd+h", "cmd+m")
    assert pilot.words() == before and not pilot.app.settings.muted
    pilot.key("ctrl+h", "ctrl+m")
    assert pilot.words() != before and pilot.app.settings.muted


def test_cmd_z_takes_a_move_back(pilot, macos):
    start(pilot)
    play(pilot, "h2e2 h9g7")
    pilot.key("cmd+z")
    assert len(listed(pilot)) == 1


def begin_a_comment(pilot):
    pilot.go(To.LIBRARY)
    pilot.press("Study board")
    pilot.key("ctrl+n")


def test_the_letter_that_comes_with_a_system_key_is_not_typed_but_those_of_altgr_are(pilot):
    begin_a_comment(pilot)
    for held, text in [
        (pygame.KMOD_LGUI, "q"),
        (pygame.KMOD_RALT, "@"),
        (pygame.KMOD_LALT, "q"),
        (pygame.KMOD_LALT | pygame.KMOD_LCTRL, "ä"),
        (pygame.KMOD_LGUI, "q"),
    ]:
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_q, mod=held))
        pilot.send(pygame.TEXTINPUT, text=text)
    pilot.send(pygame.TEXTINPUT, text="炮")  # from an input method, with no key
    assert pilot.the(TextArea).text == "@ä炮"


def test_option_and_cmd_move_through_text_as_in_other_programs_on_macos(pilot, macos):
    begin_a_comment(pilot)
    pilot.send(pygame.TEXTINPUT, text="one two")
    pilot.key("alt+left", "2", "cmd+left", "1", "cmd+right", "3")
    assert pilot.the(TextArea).text == "1one 2two3"


def test_the_help_on_macos_names_keys_that_work_there(pilot, macos):
    pilot.key("?")
    rows = ("Cmd+Z Undo", "Cmd+Shift+C Copy FEN", "Ctrl+H Hint", "Ctrl+M Sound", "Ctrl+Cmd+F Full")
    assert [row for row in rows if row not in pilot.words()] == []
    assert pilot.app.canvas.cut_short == []
