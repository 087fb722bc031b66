"""The dark lacquer behind every scene."""

import math

import pygame
from pygame import Color, Surface

from game.ui.draw import theme

_SAMPLES = (48, 30)


def lacquer(size: tuple[int, int]) -> Surface:
    """A soft pool of light, worked out small and scaled up."""
    small = Surface(_SAMPLES)
    for x in range(small.width):
        for y in range(small.height):
            distance = math.hypot(x / small.width - 0.38, (y / small.height - 0.36) * 0.8)
            light = max(0.0, 1 - distance / 0.72) ** 1.3
            small.set_at((x, y), Color(theme.LACQUER).lerp(theme.LACQUER_LIGHT, light))
    return pygame.transform.smoothscale(small, size)
