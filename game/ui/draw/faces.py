"""The opponents' painted faces: bare, on a panel of waves, or in a gold ring.

A face's id is a `Character.id`, "rival", or that of a commander, who is only ever calm, pleased or
beaten. Each picture is made once for its size, so animate its place, and not its size.
"""

from collections.abc import Callable
from functools import partial
from itertools import product

import pygame
from pygame import Surface, Vector2

from game.bot.characters import Mood
from game.ui.draw import shapes, sprites, theme
from game.ui.draw.cache import cached_picture
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot
from game.ui.draw.loader import Slot
from game.ui.draw.theme import Colour

# In pixels. The smallest file that will do is loaded, since decoding is most of a face's cost.
FILE_HEIGHTS = (140, 240, 400, 640)

_CLOSE_UP = 100  # pixels: a medallion this small gives up the hat for the eyes and mouth
_FACE_LIGHT = 3.6  # how far down a background is brightest, from 0 to 8
_SEA = (22, 60, 64)
# Each face stands on a colour that sets off its paint.
_BACKGROUNDS: dict[str, Colour] = {
    "recruit": (36, 78, 62),
    "guard": (88, 52, 34),
    "rider": (84, 62, 30),
    "gunner": (96, 36, 34),
    "charioteer": (26, 62, 84),
    "commander": (36, 44, 84),
    "marshal": (104, 24, 26),
    "rival": (58, 44, 92),
    "liu_bang": (112, 66, 22),
    "han_xin": (14, 66, 78),
    "zhang_liang": (40, 50, 98),
    "xiang_yu": (84, 92, 108),
}


def draw_face(
    canvas: Canvas,
    face_id: str,
    mood: Mood,
    centre: Spot | Vector2,
    height: float,
    opacity: float = 1.0,
) -> None:
    """Draw the whole head with no background. It is nine tenths as wide as it is tall."""
    pixels = canvas.px(height)
    if image := _fetch(canvas, face_id, mood, pixels, Slot("head", (pixels * 9 // 10, pixels))):
        canvas.blit(image, centre, opacity)


def draw_portrait(canvas: Canvas, face_id: str, mood: Mood, box: Box) -> None:
    """Draw the head on a panel of waves that fills `box`."""
    rect = canvas.pixels(box)
    if rect.w <= 0 or rect.h <= 0:
        return
    height = min(rect.h * 1.04, rect.w * 1.2)
    finish = partial(_portrait, face_id, rect.size, canvas.px(10))
    if image := _fetch(canvas, face_id, mood, height, Slot("portrait", rect.size), finish):
        canvas.surface.blit(image, rect)


def draw_medallion(
    canvas: Canvas, face_id: str, mood: Mood, centre: Spot | Vector2, size: float
) -> None:
    """Draw the face in a gold ring, `size` across."""
    diameter = 2 * max(2, canvas.px(size / 2))
    height = diameter * (1.3 if diameter > _CLOSE_UP else 1.48)
    finish = partial(_medallion, face_id, diameter)
    if image := _fetch(canvas, face_id, mood, height, Slot("ring", (diameter, diameter)), finish):
        canvas.blit(image, centre)


def paint_waves(colour: Colour, size: tuple[int, int], light_y: float = _FACE_LIGHT) -> Surface:
    """Paint a portrait's background: faint waves on `colour`, brightest at `light_y` eighths."""
    image = _lit_background(colour, size, light_y)
    tile = sprites.scaled("waves.png", max(10, min(size) // 12))
    tile.set_alpha(22)
    for spot in product(range(0, image.width, tile.width), range(0, image.height, tile.height)):
        image.blit(tile, spot)
    return image


_waves = cached_picture(paint_waves)


def _fetch(
    canvas: Canvas,
    face_id: str,
    mood: Mood,
    height: float,
    slot: Slot,
    finish: Callable[[Surface], Surface] = lambda head: head,
) -> Surface | None:
    """The head, as `finish` frames it. The same face stands in while another mood or size loads."""
    own_slot, load = Slot((face_id, slot.name), slot.size), partial(_head, face_id, mood, height)
    return canvas.loader.fetch((own_slot, mood), load, finish, own_slot, canvas.loader.is_busy)


def _head(face_id: str, mood: Mood, height: float) -> Surface:
    folder = next((tall for tall in FILE_HEIGHTS if tall >= height), FILE_HEIGHTS[-1])
    full = sprites.load(f"faces/{folder}/{face_id}_{mood}.webp")
    return pygame.transform.smoothscale_by(full, max(2, height) / full.height)


def _portrait(face_id: str, size: tuple[int, int], corner: int, head: Surface) -> Surface:
    width, height = size
    image = _waves(_BACKGROUNDS.get(face_id, _SEA), size).copy()
    image.blit(head, head.get_rect(centerx=width // 2, centery=round(height * 0.53)))
    shapes.round_corners(image, min(corner, width // 2, height // 2))
    return image


def _medallion(face_id: str, size: int, head: Surface) -> Surface:
    image = _lit_background(_BACKGROUNDS.get(face_id, _SEA), (size, size))
    image.blit(head, head.get_rect(center=(size // 2, round(size * 0.49))))
    ring = max(2, round(size / 28))
    for colour, width in ((theme.LACQUER, ring + 1), (theme.GOLD, ring)):
        circle = shapes.rounded_square(size, size // 2, colour, width)
        circle.set_alpha(255)
        image.blit(circle)
    # The corners turn gold before they are cut off, so that the ring's edge blends with no other.
    corners = Surface(image.size, pygame.SRCALPHA)
    corners.fill(theme.GOLD)
    pygame.draw.circle(corners, (*theme.GOLD, 0), (size / 2, size / 2), (size - ring) / 2)
    image.blit(corners)
    shapes.round_corners(image, size // 2)
    return image


def _lit_background(colour: Colour, size: tuple[int, int], light_y: float = _FACE_LIGHT) -> Surface:
    """`colour`, brightest near the middle. Nine pixels by nine, scaled up, make the gradient."""
    light = Surface((9, 9), pygame.SRCALPHA)
    for x, y in product(range(9), repeat=2):
        glow = 1.45 - 0.15 * Vector2(x, y).distance_to((4, light_y))
        light.set_at((x, y), [round(channel * glow) for channel in colour])
    return pygame.transform.smoothscale(light, size)
