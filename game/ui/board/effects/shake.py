"""The shake of the board under a capture or a mate."""

import math
from dataclasses import dataclass

from game.ui.board.grid import Grid
from game.ui.draw.canvas import Canvas
from game.ui.draw.tween import Tween

_SWINGS = 2.5


@dataclass
class BoardShake:
    """Knocks the board down by `distance` and lets it settle, so that a capture has weight."""

    tween: Tween
    distance: float

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t = self.tween.progress
        drop = self.distance * (1 - t) ** 2 * math.cos(t * math.tau * _SWINGS)
        # The margin moves with the board, so that its edge is not left behind.
        rect = canvas.pixels(grid.box.inflate(self.distance, 2 * self.distance + 2))
        shaken = canvas.surface.subsurface(rect.clip(canvas.surface.get_rect()))
        shaken.scroll(canvas.px(drop / 3), canvas.px(drop))
