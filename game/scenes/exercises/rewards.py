"""The small rewards of training: light on the board, a stamp, and a number that counts up."""

from dataclasses import dataclass

import pygame
from pygame import Vector2

from game.rules.points import Point
from game.ui.board.grid import Grid
from game.ui.core.audio import Sound
from game.ui.core.scene import Part, Scene
from game.ui.draw.canvas import Canvas
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.stars import draw_star

MOVE_SECONDS = 0.25  # a reward waits this long, for the piece to land
STAMP_LANDS = 0.6  # the share of its tween for which a stamp is falling

_LIGHT, _CORE = (255, 206, 84), (255, 250, 226)
_COUNT_TICKS = 8


@dataclass
class RingOfLight:
    """A board effect: rings that spread from the move that solved a puzzle, thinning as they go."""

    tween: Tween
    point: Point

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        centre, outside = grid.centre(self.point) * canvas.scale, canvas.surface.get_clip()
        canvas.surface.set_clip(canvas.pixels(grid.box).clip(outside))
        for lag, reach in ((0, 3.2), (0.22, 1.9)):
            if 0 < (t := (self.tween.progress - lag) / (1 - lag)) < 1:
                radius = canvas.px(grid.cell * (0.5 + reach * ease_out(t)))
                width = canvas.px(grid.cell * 0.2 * (1 - t))
                # Drawn straight onto the window: a picture of each size would cost a frame.
                for colour, margin in ((_LIGHT, 0), (_CORE, width // 3)):
                    if (line := width - 2 * margin) > 0:
                        pygame.draw.aacircle(canvas.surface, colour, centre, radius - margin, line)
        canvas.surface.set_clip(outside)


@dataclass
class Twinkle:
    """A board effect: little stars that scatter from a move that was asked for."""

    tween: Tween
    point: Point

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        if 0 < (t := self.tween.progress) < 1:
            size = grid.cell * (0.42 if t < 0.6 else 0.28 if t < 0.85 else 0.14)
            for n in range(7):
                away = Vector2(0, -grid.cell * (0.45 + 0.55 * ease_out(t))).rotate(n * 360 / 7)
                draw_star(canvas, grid.centre(self.point) + away, size)


class StampDrop(Part):
    """Times the fall of a `Stamp`, and plays a thump as it lands."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.tween = Tween(self.app.timeline)
        self._falling = False

    def start(self) -> None:
        self.tween, self._falling = self.app.timeline.tween(0.4, MOVE_SECONDS + 0.15), True

    def update(self, seconds: float) -> None:
        if self._falling and self.tween.progress >= STAMP_LANDS:
            self._falling = False
            self.app.audio.play(Sound.STAMP)


class CountUp(Part):
    """Makes a number count up to its new value, with a ticking sound."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._gain = self._ticks_heard = 0
        self._tween = Tween(self.app.timeline)

    @property
    def to_come(self) -> int:
        """How much of the gain is yet to be counted. Subtract it from the true number."""
        return round(self._gain * (1 - self._tween.progress))

    def start(self, gain: int, delay: float = MOVE_SECONDS + 0.45) -> Tween:
        """Begin to count `gain`. A loss counts down in silence."""
        self._gain, self._ticks_heard = gain, 0
        self._tween = self.app.timeline.tween(0.7, delay)
        return self._tween

    def update(self, seconds: float) -> None:
        ticks = int(self._tween.progress * min(self._gain, _COUNT_TICKS))
        if ticks > self._ticks_heard:
            self._ticks_heard = ticks
            self.app.audio.play(Sound.COUNT)
