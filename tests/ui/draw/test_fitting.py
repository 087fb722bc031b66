"""Text that is too wide for its box shrinks, is then condensed, and only then is cut short."""

import pygame
import pytest

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import SMALLEST_AREA, Box
from game.ui.draw.text.fonts import Fonts
from game.ui.draw.text.typesetter import Typesetter

TEXT = "Scooping the moon from the sea"
SMALLEST = 13  # what text of the body size shrinks to


@pytest.fixture
def canvas():
    return Canvas(pygame.Surface(SMALLEST_AREA, pygame.SRCALPHA), Typesetter(Fonts()))


@pytest.mark.parametrize("align", ["left", "centre", "right"])
@pytest.mark.parametrize(
    ("share", "is_cut"), [(1, False), (0.95, False), (0.81, False), (0.7, True)]
)
def test_a_line_stays_in_its_box_and_is_whole_in_a_font_a_fifth_too_wide(
    canvas, align, share, is_cut
):
    box = Box(100, 100, share * canvas.text_width(TEXT, SMALLEST), 30)
    width = canvas.text(TEXT, box, align=align)
    ink = canvas.surface.get_bounding_rect(64)
    assert box.inflate(4, 0).contains(ink) and ink.w == pytest.approx(width, abs=4)
    assert canvas.cut_short == [TEXT] * is_cut
    assert canvas.fits(TEXT, box.w, theme.BODY) == (share == 1)


@pytest.mark.parametrize(("share", "is_cut"), [(0.85, False), (0.6, True)])
def test_so_does_a_paragraph(canvas, share, is_cut):
    text = f"{TEXT} {TEXT}"
    box = Box(100, 100, share * canvas.text_width(TEXT, SMALLEST), 2 * canvas.line_height(SMALLEST))
    assert canvas.paragraph(text, box) == pytest.approx(box.h)
    assert box.inflate(4, 2).contains(canvas.surface.get_bounding_rect(64))
    assert canvas.cut_short == [text] * is_cut
