"""Smooth shapes, in pixels. pygame's own are jagged, so each is drawn large and scaled down."""

import math
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import product

import pygame
from pygame import Surface, Vector2

from game.ui.draw.cache import cached_picture
from game.ui.draw.theme import Colour


def transparent(size: tuple[int, int], colour: Colour) -> Surface:
    """An empty surface to draw `colour` on, and then scale.

    Scaling blends an edge with the unseen pixels beside it, so black ones would leave a fringe.
    """
    image = Surface(size, pygame.SRCALPHA)
    image.fill((*colour, 0))
    return image


def set_opacity(image: Surface, opacity: float) -> None:
    """Set how strongly `image` is drawn, from 0 to 1.

    SDL blends a picture that has no alpha channel 15 times slower at 255 than at any other value.
    """
    alpha = round(255 * opacity)
    image.set_alpha(None if alpha == 255 and not image.get_masks()[3] else alpha)


def _factor_for(width: int, height: int) -> int:
    """How many times too large to draw a shape of that size."""
    return 4 if width * height < 40_000 else 2


def _smooth(
    size: tuple[int, int],
    colour: Colour,
    paint: Callable[[Surface], object],
    factor: int,
) -> Surface:
    large = transparent((size[0] * factor, size[1] * factor), colour)
    paint(large)
    return pygame.transform.smoothscale(large, size)


@lru_cache(128)
def rounded_square(size: int, radius: int, colour: Colour, width: int = 0) -> Surface:
    """A rounded square, filled or outlined. With half its size as the radius, it is a circle."""
    factor = _factor_for(size, size)

    def paint(large: Surface) -> None:
        box = large.get_rect()
        pygame.draw.rect(large, colour, box, border_radius=radius * factor)
        if width:
            hole = box.inflate(-2 * width * factor, -2 * width * factor)
            inner = max(0, radius - width) * factor
            pygame.draw.rect(large, (*colour, 0), hole, border_radius=inner)

    return _smooth((size, size), colour, paint, factor)


def round_corners(image: Surface, radius: int) -> None:
    """Make the corners of `image` transparent, in place."""
    mask = rounded_square(2 * radius, radius, (255, 255, 255))
    for right, bottom in product((0, 1), repeat=2):
        place = (right * (image.width - radius), bottom * (image.height - radius))
        quarter = (right * radius, bottom * radius, radius, radius)
        image.blit(mask, place, quarter, pygame.BLEND_RGBA_MULT)


@lru_cache(32)
def brackets(size: int, colour: Colour, width: int) -> Surface:
    """The four corners of a square."""
    image = rounded_square(size, size // 6, colour, width).copy()
    arm = size // 4
    image.fill((*colour, 0), (arm, 0, size - 2 * arm, size))
    image.fill((*colour, 0), (0, arm, size, size - 2 * arm))
    return image


def polygon(corners: Sequence[Vector2], colour: Colour) -> tuple[Surface, tuple[int, int]]:
    """A smooth picture of a polygon, and where its top left belongs."""
    left, top = (math.floor(min(corner[axis] for corner in corners)) for axis in (0, 1))
    quarters = tuple((round((x - left) * 4), round((y - top) * 4)) for x, y in corners)
    return _polygon(quarters, colour), (left, top)


@lru_cache(32)
def _polygon(corners: tuple[tuple[int, int], ...], colour: Colour) -> Surface:
    """`corners` are in quarter pixels from the surface's top left."""
    width, height = (max(corner[axis] for corner in corners) // 4 + 2 for axis in (0, 1))
    factor = _factor_for(width, height)
    points = [(x * factor / 4, y * factor / 4) for x, y in corners]
    return _smooth(
        (width, height), colour, lambda large: pygame.draw.polygon(large, colour, points), factor
    )


@cached_picture
def glow(size: tuple[int, int], spread: int, colour: Colour) -> Surface:
    """A soft light that reaches `spread` beyond a box of `size`."""
    image = Surface((size[0] + 2 * spread, size[1] + 2 * spread), pygame.SRCALPHA)
    for step in range(spread + 1):
        box, alpha = image.get_rect().inflate(-2 * step, -2 * step), 70 * (step / spread) ** 2
        width = 0 if step == spread else 4  # to fill each would paint the middle again and again
        pygame.draw.rect(image, (*colour, round(alpha)), box, width, 2 * spread - step)
    return image


def soft_disc(size: int, colour: Colour, alpha_at: Callable[[float], float]) -> Surface:
    """A blurred disc. `alpha_at` is given a distance from the centre, where 1 is the edge."""
    radius = 24  # painted small, since it is all blur
    small = transparent((2 * radius, 2 * radius), colour)
    for reach in range(radius, 0, -1):
        alpha = round(alpha_at(reach / radius))
        pygame.draw.circle(small, (*colour, alpha), (radius, radius), reach)
    return pygame.transform.smoothscale(small, (size, size))


def bar(start: Vector2, end: Vector2, width: float) -> list[Vector2]:
    """The corners of a straight line."""
    side = (end - start).rotate(90).normalize() * width / 2
    return [start + side, end + side, end - side, start - side]


def arrow(start: Vector2, tip: Vector2, width: float) -> list[Vector2]:
    """The corners of an arrow whose shaft is `width` wide."""
    along = (tip - start).normalize() * width
    neck, side = tip - along * 2.3, along.rotate(90)
    half: Sequence[tuple[Vector2, float]] = [(start, 0.5), (neck, 0.5), (neck, 1.45)]
    left = [spot + side * reach for spot, reach in half]
    right = [spot - side * reach for spot, reach in reversed(half)]
    return [*left, tip, *right]


def grown(corners: Sequence[Vector2], by: float) -> list[Vector2]:
    """The same outline with each edge moved outwards. It must run the way that `arrow` does."""
    following = [*corners[1:], corners[0]]
    normals = [(b - a).normalize().rotate(90) for a, b in zip(corners, following, strict=True)]
    meetings = zip(corners, [normals[-1], *normals], normals, strict=False)
    return [at + (one + other) * by / (1 + one.dot(other)) for at, one, other in meetings]


def star(centre: Vector2, outer: float, inner: float, spikes: int) -> list[Vector2]:
    """The corners of a star that points up, with its tips at `outer` and its dents at `inner`."""
    angles = (math.tau * n / (2 * spikes) for n in range(2 * spikes))
    return [
        centre + Vector2(0, -inner if n % 2 else -outer).rotate_rad(angle)
        for n, angle in enumerate(angles)
    ]
