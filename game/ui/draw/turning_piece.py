"""A piece in the middle of being turned over."""

import math

from pygame import Vector2

from game.rules import Piece
from game.ui.draw.canvas import Canvas

_EDGE, _THICKNESS = (150, 110, 56), 0.16  # its colour, and its share of a piece's width


def draw_turning_piece(
    canvas: Canvas,
    piece: Piece,
    becomes: Piece,
    centre: Vector2,
    size: float,
    turn: float,
    opacity: float = 1,
    plain: bool = False,
) -> None:
    """Draw a piece that is being turned over: `piece` at a `turn` of 0, and `becomes` at 1."""
    facing, shown = math.cos(math.pi * turn), piece if turn <= 0.5 else becomes
    if (squeeze := abs(facing)) < 1:
        # The disc's edge comes into view between its two sides.
        near = Vector2(size * _THICKNESS / 2 * math.sin(math.pi * turn), 0)
        rim = [Vector2(0, size * 0.48).rotate(angle) for angle in range(0, 181, 12)]
        half = [Vector2(each.x * squeeze - abs(near.x), each.y) for each in rim]
        canvas.polygon([centre + way * each for way in (1, -1) for each in half], _EDGE, opacity)
        centre = centre + near * math.copysign(1, facing)
    canvas.piece(shown, centre, size, opacity, plain=plain, squeeze=squeeze)
