"""Comments, marks and details, through the keys and the pointer."""

import pygame
import pytest

from game.records import read_games
from game.records.record import tree_of
from game.ui.widgets.text_input.text_area import LONGEST_TEXT, TextArea
from game.ui.widgets.text_input.text_field import TextField
from tests.scenes.helpers import position, see, speak, toasts

ANNOTATED = (
    '[Red "First"] [Annotator "Kept"] [Date "????.??.??"]\n\n'
    "1. h2e2 $13 $140 {Central. [%cal Gh9g7]} h9g7 ({Or else} 1... b9c7) 2. h0g2 *\n"
)


@pytest.fixture
def study(pilot, clipboard):
    pilot.send(pygame.DROPTEXT, text=ANNOTATED)
    see(pilot, "Notes")
    pilot.key("right")
    return pilot


def write(pilot, text):
    pilot.send(pygame.TEXTINPUT, text=text)


def copied(pilot, clipboard):
    """The game as another program would get it."""
    if pilot.focused():
        pilot.key("escape")
    pilot.key("ctrl+c")
    return next(read_games(clipboard[-1].encode()))


def rows(pilot):
    box = pilot.the(TextArea).box
    return [(text, at) for text, at, *_ in pilot.drawn("text") if box.collidepoint(at.topleft)]


def begin(pilot, text=""):
    pilot.click(pilot.the(TextArea).box.center)
    pilot.key("ctrl+a", "delete")
    write(pilot, text)
    return pilot.the(TextArea)


def test_typing_changes_the_words_keeps_the_drawings_and_moves_no_piece(study, clipboard):
    area, before = study.the(TextArea), position(study)
    assert area.text == "Central."
    study.click(area.box.center)
    study.key("return", *"h9g7", "return", "space", "?", "left", "home", "delete", "up", "end")
    assert area.text == "Central.\nh9g7\n" and position(study) == before
    assert copied(study, clipboard).comments[1] == "Central.\nh9g7\n [%cal Gh9g7]"
    study.key("right")
    assert position(study) != before and area.text == ""


def test_undo_and_redo_reach_the_tree_and_the_text_follows(study):
    area = begin(study, "Bold")
    study.key("ctrl+z")
    assert area.text == "Central."
    study.key("ctrl+y", "!")
    assert area.text == "Bold!"


def test_selecting_cutting_and_pasting(study, clipboard):
    area = begin(study, "one two three")
    study.key("ctrl+shift+left", "shift+left", "ctrl+x", "home", "ctrl+v")
    assert (clipboard[-1], area.text) == (" three", " threeone two")
    clipboard.append("a\r\nb\x00\tc\n")
    study.key("ctrl+a", "ctrl+v")
    assert area.text == "a\nb c\n"
    study.key("up", "shift+up", "ctrl+c", "right", "backspace")
    assert (clipboard[-1], area.text) == ("a\n", "ab c\n")


def test_the_pointer_places_the_caret_and_selects_across_wrapped_rows(study, clipboard):
    begin(study, "horse " * 30)
    (first, upper), (_, lower), *_ = rows(study)
    word = study.app.canvas.text_width("horse", TextArea.size)
    study.drag((upper.x + word, upper.centery), (lower.x + word, lower.centery))
    study.key("ctrl+c")
    assert clipboard[-1] == first[5:] + " horse"
    study.click((lower.x + 1, lower.centery))
    write(study, "elephant")
    assert rows(study)[1][0].startswith("elephanthorse")


def test_chinese_wraps_and_an_input_methods_letters_are_shown_but_not_kept(study):
    speak(study, "zh-Hans")
    area = begin(study, "炮打中兵，" * 12)
    lines = [text for text, _ in rows(study)]
    assert len(lines) > 1 and "".join(lines) == area.text
    assert not any(line.startswith("，") for line in lines)
    study.key("ctrl+home", "end")
    assert rows(study)[0][1].collidepoint(study.scene.text_box().center)
    study.key("home", "right")
    study.send(pygame.TEXTEDITING, text="ma")
    study.key("backspace")  # the input method's
    assert rows(study)[0][0].startswith("炮ma打") and "ma" not in area.text
    write(study, "马")
    assert area.text.startswith("炮马打")


def test_a_long_comment_scrolls_with_the_caret_the_wheel_and_the_page_keys(study):
    begin(study, "\n".join(f"line {number}" for number in range(5000)))
    assert rows(study)[-1][0] == "line 4999"
    study.key("ctrl+home", "escape", "page down")
    top = len(rows(study)) - 1
    assert rows(study)[0][0] == f"line {top}"
    study.send(pygame.MOUSEWHEEL, y=-1)
    assert rows(study)[0][0] == f"line {top + 2}"
    study.key("left", "right")
    assert rows(study)[0][0] == "line 0"


def test_a_paste_past_the_limit_says_so(study, clipboard):
    area = begin(study)
    clipboard.append("x " * LONGEST_TEXT)
    study.key("ctrl+v")
    assert len(area.text) == LONGEST_TEXT and "can have up to" in toasts(study)


def test_marks_are_set_and_foreign_ones_removed(study, clipboard):
    for sign in ("!", "?!", "+/=", "$13"):
        study.press(sign)
    assert study.button("$140").chosen and not study.button("!").chosen
    assert tree_of(copied(study, clipboard)).children[0].marks == (6, 14, 140)


def test_a_preface_is_edited_where_there_is_one(study, clipboard):
    assert len(study.every(TextArea)) == 1
    study.move("b9c7")
    assert begin(study, "Also").text == "Also" and len(study.every(TextArea)) == 2
    assert tree_of(copied(study, clipboard)).children[0].children[1].preface == "Also"


def test_details_change_only_their_own_tags_and_are_undone_at_once(study, clipboard):
    before = copied(study, clipboard).tags
    study.key("ctrl+i", "home", *"A.", "tab", *"b", "tab", *"x", "backspace")
    assert study.every(TextField)[4].text == ""
    study.press("Draw")
    study.press("Done")
    changed = {"Red": "A.First", "Black": "b", "Result": "1/2-1/2"}
    assert copied(study, clipboard).tags == before | changed
    study.key("ctrl+z")
    assert copied(study, clipboard).tags == before


def test_a_field_of_one_line_scrolls_to_its_caret_and_takes_no_line_break(study, clipboard):
    study.key("ctrl+i", "ctrl+a")
    clipboard.append("start\n" + "m" * 80 + " end\n")
    study.key("ctrl+v")
    assert "m end" in study.words() and "start" not in study.words()
    study.key("home")
    assert "start m" in study.words() and study.app.canvas.cut_short == []
