"""Gold stars: a small one at rest, and three that fly in as a reward."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Surface, Vector2

from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot
from game.ui.draw.tween import Tween, ease_out, rise_and_fall
from game.ui.widgets.widget import State, Widget

LANDING = 0.5  # the share of its tween for which a star is in the air

_GOLD, _SHINE, _RIM = (250, 194, 72), (255, 220, 124), (138, 84, 18)
_HOLLOW, _HOLLOW_RIM = (24, 30, 30), (136, 156, 158)
# Each star's place from the middle of the box, and its size, in heights of the box.
_PLACES = ((-0.9, 0.14, 0.74), (0.0, -0.01, 0.96), (0.9, 0.14, 0.74))
_WIDTH = 2.6  # of all three, in the same measure
_POSES = 6  # of a star in the air, so that few pictures are made


def draw_star(canvas: Canvas, centre: Spot | Vector2, size: float, won: bool = True) -> None:
    """Draw one star: gold if it is `won`, and otherwise hollow."""
    canvas.blit(_star(max(4, canvas.px(size)), won), centre)


@dataclass
class StarRow(Widget):
    """Three small stars at rest, as tall as the box, of which the first `won` are gold."""

    box: Box
    won: int

    def draw(self, canvas: Canvas, state: State) -> None:
        for index in range(3):
            x = self.box.centerx + (index - 1) * self.box.h * 1.04
            draw_star(canvas, (x, self.box.centery), self.box.h, index < self.won)


@dataclass
class StarBurst(Widget):
    """Three stars, as large as fit. Each that is won flies in as its tween runs.

    Without tweens they are shown at rest.
    """

    box: Box
    won: Sequence[bool]
    tweens: Sequence[Tween] = ()
    in_a_column: bool = False  # and all of one size, in place of an arch

    def draw(self, canvas: Canvas, state: State) -> None:
        stars = self._stars()
        for centre, size, progress in stars:
            if progress >= LANDING:
                canvas.blit(_halo(canvas.px(size * 1.9)), centre)
        for centre, size, progress in stars:
            if progress < LANDING or progress == 1:
                draw_star(canvas, centre, size, progress == 1)

    def draw_above(self, canvas: Canvas) -> None:
        for index, (centre, size, progress) in enumerate(self._stars()):
            if 0 < progress < LANDING:
                _draw_flying(canvas, centre, size, progress / LANDING, index - 1)
            elif LANDING <= progress < 1:
                _draw_landing(canvas, centre, size, (progress - LANDING) / (1 - LANDING))

    def _stars(self) -> list[tuple[Vector2, float, float]]:
        """The centre and size of each, and its progress, which stays 0 if it is not won."""
        places, unit = _PLACES, min(self.box.h, self.box.w / _WIDTH)
        if self.in_a_column:
            unit = min(self.box.w, self.box.h / 3)
            pitch = self.box.h / 3 / unit
            places = (0, -pitch, 0.92), (0, 0, 0.92), (0, pitch, 0.92)
        progress = [tween.progress for tween in self.tweens] or [1.0] * len(_PLACES)
        return [
            (Vector2(x, y) * unit + self.box.center, size * unit, t if won else 0.0)
            for (x, y, size), won, t in zip(places, self.won, progress, strict=True)
        ]


def _draw_flying(canvas: Canvas, home: Vector2, size: float, t: float, lean: int) -> None:
    """Draw a star that falls onto its place from near the eye, turning as it shrinks."""
    away = 1 - t * t
    pose = round(away * _POSES) / _POSES
    image = _posed(canvas.px(size), 1 + 0.9 * pose, 72 * pose)
    canvas.blit(image, home + Vector2(lean * 0.5 - 0.3, -0.9) * size * away, min(1, t * 3))


def _draw_landing(canvas: Canvas, centre: Vector2, size: float, t: float) -> None:
    for n in range(10):
        reach = size * (0.4 + ease_out(t) * (0.42 + n % 2 * 0.26))
        place = centre + Vector2(0, -reach).rotate(n * 36)
        canvas.circle(place, size * 0.04, (_SHINE, theme.WHITE)[n % 2], opacity=1 - t * t)
    bounce = round(rise_and_fall(min(1, t * 1.6)) * 3) / 3
    canvas.blit(_posed(canvas.px(size), 1 + 0.2 * bounce, 0), centre)


@lru_cache(24)
def _star(pixels: int, won: bool) -> Surface:
    rim, face = (_RIM, _GOLD) if won else (_HOLLOW_RIM, _HOLLOW)
    side = pixels * (4 if pixels < 80 else 2)
    large = shapes.transparent((side, side), rim)
    centre, radius = Vector2(0.5, 0.53) * side, side * 0.49
    corners = shapes.star(centre, radius, radius * 0.5, 5)
    pygame.draw.polygon(large, rim, corners)
    for tip in corners[::2]:  # blunted
        pygame.draw.circle(large, rim, centre.lerp(tip, 0.95), radius * 0.045)
    inner = [centre.lerp(corner, 0.84 if pixels > 40 else 0.78) for corner in corners]
    pygame.draw.polygon(large, face, inner)
    if won:
        for n in range(0, len(inner), 2):
            pygame.draw.polygon(large, _SHINE, [centre, inner[n], inner[n - 1]])
    return pygame.transform.smoothscale(large, (pixels, pixels))


@lru_cache(2 * (_POSES + 4))
def _posed(pixels: int, scale: float, angle: float) -> Surface:
    return pygame.transform.rotozoom(_star(pixels, True), angle, scale)


@lru_cache(4)
def _halo(pixels: int) -> Surface:
    return shapes.soft_disc(pixels, theme.GOLD, lambda distance: 170 * (1 - distance) ** 1.6)
