"""How a piece on the board is drawn, with its shadow and its seals."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.rules import Piece
from game.ui.board.grid import PIECE_SIZE
from game.ui.board.seal import Seal, draw_seal
from game.ui.draw.canvas import Canvas

_EDGE, _THICKNESS = (150, 110, 56), 0.16  # its colour, and its share of a piece's width


def draw_piece(
    canvas: Canvas,
    piece: Piece,
    centre: Vector2,
    cell: float,
    height: float = 0,
    opacity: float = 1,
    turn: float = 0,
    becomes: Piece | None = None,
) -> None:
    """Draw a piece over its shadow. With a `height` it is lifted, and so looks larger."""
    height = round(height * 5) / 5  # a few sizes, each scaled once
    size = cell * PIECE_SIZE * (1 + 0.11 * height)
    shadow = centre + Vector2(0.02 + 0.04 * height, 0.07 + 0.07 * height) * cell
    squeeze = max(2 * _THICKNESS, abs(math.cos(math.pi * turn)))
    canvas.sprite("shadow.png", shadow, size * 1.16, None, 0.6 * opacity, squeeze)
    centre = centre - Vector2(0, 0.05 * height * cell)
    draw_turning_piece(canvas, piece, becomes or piece, centre, size, turn, opacity)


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


def draw_seals(
    canvas: Canvas, seals: Sequence[Seal], centre: Vector2, cell: float, opacity: float = 1
) -> None:
    """Draw seals round the lower edge of a piece, from its right."""
    for number, seal in enumerate(seals):
        place = centre + Vector2(cell * 0.45, 0).rotate(42 + 50 * number)
        draw_seal(canvas, seal, place, cell * 0.35, opacity)
