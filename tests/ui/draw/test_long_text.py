"""A comment of any length can be read to its end in the replay's card."""

import pygame
import pytest

from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.draw.text.fonts import Fonts
from game.ui.draw.text.typesetter import Typesetter
from game.ui.widgets.text_cards import TextCard
from game.ui.widgets.widget import State

HUGE = 2_000_000


class Reader:
    """Draws a card, and notes the lines that reach the screen."""

    def __init__(self, text):
        self.canvas = Canvas(pygame.Surface((1060, 750)), Typesetter(Fonts()))
        self.card = TextCard().showing(text).at(Box(0, 0, 400, 134))

    def look(self):
        lines, render = [], self.canvas.typesetter.render
        self.canvas.typesetter.render = lambda text, *how: lines.append(text) or render(text, *how)
        self.card.draw(self.canvas, State.PLAIN)
        self.canvas.typesetter.render = render
        return lines

    def after(self, key):
        self.card.key(key)
        return self.look()


@pytest.mark.parametrize("joint", [" ", "", ". ", "。", "\r\n\r\n"])
def test_scrolling_shows_every_character_once_and_goes_back_the_same_way(joint):
    text = joint.join(f"w{n}" for n in range(6000 // (4 + len(joint))))
    reader = Reader(text)
    views = [reader.look()]
    while (view := reader.after("down")) != views[-1]:
        views.append(view)
    read = "".join(views[0] + [view[-1] for view in views[1:]])
    assert read.replace(" ", "") == "".join(text.split())
    assert [reader.after("up") for _ in views[1:]] == views[-2::-1]


@pytest.mark.parametrize("filler", ["word ", "x", "将", "\n", " ", "\u0301", "「", "\0"])
def test_only_a_little_of_a_huge_comment_is_ever_measured(monkeypatch, filler):
    reader = Reader("first " + filler * (HUGE // len(filler)) + " last")
    measured, runs = [], Fonts.runs
    monkeypatch.setattr(
        Fonts, "runs", lambda self, text, *how: measured.append(len(text)) or runs(self, text, *how)
    )
    assert reader.look()[0].startswith("first")
    assert reader.after("end")[-1].endswith("last")
    assert reader.after("home")[0].startswith("first")
    assert sum(measured) < HUGE / 20


def test_a_page_keeps_one_line_in_view_and_a_resize_keeps_the_place():
    reader = Reader("\n".join(f"line {n}" for n in range(900)))
    first = reader.look()
    assert reader.after("page down")[0] == first[-1]
    reader.canvas.resize(pygame.Surface((2120, 1500)))
    assert reader.look()[0] == first[-1]
    assert reader.after("page up") == first


def test_a_comment_that_fits_leaves_home_and_end_to_the_game():
    reader = Reader("A short one.")
    assert reader.look() == ["A short one."]
    assert not reader.card.key("end")


def test_fonts_are_searched_once_for_a_passage_and_not_for_each_strange_letter(monkeypatch):
    searches, faces = [], Fonts._faces_in_order
    monkeypatch.setattr(
        Fonts, "_faces_in_order", lambda self, bold: searches.append(bold) or faces(self, bold)
    )
    hieroglyphs = " ".join(map(chr, range(0x13000, 0x13100)))
    assert Reader(hieroglyphs).look() and len(searches) < 5
