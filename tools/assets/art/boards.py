"""Bare board surfaces. The game draws the lines, so that they are sharp at any size."""

import numpy as np
from PIL import Image

from tools.assets.art.stencil import Field, blend, picture, rgb

WIDTH, HEIGHT = 1408, 1536

_Y, _X = np.mgrid[:HEIGHT, :WIDTH] / HEIGHT


def boxwood() -> Image.Image:
    chance = np.random.default_rng(1)
    growth = 46 * _X + 0.9 * _noise(chance, 7, 3) + 0.12 * _noise(chance, 40, 9)
    rings = (0.5 + 0.5 * np.sin(2 * np.pi * growth)) ** 3 * (0.6 + 0.3 * _noise(chance, 14, 4))
    fibres = _noise(chance, 700, 36) + 0.8 * _noise(chance, 220, 12) + 0.7 * _noise(chance, 30, 3)
    wood = _lit("#e9c688", "#d0a462")
    return picture(wood + (1.7 * fibres - 5.5 * rings)[..., None] * (0.9, 1.1, 1.25))


def jade() -> Image.Image:
    chance = np.random.default_rng(2)
    clouds, drift = _clouds(chance), _clouds(chance)
    veins = np.exp(-((np.sin(5 * _X + 7 * _Y + 0.8 * drift) / 0.12) ** 2))
    stone = _lit("#b0c9b2", "#8bac97") + 3.6 * clouds[..., None] * (1.3, 0.9, 1)
    stone = blend(stone, rgb("#d8eadb"), veins * (0.1 + 0.06 * _noise(chance, 6, 6)))
    return picture(stone + 0.9 * _noise(chance, 500, 540)[..., None])


def _lit(light: str, dark: str) -> Field:
    return blend(rgb(light), rgb(dark), (np.hypot(_X - 0.3, _Y - 0.25) / 0.95) ** 1.4)


def _noise(chance: np.random.Generator, across: int, down: int) -> Field:
    """Smooth noise with about so many bumps each way."""
    coarse = Image.fromarray(chance.standard_normal((down, across), dtype=np.float32))
    return np.asarray(coarse.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC), dtype=float)


def _clouds(chance: np.random.Generator) -> Field:
    octaves = [0.55**octave * _noise(chance, 4 << octave, 4 << octave) for octave in range(6)]
    return np.asarray(np.sum(octaves, axis=0))
