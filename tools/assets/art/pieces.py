"""The pieces: a turned disc lit from the upper left, with a mark cut into it and painted."""

from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageFilter

from game.rules import Kind, Piece, Side
from tools.assets.art.figures import FIGURES
from tools.assets.art.stencil import Field, blend, flat, lettering, picture, rgb

SIZE = 256
CENTRE_X, CENTRE_Y = 128, 122
RADIUS = 120
THICKNESS = 12
BEVEL = 13

# In the order of Kind.
CHARACTERS = {
    "traditional": {Side.RED: "帥仕相傌俥炮兵", Side.BLACK: "將士象馬車砲卒"},
    "simplified": {Side.RED: "帅仕相马车炮兵", Side.BLACK: "将士象马车炮卒"},
}
# Radius and width. Two fine rings against one heavy one tell the sides apart without colour.
RINGS = {Side.RED: [(106.0, 3.2), (99.0, 2.2)], Side.BLACK: [(103.0, 10.0)]}


class Finish(NamedTuple):
    light: str
    dark: str
    paint: str


IVORY_AND_RED = Finish("#fffbf0", "#eedcb4", "#b9221a")
IVORY_AND_BLACK = Finish("#fffbf0", "#eedcb4", "#1a2227")
LACQUER = Finish("#39484f", "#12191d", "#fbf1d9")

_Y, _X = np.mgrid[:SIZE, :SIZE] + 0.5


def character_piece(piece: Piece, piece_set: str, font: Path) -> Image.Image:
    character = CHARACTERS[piece_set][piece.side][list(Kind).index(piece.kind)]
    large = lettering(character, font, 4 * 145, bold=7)
    finish = IVORY_AND_RED if piece.side is Side.RED else IVORY_AND_BLACK
    return _disc(finish, _centred(large.reduce(4)) + _rings(RINGS[piece.side]))


def picture_piece(piece: Piece) -> Image.Image:
    finish = IVORY_AND_RED if piece.side is Side.RED else LACQUER
    return _disc(finish, _centred(FIGURES[piece.kind]().mask(184)) + _rings([(105, 3.2)]))


def shadow() -> Image.Image:
    distance = np.hypot(_X - SIZE / 2, _Y - SIZE / 2) / (SIZE / 2 - 1)
    depth = np.clip((1 - distance) / 0.4, 0, 1)
    return flat(picture(255 * depth**2 * (3 - 2 * depth)), "black")


def _distance(down: float = 0) -> Field:
    return np.asarray(np.hypot(_X - CENTRE_X, _Y - CENTRE_Y - down))


def _inside(distance: Field, radius: float) -> Field:
    return np.asarray(np.clip(radius - distance + 0.5, 0, 1))


def _rings(rings: list[tuple[float, float]]) -> Field:
    masks = [_inside(np.abs(_distance() - radius), width / 2) for radius, width in rings]
    return np.asarray(np.sum(masks, axis=0))


def _centred(mark: Image.Image) -> Field:
    sheet = Image.new("L", (SIZE, SIZE))
    sheet.paste(mark, (CENTRE_X - mark.width // 2, CENTRE_Y - mark.height // 2))
    return np.asarray(np.asarray(sheet) / 255)


def _disc(finish: Finish, mark: Field) -> Image.Image:
    face = _engraved(_face(finish), finish, np.clip(mark, 0, 1))
    edge = blend(rgb("#c39c58"), rgb("#83602f"), np.abs(_X - 96) / 150)
    colour = blend(edge, face, _inside(_distance(), RADIUS))
    body = np.max([_inside(_distance(down), RADIUS) for down in range(THICKNESS + 1)], axis=0)
    # Outside the disc the edge's colour goes on, so that scaling leaves no dark fringe.
    return picture(np.dstack([colour, 255 * body]))


def _face(finish: Finish) -> Field:
    from_light = np.hypot(_X - 92, _Y - 72) / 190
    face = blend(rgb(finish.light), rgb(finish.dark), from_light**1.5)
    slope = np.clip((_distance() - RADIUS + BEVEL) / BEVEL, 0, 1) ** 2
    towards_light = (0.45 * (CENTRE_X - _X) + 0.89 * (CENTRE_Y - _Y)) / RADIUS
    face = blend(face, face + 60, slope * towards_light)
    return blend(face, face * (0.86, 0.8, 0.68), slope * (0.35 - 0.65 * towards_light))


def _engraved(face: Field, finish: Finish, mark: Field) -> Field:
    """The cut's upper wall lies in shade, and its lower lip catches the light."""
    soft = np.asarray(picture(255 * mark).filter(ImageFilter.GaussianBlur(1.2)), dtype=float) / 255
    shifted = np.roll(soft, (2, 1), axis=(0, 1))
    paint = blend(rgb(finish.paint), rgb(finish.paint) * 0.6, 1 - shifted)
    return blend(blend(face, face + 22, shifted), paint, mark)
