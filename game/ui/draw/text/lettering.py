"""Headings and big numbers in our own lettering, which looks the same on every computer.

Each letter is a sprite, drawn by tools/assets/art/glyphs.py. A line is put together at the size of
those, and then scaled once.
"""

import json
from functools import cache, lru_cache
from itertools import pairwise
from typing import Any

import pygame
from pygame import Surface, Vector2

from game.system.paths import asset
from game.ui.draw import shapes
from game.ui.draw.theme import Colour

FOLDER = "lettering/glyphs"
EM = 120  # pixels, in the sprites
LINE, BASELINE = 192, 136  # the height of a line, and how far down it the letters stand
_MARGIN = 20  # for letters that overhang
_WHITE = (255, 255, 255)


def can_letter(text: str) -> bool:
    return all(letter in _metrics()["glyphs"] for letter in text)


@lru_cache(256)
def lettered_width(text: str) -> float:
    """The width of `text`, as a multiple of its size."""
    return _places(text)[-1] / EM


def estimated_width(text: str) -> float:
    """As `lettered_width`, also for a name with letters that our lettering lacks."""
    return lettered_width(text) if can_letter(text) else 0.7 * len(text)


def in_two_lines(text: str) -> list[str]:
    """`text` broken between the words that leave its lines most even. One word stays whole."""
    words = text.split()
    pairs = ([" ".join(words[:n]), " ".join(words[n:])] for n in range(1, len(words)))
    return min(pairs, key=lambda lines: max(map(estimated_width, lines)), default=[text])


@lru_cache(64)
def lettered(text: str, size: int, colour: Colour, outline: Colour | None = None) -> Surface:
    """`text` at `size` pixels, with its capitals in the middle of the surface."""
    places = _places(text)
    line = shapes.transparent((places[-1] + 2 * _MARGIN, LINE), _WHITE)
    for letter, place in zip(text, places, strict=False):
        if letter != " ":
            _, left, top = _metrics()["glyphs"][letter]
            spot = _MARGIN + place + left, BASELINE + top
            line.blit(_glyph(letter), spot, special_flags=pygame.BLEND_RGBA_MAX)
    image = pygame.transform.smoothscale_by(line, max(size, 4) / EM)
    if not outline:
        return _tinted(image, colour)
    edge, whole = _tinted(image, outline), shapes.transparent(image.size, outline)
    for angle in range(0, 360, 30):
        x, y = Vector2(min(1.2 + size * 0.05, size * 0.15), 0).rotate(angle)
        whole.blit(edge, (round(x), round(y + size * 0.015)))
    whole.blit(_tinted(image, colour))
    return whole


def _tinted(white: Surface, colour: Colour) -> Surface:
    image = white.copy()
    image.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return image


def _places(text: str) -> list[int]:
    """Where each letter begins, and then where the last one ends."""
    glyphs, kerning, places = _metrics()["glyphs"], _metrics()["kerning"], [0]
    for letter, following in pairwise(text + " "):
        places.append(places[-1] + glyphs[letter][0] + kerning.get(letter + following, 0))
    return places


@cache
def _metrics() -> dict[str, Any]:
    """`glyphs` has each letter's advance, left and top; `kerning` corrects some pairs."""
    return dict(json.loads(asset(f"sprites/{FOLDER}/metrics.json").read_bytes()))


@lru_cache(96)
def _glyph(letter: str) -> Surface:
    return pygame.image.load(asset(f"sprites/{FOLDER}/{ord(letter):04x}.png")).convert_alpha()
