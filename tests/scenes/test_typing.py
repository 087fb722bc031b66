"""Typed moves in each notation, and text from an input method."""

import pygame
import pytest

from tests.diagrams import moves
from tests.scenes.helpers import start, words


def speak(pilot, code, letters):
    if not pilot.app.canvas.typesetter.fonts.can_draw(letters):
        pytest.skip("no font has these letters")
    pilot.app.change_settings(language=code)


def test_vietnamese_moves_are_typed_and_shown_in_vietnamese(pilot):
    speak(pilot, "vi", "ẫữ")
    scene = start(pilot)
    for text in ("p2-5", "m8.7", "x1.1", "tg5.1", "x1/1"):
        pilot.key(*text, "return")
    assert scene.match.game.moves == moves("h2e2 h9g7 i0i1 e9e8 i1i0")
    assert scene.move_list.notation == "vietnamese"


@pytest.mark.parametrize(("notation", "move"), [("wxf", "h6g6"), ("vietnamese", "h2h5")])
def test_the_notation_on_screen_settles_what_p_means(pilot, notation, move):
    pilot.app.change_settings(notation=notation)
    match = start(pilot, fen="3k5/9/9/7P1/9/9/9/7C1/9/4K4 w").match
    pilot.key(*"p2.3", "return")
    assert match.game.moves == moves(move)


def test_a_chinese_move_comes_through_an_input_method(pilot):
    speak(pilot, "zh-Hans", "炮进")
    match = start(pilot).match
    pilot.send(pygame.TEXTINPUT, text="炮二")
    pilot.send(pygame.TEXTEDITING, text="ping wu")
    assert "炮二[ping wu]" in words(pilot)
    pilot.key("backspace", "escape", "return")  # these are the input method's
    assert "炮二[ping wu]" in words(pilot)
    pilot.send(pygame.TEXTINPUT, text="平五")
    pilot.key("return")
    pilot.send(pygame.TEXTINPUT, text="馬８進7")
    pilot.key("return", *"h2+3", "return")
    assert match.game.moves == moves("h2e2 h9g7 h0g2")


def test_an_input_method_is_kept_out_unless_moves_are_shown_in_chinese(pilot, monkeypatch):
    speak(pilot, "zh-Hans", "炮进")
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    start(pilot)
    assert calls == ["on"]
    pilot.send(pygame.TEXTEDITING, text="pao")
    pilot.press("Chinese")
    assert calls == ["on", "off"] and "pao" not in words(pilot)


def test_a_text_field_shows_unfinished_text_but_does_not_keep_it(pilot):
    pilot.press("Settings")
    pilot.run(1)
    pilot.click(pilot.scene.name.box.center)

    def pixels():
        box = pilot.app.canvas.pixels(pilot.scene.name.box)
        return pygame.image.tobytes(pilot.app.window.surface.subsurface(box), "RGB")

    empty = pixels()
    pilot.send(pygame.TEXTEDITING, text="wang")
    assert pixels() != empty and pilot.app.settings.player_name == ""
    pilot.send(pygame.TEXTEDITING, text="")
    assert pixels() == empty
