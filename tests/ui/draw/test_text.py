import pygame
import pytest

from game.ui.board.art import paint_board
from game.ui.draw import theme
from game.ui.draw.text.fonts import Fonts
from game.ui.draw.text.installed import installed_fonts
from game.ui.draw.text.typesetter import Typesetter, printable, wrap


def test_english_wraps_between_words_and_a_long_word_where_it_must():
    assert wrap("one two three\nabcdefghijk", len, 7) == ["one two", "three", "abcdefg", "hijk"]


def test_chinese_wraps_anywhere_but_never_strands_a_mark_or_splits_a_word():
    assert wrap("红方先走。黑方「应将」用PGN保存", len, 4) == [
        "红方先",
        "走。黑方",
        "「应将」",
        "用PGN",
        "保存",
    ]


def test_control_characters_are_dropped_and_accents_joined():
    assert printable("a\0\u202eb\te\u0323\u0302\ud800") == "ab ệ"


def test_without_fonts_english_is_drawn_and_chinese_is_not_boxes():
    typesetter = Typesetter(Fonts(installed={}))

    def pixels(text):
        return pygame.image.tobytes(typesetter.render(text, 20, False, theme.TEXT), "RGBA")

    assert pixels("Red 红方") == pixels("Red ??") != pixels("Red")
    assert typesetter.fonts.missing == {"红", "方"}


@pytest.mark.parametrize("installed", [dict, installed_fonts], ids=["no font", "installed"])
@pytest.mark.parametrize("text", ["material", "Play on from here", "jiff", "AVATAR"])
def test_no_letter_is_clipped_and_the_measured_width_is_the_drawn_one(installed, text):
    if installed is not dict and not installed():
        pytest.skip("no font is installed")
    typesetter = Typesetter(Fonts(installed=installed()))
    for size in (9, 11, 15, 24, 60):
        for bold in (False, True):
            image = typesetter.render(text, size, bold, theme.TEXT)
            ink = image.get_bounding_rect()
            assert image.get_rect().inflate(-2, -2).contains(ink)
            assert ink.w == pytest.approx(typesetter.width(text, size, bold), abs=1 + size / 5)


def contrast(*colours):
    def luminance(colour):
        shares = [c / 255 for c in colour]
        red, green, blue = (
            c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares
        )
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    dark, light = sorted(map(luminance, colours))
    return (light + 0.05) / (dark + 0.05)


GROUNDS = ["LACQUER", "PANEL", "STRIPE", "BUTTON", "BUTTON_HOVER", "CHOSEN"]
PAIRS = [(ink, ground) for ink in ("TEXT", "MUTED", "GOLD", "GOOD") for ground in GROUNDS]
PAIRS += [("TEXT", ground) for ground in ("PRIMARY", "PRIMARY_HOVER", "SELECTED", "LAST_MOVE")]
PAIRS += [("BAD", ground) for ground in ("PANEL", "STRIPE")]


@pytest.mark.parametrize(("ink", "ground"), PAIRS)
def test_text_contrast(ink, ground):
    assert contrast(getattr(theme, ink), getattr(theme, ground)) >= 4.5


@pytest.mark.parametrize("look", theme.BOARD_THEMES.values(), ids=theme.BOARD_THEMES)
def test_the_boards_numbers_stand_out_from_its_real_surface(pilot, look):
    board, ink = paint_board((485, 540), look), look.frame_ink or look.ink
    for x in range(20, 465, 40):
        for y in (2, 522):
            assert contrast(ink, pygame.transform.average_color(board, (x, y, 16, 16))[:3]) >= 4.5
