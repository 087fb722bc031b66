"""Checkmate: the board darkens, the escapes are crossed out, and the mate's name is stamped."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface, Vector2

from game.language import Phrase
from game.rules.points import Point
from game.ui.board.effects.captures import SPARK
from game.ui.board.grid import CELLS_WIDE, Grid
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_top, inset
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.widget import State, Widget

INK = (18, 15, 20)
_SHADE = (26, 10, 0, 168)
_SAMPLES = 12  # of the shade, to a cell
_BAND_CELLS = 2.3


class BarredPoint(NamedTuple):
    """A point that the mated general cannot escape to, which is crossed out as `tween` runs."""

    point: Point
    is_empty: bool
    tween: Tween


class MateBanner(NamedTuple):
    """The mate's name on a stroke of ink, and its seal, with a tween to bring on each."""

    seal: str  # a sprite
    title: Phrase
    detail: Phrase
    band: Tween
    pressed: Tween


@dataclass
class CheckmateOverlay(Widget):
    """Darkens the board but for the `lit` points, so that the player sees why it is mate.

    A tween stays at its end once it has run, so the same widget shows the finished picture.
    """

    grid: Grid
    general: Point
    lit: Sequence[Point]
    dusk: Tween
    sparks: Tween | None
    barred: Sequence[BarredPoint]
    stamp: MateBanner | None

    def __post_init__(self) -> None:
        self.box = self.grid.box

    def draw(self, canvas: Canvas, state: State) -> None:
        lights = (*self.lit, *(each.point for each in self.barred))
        size = canvas.pixels(self.box).size
        shade = canvas.picture(
            "shade", (size, self.grid.flipped, lights), lambda: self._paint_shade(size, lights)
        )
        shade.set_alpha(round(255 * self.dusk.progress))
        canvas.surface.blit(shade, canvas.pixels(self.box))
        for point, is_empty, tween in self.barred:
            centre, cell = self.grid.centre(point), self.grid.cell
            if not is_empty:  # smaller and to one side, so that the piece can still be read
                centre, cell = centre + Vector2(0.24, 0.27) * cell, cell * 0.62
            if tween.progress:
                _draw_cross(canvas, centre, cell, tween.progress)
        if self.stamp and self.stamp.band.progress:
            self._draw_stamp(canvas, self.stamp, self._band_box(lights))

    def draw_above(self, canvas: Canvas) -> None:
        if self.sparks and 0 < (t := self.sparks.progress) < 1:
            scatter, centre = Random(1), self.grid.centre(self.general)  # the same on every frame
            for n in range(54):
                way = Vector2(self.grid.cell, 0).rotate(scatter.uniform(0, 360))
                flown = way * (0.5 + ease_out(t) * scatter.uniform(0.8, 3.6))
                place = centre + flown + Vector2(0, self.grid.cell * t * t)
                colour = (SPARK, theme.WHITE, (255, 128, 32))[n % 3]
                for tail, radius in enumerate((4.5, 3.5, 2.5)):
                    canvas.circle(place - way * 0.09 * tail * (1 - t), radius, colour, 0, 1 - t**3)

    def _paint_shade(self, size: tuple[int, int], lights: Sequence[Point]) -> Surface:
        """Paint the darkness, with a pool of light on each of `lights`.

        It is painted small and scaled up, which is quick and also softens the pools' edges.
        """
        scale = _SAMPLES / self.grid.cell
        small = Surface(Vector2(self.box.size) * scale, pygame.SRCALPHA)
        small.fill(_SHADE)
        for step in range(8):
            for point in lights:
                centre = (self.grid.centre(point) - self.box.topleft) * scale
                colour = (*_SHADE[:3], round(_SHADE[3] * (1 - (step + 1) / 8) ** 0.8))
                pygame.draw.circle(small, colour, centre, _SAMPLES * (1.15 - 0.075 * step))
        shade = pygame.transform.smoothscale(pygame.transform.box_blur(small, 1), size)
        shapes.round_corners(shade, round(size[0] / CELLS_WIDE * 0.2))
        return shade

    def _band_box(self, lights: Sequence[Point]) -> Box:
        """Place the name's band where it hides least of the mate, well away from the general."""
        grid, height = self.grid, self.grid.cell * _BAND_CELLS
        general = grid.centre(self.general).y

        def cost(middle: float) -> tuple[int, float]:
            reach = (height + grid.cell) / 2
            hidden = sum(abs(grid.centre(point).y - middle) < reach for point in lights)
            return hidden, abs(abs(middle - general) - 6.5 * grid.cell)

        middle = min((grid.at(0, half / 2).y for half in range(1, 18)), key=cost)
        return Box(self.box.x, middle - height / 2, self.box.w, height)

    def _draw_stamp(self, canvas: Canvas, stamp: MateBanner, band: Box) -> None:
        painted = Box(band.topleft, (band.w * ease_out(stamp.band.progress), band.h))
        canvas.surface.set_clip(canvas.pixels(painted))
        canvas.sprite("band.png", band.center, band.h * 1.1, INK)
        words = inset(band, 26, band.h * 0.17)
        seal = cut_left(words, band.h * 0.92, 14)
        title = cut_top(words, words.h * 0.52, 0)
        canvas.heading(str(stamp.title), title, 42, theme.GOLD)
        canvas.paragraph(str(stamp.detail), words, 17 / canvas.text_scale)
        canvas.surface.set_clip(None)
        if t := stamp.pressed.progress:
            size = band.h * 0.94 * (1 + round((1 - t * t) * 4) / 5)  # a few sizes, each scaled once
            canvas.sprite(stamp.seal, seal.center, size, opacity=min(1, 2 * t))


def _draw_cross(canvas: Canvas, centre: Vector2, cell: float, t: float) -> None:
    """Draw a cross as two strokes of a brush, one after the other."""
    for lag, reach in ((0, Vector2(0.3, 0.3) * cell), (0.5, Vector2(-0.3, 0.3) * cell)):
        if t > lag:
            start = centre - reach
            end = start.lerp(centre + reach, min(1, 0.1 + 2 * (t - lag)))
            canvas.polygon(shapes.bar(start, end, cell * 0.17), theme.WHITE)
            inner = (start.move_towards(end, 2), end.move_towards(start, 2))
            canvas.polygon(shapes.bar(*inner, cell * 0.17 - 4), theme.DANGER)
