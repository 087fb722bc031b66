"""Typed moves in each notation, and text from an input method."""

import pygame
import pytest

from game.records import Notation
from game.rules import Game
from game.scenes.places import To
from game.ui.widgets.text_input.text_area import TextArea
from game.ui.widgets.text_input.text_field import TextField
from tests.diagrams import moves
from tests.scenes.helpers import listed, pixels, position, speak, start


def test_a_game_by_keyboard_alone(pilot):
    start(pilot)
    pilot.key(*"c2=5", "return", *"h8+7", "return", *"h0g2", "return")
    assert listed(pilot) == moves("h2e2 h9g7 h0g2")
    pilot.key(*"r9+5", "return")
    assert "in the way" in pilot.words()
    pilot.key(*"abc", "return")
    assert "cannot be read" in pilot.words()
    pilot.key("tab", "up", "up", "up")
    assert pilot.words().endswith("Black soldier")  # the tip at the board's cursor
    pilot.key("return", "down", "space")
    assert listed(pilot)[3:] == moves("e6e5")
    pilot.key("?")
    assert "Type a move, then Enter" in pilot.words()


def test_a_stray_letter_does_not_hide_the_coach(pilot):
    start(pilot)
    pilot.key("c")
    pilot.move("b0d1")
    assert "leg is blocked" in pilot.words()


def test_typing_works_on_a_layout_without_latin_letters(pilot):
    start(pilot)
    pilot.send(pygame.KEYDOWN, key=ord("с"), scancode=pygame.KSCAN_C, mod=0)
    pilot.key(*"2.5", "return")
    assert listed(pilot) == moves("h2e2")


def test_vietnamese_moves_are_typed_and_shown_in_vietnamese(pilot):
    speak(pilot, "vi")
    start(pilot)
    for text in ("p2-5", "m8.7", "x1.1", "tg5.1", "x1/1"):
        pilot.key(*text, "return")
    assert listed(pilot) == moves("h2e2 h9g7 i0i1 e9e8 i1i0")
    assert "1 P2-5 M8.7" in pilot.words()


@pytest.mark.parametrize(
    ("notation", "move"), [(Notation.WXF, "h6g6"), (Notation.VIETNAMESE, "h2h5")]
)
def test_the_notation_on_screen_settles_what_p_means(pilot, notation, move):
    pilot.set(notation=notation)
    start(pilot, fen="3k5/9/9/7P1/9/9/9/7C1/9/4K4 w")
    pilot.key(*"p2.3", "return")
    assert listed(pilot) == moves(move)


def test_a_chinese_move_comes_through_an_input_method(pilot):
    speak(pilot, "zh-Hans")
    start(pilot)
    pilot.send(pygame.TEXTINPUT, text="炮二")
    pilot.send(pygame.TEXTEDITING, text="ping wu")
    assert "炮二[ping wu]" in pilot.words()
    pilot.key("backspace", "escape", "return")  # these are the input method's
    assert "炮二[ping wu]" in pilot.words()
    pilot.send(pygame.TEXTINPUT, text="平五")
    pilot.key("return")
    pilot.send(pygame.TEXTINPUT, text="馬８進7")
    pilot.key("return", *"h2+3", "return")
    assert listed(pilot) == moves("h2e2 h9g7 h0g2")


def test_an_input_method_is_kept_out_unless_moves_are_shown_in_chinese(pilot, monkeypatch):
    speak(pilot, "zh-Hans")
    calls = []
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    start(pilot, given="h2e2")
    assert calls == ["on"]
    pilot.send(pygame.TEXTEDITING, text="pao")
    pilot.press("Chinese")
    assert calls == ["on", "off"] and "pao" not in pilot.words()


def test_a_text_field_shows_unfinished_text_but_does_not_keep_it(pilot):
    pilot.go(To.SETTINGS)
    pilot.press("Not set")
    pilot.run(1)
    box = pilot.the(TextField).box
    pilot.click(box.center)
    empty = pixels(pilot, box)
    pilot.send(pygame.TEXTEDITING, text="wang")
    assert pixels(pilot, box) != empty and pilot.the(TextField).text == ""
    pilot.send(pygame.TEXTEDITING, text="")
    assert pixels(pilot, box) == empty


def type_sheet(pilot, text):
    speak(pilot, "zh-Hans")
    pilot.go(To.LIBRARY)
    pilot.press("Study board")
    for move in text.split():
        pilot.send(pygame.TEXTINPUT, text=move)
        pilot.key("return")


def test_a_move_written_like_the_other_sides_is_asked_about_on_the_study_board(pilot):
    type_sheet(pilot, "炮二平五 炮8平5 马8进7")
    assert pilot.button("Play it for {side}")
    pilot.key("return")
    assert position(pilot) == Game(moves=moves("h2e2 h7e7")).position
    pilot.send(pygame.TEXTINPUT, text="马8进7")
    pilot.key("return")
    pilot.press("Play it for {side}")
    assert position(pilot) == Game(moves=moves("h2e2 h7e7 b0c2")).position


def test_the_question_comes_too_when_the_move_is_illegal_for_the_side_to_move(pilot):
    type_sheet(pilot, "炮二平五 马8进7 马二进三 车9平8 车一平二 马八进七")
    assert pilot.button("Play it for {side}")


def test_a_refusal_that_covers_the_notes_can_be_closed(pilot):
    pilot.go(To.LIBRARY)
    pilot.press("Study board")
    pilot.key(*"abc", "return")
    assert not pilot.find(TextArea)
    pilot.press("OK")
    assert pilot.find(TextArea)


@pytest.mark.parametrize("sheet", ["炮2平5 炮8平5 马8进7", "炮二平五 炮八平五 马8进7"])
def test_a_player_who_writes_both_sides_alike_is_not_asked(pilot, sheet):
    type_sheet(pilot, sheet)
    assert position(pilot) == Game(moves=moves("h2e2 h7e7 b0c2")).position
