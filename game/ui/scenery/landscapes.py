"""What lives in each landscape, and where its painting lies in a window of any shape."""

import json
from typing import NamedTuple

from pygame import FRect, Surface

from game.system.paths import asset
from game.ui.draw import sprites
from game.ui.draw.theme import Colour

SHEET = (1600, 1000)  # every painting's size, in the units of everything placed on it
# The point of the sheet that a crop closes in on, as shares of its size.
_CROP_CENTRE = (0.35, 0.45)


class Particles(NamedTuple):
    """Petals, leaves, snow or sparks on the wind."""

    colours: tuple[Colour, ...]
    number: int
    size: tuple[float, float]
    wind: tuple[float, float]  # units a second


class LandscapeStyle(NamedTuple):
    """What moves in one landscape, and the music that plays there."""

    mist: Colour
    birds: Colour | None
    particles: Particles
    music: str = "map"


_FIREFLIES = Particles(((255, 214, 120), (230, 236, 150)), 18, (4, 4), (5, -6))
_PETALS = Particles(((255, 216, 226), (246, 168, 194)), 30, (10, 6), (24, 20))
_LEAVES = Particles(((226, 92, 44), (244, 190, 70), (176, 52, 34)), 22, (14, 7), (28, 24))
_SEEDS = Particles(((226, 240, 214),), 14, (4, 4), (14, -4))
_EMBERS = Particles(((255, 170, 70), (255, 116, 52)), 26, (4, 4), (12, -20))
_SNOW = Particles(((236, 242, 255),), 90, (6, 6), (-9, 26))

VIEWS = {
    "menu": LandscapeStyle((190, 120, 112), (24, 20, 36), _FIREFLIES, music="menu"),
    "pei": LandscapeStyle((255, 236, 220), (62, 60, 88), _PETALS),
    "hongmen": LandscapeStyle((250, 230, 180), (48, 48, 48), _LEAVES),
    "jingxing": LandscapeStyle((232, 244, 230), (250, 252, 244), _SEEDS),
    "hong_canal": LandscapeStyle((250, 160, 96), (44, 20, 36), _EMBERS),
    "gaixia": LandscapeStyle((132, 158, 200), None, _SNOW),
}


def lights(name: str) -> dict[str, list[list[int]]]:
    """Read where a painting has `glints` on water, as x and y, and `fires`, with a size too."""
    return dict(json.loads(asset(f"sprites/landscapes/{name}.json").read_bytes()))


def placement(size: tuple[int, int]) -> tuple[float, float, float]:
    """Fit a painting to cover `size`: return its pixels to a unit, and its left and top."""
    scale = max(size[0] / SHEET[0], size[1] / SHEET[1])
    return (
        scale,
        (size[0] - SHEET[0] * scale) * _CROP_CENTRE[0],
        (size[1] - SHEET[1] * scale) * _CROP_CENTRE[1],
    )


def cropped(name: str, size: tuple[int, int]) -> Surface:
    """The painting, cut to the shape of `size` and never stretched."""
    scale, left, top = placement(size)
    width, height = SHEET[0] * scale, SHEET[1] * scale
    part = FRect(-left / width, -top / height, size[0] / width, size[1] / height)
    return sprites.load_painting(f"landscapes/{name}.jpg", size, part)
