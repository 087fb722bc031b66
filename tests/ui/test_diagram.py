"""Diagrams, judged by the pixels of the PNG."""

import os
import subprocess
import sys
from io import BytesIO
from itertools import product
from pathlib import Path

import pygame
import pytest

from game.profile.settings import BoardStyle, PieceSet
from game.records.notation.labels import FILE_NAMES
from game.records.trees.drawings import drawings_in
from game.rules import Game, Kind, Piece, Side
from game.system.paths import asset
from game.ui.diagram.painting import SIZE, DiagramStyle, diagram_png, paint_diagram
from game.ui.diagram.sprite_names import caption_file, flat_piece_file, label_file

START = Game().position
PRINT = DiagramStyle(for_print=True)
CAPTION = (0, 1320, 1200, 80)


def around(point, reach=36):
    """The square about a point, with Red at the bottom."""
    x, y = 120 + 120 * "abcdefghi".index(point[0]), 1206 - 120 * int(point[1])
    return x - reach, y - reach, 2 * reach, 2 * reach


def pixels(image, box):
    return pygame.image.tobytes(image.subsurface(box), "RGB")


def lightness(image, box):
    return pygame.transform.average_color(image, box)[0]


def test_a_png_is_made_with_no_window_or_font_and_nothing_else_is_printed():
    program = (
        "import sys; from game.ui.diagram.painting import diagram_png; from game.rules import Game;"
        "sys.stdout.buffer.write(diagram_png(Game().position));"
        "import pygame.freetype;"
        "assert not (pygame.display.get_init() or pygame.freetype.get_init())"
    )
    env = {k: v for k, v in os.environ.items() if not k.startswith(("SDL", "PYGAME", "DISPLAY"))}
    done = subprocess.run(
        [sys.executable, "-c", program], env=env, cwd=Path(__file__).parents[2], capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"") and done.stdout.startswith(b"\x89PNG")
    assert pygame.image.load(BytesIO(done.stdout)).size == SIZE


def test_print_has_no_colour_and_tells_the_sides_apart_either_way_up():
    drawings = drawings_in("[%cal Rh2e2,Bb0c2] [%csl Yd5]")
    image = pygame.image.load(BytesIO(diagram_png(START, drawings, PRINT)))
    rgb = pygame.image.tobytes(image, "RGB")
    assert rgb[0::3] == rgb[1::3] == rgb[2::3]
    assert lightness(image, around("e9")) < 110 < 145 < lightness(image, around("e0"))
    flipped = paint_diagram(START, (), PRINT._replace(bottom=Side.BLACK))
    assert pixels(flipped, around("e0")) == pixels(image, around("e9"))
    assert pixels(flipped, around("e9")) == pixels(image, around("e0"))


def test_colour_follows_the_board_and_the_pieces_chosen():
    usual = paint_diagram(START, (), DiagramStyle())
    other = paint_diagram(
        START, (), DiagramStyle(board=BoardStyle.JADE, piece_set=PieceSet.PICTURES)
    )
    red, green, *_ = pygame.transform.average_color(usual, around("d4"))
    assert red > green
    red, green, *_ = pygame.transform.average_color(other, around("d4"))
    assert green > red
    assert lightness(other, around("e9")) != lightness(usual, around("e9"))


@pytest.mark.parametrize("pen", "GRBY")
def test_an_arrow_shows_in_print_and_leaves_the_piece_that_it_passes_whole(pen):
    plain = paint_diagram(START, (), PRINT)
    drawn = paint_diagram(START, drawings_in(f"[%cal {pen}h2h9] [%csl {pen}d4]"), PRINT)
    for changed in (around("h2"), around("h5"), around("h9"), around("d4", 66)):
        assert pixels(drawn, changed) != pixels(plain, changed)
    assert pixels(drawn, around("h7")) == pixels(plain, around("h7"))


def test_the_caption_says_whose_move_it_is_and_falls_back_on_english():
    def caption(position, code):
        return pixels(paint_diagram(position, (), PRINT._replace(language=code)), CAPTION)

    blacks_move = Game(Game().fen().replace(" w ", " b ")).position
    assert len({caption(START, "en"), caption(blacks_move, "en"), caption(START, "vi")}) == 3
    assert caption(START, "fr") == caption(START, "en")


def test_every_piece_label_and_caption_has_its_sprite():
    pieces = (Piece(*each) for each in product(Side, Kind))
    names = [flat_piece_file(*each) for each in product(pieces, PieceSet)]
    names += [label_file(label) for edges in FILE_NAMES.values() for label in "0".join(edges)]
    names += [caption_file(*each) for each in product(("en", "vi", "zh-Hans", "zh-Hant"), Side)]
    assert len({asset(f"sprites/{name}").read_bytes() for name in names}) > 70
