"""The pieces: a turned disc lit from the upper left, with a mark cut into it and painted."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter

from game.profile.settings import Finish, PieceSet
from game.rules import Kind, Piece, Side
from tools.assets.art.figures import FIGURES
from tools.assets.art.finishes import BACKS, LACQUER, MATERIALS, Material
from tools.assets.art.stencil import Field, blend, flat, lettering, noise, picture, rgb

SIZE = 256
CENTRE_X, CENTRE_Y = 128, 122
RADIUS = 120
THICKNESS = 12
BEVEL = 13
MEDALLION = 52  # the radius of the bare middle of a back, where the game draws an emblem

# In the order of Kind.
CHARACTERS = {
    "traditional": {Side.RED: "帥仕相傌俥炮兵", Side.BLACK: "將士象馬車砲卒"},
    "simplified": {Side.RED: "帅仕相马车炮兵", Side.BLACK: "将士象马车炮卒"},
}
# Radius and width. Two fine rings against one heavy one tell the sides apart without colour.
RINGS = {Side.RED: [(106.0, 3.2), (99.0, 2.2)], Side.BLACK: [(103.0, 10.0)]}

_Y, _X = np.mgrid[:SIZE, :SIZE] + 0.5
_ANGLE = np.arctan2(_Y - CENTRE_Y, _X - CENTRE_X)


def character_piece(
    piece: Piece, piece_set: str, font: Path, finish: Finish = Finish.IVORY
) -> Image.Image:
    character = CHARACTERS[piece_set][piece.side][list(Kind).index(piece.kind)]
    large = lettering(character, font, 4 * 145, bold=7)
    rim = _rings(RINGS[piece.side]) if finish is Finish.IVORY else _ornament(finish)
    return _disc(MATERIALS[finish][piece.side], _centred(large.reduce(4)) + rim, piece)


def picture_piece(piece: Piece, finish: Finish) -> Image.Image:
    is_lacquer = finish is Finish.IVORY and piece.side is Side.BLACK
    material = LACQUER if is_lacquer else MATERIALS[finish][piece.side]
    figure = _centred(FIGURES[piece.kind]().mask(184))
    return _disc(material, figure + _ornament(finish), piece)


def back(side: Side, finish: Finish) -> Image.Image:
    """A face-down piece: a brocade of linked coins, round a bare medallion."""
    pitch, distance = 44, _distance()
    across, down = (each % pitch - pitch / 2 for each in (_X - CENTRE_X, _Y - CENTRE_Y))
    to_coins = np.hypot(across, down), np.hypot(pitch / 2 - abs(across), pitch / 2 - abs(down))
    coins = np.max([_inside(np.abs(each - pitch / 2), 1.7) for each in to_coins], axis=0)
    field = _inside(distance, 103) - _inside(distance, MEDALLION)
    # Red's pale band tells the sides apart without colour.
    rim = (108, 20) if side is Side.RED else (105, 4)
    mark = 0.45 * coins * field + 0.9 * _rings([rim, (MEDALLION, 3.4)])
    return _disc(BACKS[finish][side], mark, Piece(side, Kind.GENERAL))


def emblem(piece: Piece, piece_set: PieceSet, font: Path) -> Image.Image:
    """The white mark on a back that tells how it moves. It fills the medallion."""
    if piece_set is PieceSet.PICTURES:
        mark = FIGURES[piece.kind]().mask(208)
    else:
        character = CHARACTERS[piece_set][piece.side][list(Kind).index(piece.kind)]
        mark = lettering(character, font, 4 * 176, bold=14).reduce(4)
    sheet = Image.new("L", (SIZE, SIZE))
    sheet.paste(mark, ((SIZE - mark.width) // 2, (SIZE - mark.height) // 2))
    return flat(sheet.reduce(2))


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


def _ornament(finish: Finish) -> Field:
    """What runs round the rim."""
    match finish:
        case Finish.BRONZE:  # studs
            from_stud = np.hypot(_distance() - 106, (_ANGLE * 12 % np.pi - np.pi / 2) * 106 / 12)
            return _inside(from_stud, 4.6)
        case Finish.PORCELAIN:  # petals
            petals = _distance() + 9 * np.abs(np.sin(8 * _ANGLE))
            return _rings([(112, 3)]) + _inside(np.abs(petals - 109), 2)
        case Finish.GOLD:  # a twisted cord
            twist = np.clip(3 * np.sin(32 * _ANGLE + _distance() / 2.2) + 1.6, 0, 1)
            return np.asarray(_rings([(107, 9)]) * twist)
    return _rings([(105, 3.2)])


def _centred(mark: Image.Image) -> Field:
    sheet = Image.new("L", (SIZE, SIZE))
    sheet.paste(mark, (CENTRE_X - mark.width // 2, CENTRE_Y - mark.height // 2))
    return np.asarray(np.asarray(sheet) / 255)


def _disc(material: Material, mark: Field, piece: Piece) -> Image.Image:
    face = _engraved(_face(material, piece), material, np.clip(mark, 0, 1))
    face = blend(face, rgb("#ffffff"), material.gloss * _reflection())
    edge = blend(rgb(material.edge[0]), rgb(material.edge[1]), np.abs(_X - 96) / 150)
    colour = blend(edge, face, _inside(_distance(), RADIUS))
    body = np.max([_inside(_distance(down), RADIUS) for down in range(THICKNESS + 1)], axis=0)
    # Outside the disc the edge's colour goes on, so that scaling leaves no dark fringe.
    return picture(np.dstack([colour, 255 * body]))


def _reflection() -> Field:
    """A crescent of light, which keeps to the rim so that the mark stays clear."""
    facing = np.clip(np.cos(_ANGLE + 2.15), 0, 1)
    return np.asarray(1.8 * facing**5 * np.exp(-(((_distance() - 95) / 15) ** 2)))


def _face(material: Material, piece: Piece) -> Field:
    from_light = np.hypot(_X - 92, _Y - 72) / 190
    face = blend(rgb(material.light), rgb(material.dark), from_light**1.5)
    if material.mottle:
        chance = np.random.default_rng(list(Kind).index(piece.kind))
        clouds = sum(noise(chance, (SIZE, SIZE), bumps, bumps) * 2 / bumps for bumps in (4, 9, 24))
        face = blend(face, rgb(material.mottle), np.minimum(0.15 + 0.6 * np.asarray(clouds), 0.7))
    sheen = np.cos(2 * _ANGLE - 1.9) * np.minimum(_distance() / 40, 1) + np.sin(_distance() * 2) / 5
    face = face * (1 + material.turned * sheen)[..., None]
    slope = np.clip((_distance() - RADIUS + BEVEL) / BEVEL, 0, 1) ** 2
    towards_light = (0.45 * (CENTRE_X - _X) + 0.89 * (CENTRE_Y - _Y)) / RADIUS
    face = blend(face, face + 60, slope * towards_light)
    return blend(face, face * (0.86, 0.8, 0.68), slope * (0.35 - 0.65 * towards_light))


def _engraved(face: Field, material: Material, mark: Field) -> Field:
    """The cut's upper wall lies in shade, and its lower lip catches the light."""
    soft = np.asarray(picture(255 * mark).filter(ImageFilter.GaussianBlur(1.2)), dtype=float) / 255
    shifted = np.roll(soft, (2, 1), axis=(0, 1))
    paint = blend(rgb(material.paint), rgb(material.paint) * 0.6, 1 - shifted)
    return blend(blend(face, face + 22, shifted), paint, mark)
