"""How a piece on the board is drawn, with its shadow and its seals."""

import math
from collections.abc import Sequence

from pygame import Vector2

from game.rules import Piece
from game.ui.board.grid import PIECE_SIZE
from game.ui.board.seal import Seal, draw_seal
from game.ui.draw.canvas import Canvas
from game.ui.draw.turning_piece import draw_turning_piece

_NARROWEST_SHADOW = 0.32  # of its width, when a piece is edge on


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
    """Draw a piece over its shadow. With a `height` it is lifted, and so looks larger.

    `turn` and `becomes` are as for `draw_turning_piece`.
    """
    height = round(height * 5) / 5  # a few sizes, each scaled once
    size = cell * PIECE_SIZE * (1 + 0.11 * height)
    shadow = centre + Vector2(0.02 + 0.04 * height, 0.07 + 0.07 * height) * cell
    squeeze = max(_NARROWEST_SHADOW, abs(math.cos(math.pi * turn)))
    canvas.sprite("shadow.png", shadow, size * 1.16, None, 0.6 * opacity, squeeze)
    centre = centre - Vector2(0, 0.05 * height * cell)
    draw_turning_piece(canvas, piece, becomes or piece, centre, size, turn, opacity)


def draw_seals(
    canvas: Canvas, seals: Sequence[Seal], centre: Vector2, cell: float, opacity: float = 1
) -> None:
    """Draw seals round the lower edge of a piece, from its right."""
    for number, seal in enumerate(seals):
        place = centre + Vector2(cell * 0.45, 0).rotate(42 + 50 * number)
        draw_seal(canvas, seal, place, cell * 0.35, opacity)
