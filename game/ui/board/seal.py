"""A small square seal with one character, which marks a piece that a card has changed."""

from functools import lru_cache
from typing import NamedTuple

from pygame import Surface, Vector2

from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Spot
from game.ui.draw.sprites import is_simplified
from game.ui.draw.text.lettering import lettered
from game.ui.draw.theme import Colour

ENEMY_COLOUR = theme.CHARCOAL  # of the seal of any stratagem that is used against the player


class Seal(NamedTuple):
    character: str  # and then any simplified form of it
    colour: Colour


def seal_in_script(canvas: Canvas, forms: str, colour: Colour) -> Seal:
    """The seal in the player's script. `forms` is a character, then any simplified form of it."""
    return Seal(forms[-1 if is_simplified(canvas.piece_set) else 0], colour)


def draw_seal(
    canvas: Canvas, seal: Seal, centre: Spot | Vector2, size: float, opacity: float = 1.0
) -> None:
    seal = seal_in_script(canvas, *seal)
    canvas.blit(_painted(seal, max(8, canvas.px(size))), centre, opacity)


@lru_cache(64)
def _painted(seal: Seal, size: int) -> Surface:
    image, gap = shapes.rounded_square(size, size // 7, seal.colour).copy(), max(1, size // 18)
    frame = shapes.rounded_square(size - 2 * gap, size // 9, theme.TEXT, max(1, size // 40))
    image.set_alpha(255)
    frame.set_alpha(170)
    image.blit(frame, (gap, gap))
    character = lettered(seal.character, round(size * 0.66), theme.TEXT)
    character.set_alpha(255)
    image.blit(character, character.get_rect(center=(size // 2, size // 2)))
    return image
