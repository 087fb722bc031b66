"""A capture: each piece strikes in its own way, and the victim flies to its captor's plate."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from pygame import Vector2

from game.rules import Kind
from game.ui.board.grid import PIECE_SIZE, Grid
from game.ui.board.motion import PieceMotion
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Spot
from game.ui.draw.tween import Tween, ease, ease_out, rise_and_fall

SPARK = (255, 214, 64)
_FLAME = (255, 128, 32)
_SMOKE = (70, 62, 58)
_DUST = (128, 84, 40)
_STEEL = (235, 246, 255)


class CaptureFrame(NamedTuple):
    """One frame of a capture: all that an attack's painter needs."""

    centre: Vector2
    along: Vector2  # the way that the captor came, one cell long
    cell: float
    t: float  # from 0 to 1


@dataclass
class Capture:
    """The effect of a capture. With no name plate to fly to, the victim fades where it stood."""

    tween: Tween
    motion: PieceMotion
    plate: Spot | None

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, centre = self.tween.progress, grid.centre(self.motion.target)
        along = (centre - grid.centre(self.motion.origin)).normalize() * grid.cell
        if (attack := t * 1.5) < 1:
            paint = _ATTACK_PAINTERS[self.motion.piece.kind]
            paint(canvas, CaptureFrame(centre, along, grid.cell, attack))
        # The victim is knocked onwards, and then flies to the plate that will list it as taken.
        place = centre.lerp(self.plate or centre, ease(t) ** 2) + along * rise_and_fall(t) * 0.9
        size = grid.cell * PIECE_SIZE * (1 - 0.6 * round(t * 8) / 8)
        if self.motion.victim:
            canvas.piece(self.motion.victim, place, size, 1 if self.plate else 1 - t, plain=True)


def _draw_explosion(canvas: Canvas, impact: CaptureFrame) -> None:
    """Draw a ball of fire that turns to smoke."""
    centre, _, cell, t = impact
    for n in range(8):
        reach = Vector2(cell * (0.35 + 0.55 * ease_out(t)), 0).rotate(45 * n + 20)
        drift = Vector2(0, -cell * 0.3 * t)
        canvas.circle(centre + reach + drift, cell * 0.24, _SMOKE, opacity=0.6 * rise_and_fall(t))
    for n in range(10):
        reach = Vector2(cell * (0.2 + ease_out(t) * (0.5 + n % 2 * 0.3)), 0).rotate(36 * n)
        colour = (SPARK, _FLAME)[n % 2]
        canvas.circle(centre + reach, cell * (0.26 - n % 2 * 0.08), colour, opacity=(1 - t) ** 2)


def _draw_crash(canvas: Canvas, impact: CaptureFrame) -> None:
    """Draw wheel tracks behind the chariot, and splinters ahead of it."""
    centre, along, cell, t = impact
    for side in (-0.26, 0.26):
        start = centre + along.rotate(90) * side - along * 0.5
        canvas.polygon(shapes.bar(start, start - along * 1.3, cell * 0.07), _SMOKE, 0.7 * (1 - t))
    for n in range(9):
        way = along.rotate(17 * (n - 4))
        _draw_splinter(canvas, centre + way * (0.5 + ease_out(t) * (0.6 + n % 3 * 0.3)), way, t, n)


def _draw_dust(canvas: Canvas, impact: CaptureFrame) -> None:
    """Draw dust, kicked up on both sides of the horse."""
    centre, _, cell, t = impact
    for side in (-1, 1):
        for n in range(4):
            puff = Vector2(side * (0.4 + ease_out(t) * (0.2 + 0.18 * n)), 0.3 - t * 0.14 * n)
            canvas.circle(centre + puff * cell, cell * (0.2 - 0.03 * n), _DUST, opacity=1 - t)


def _draw_shock_wave(canvas: Canvas, impact: CaptureFrame) -> None:
    """Draw rings that spread over the ground from the elephant's foot."""
    centre, _, cell, t = impact
    for lag in (0, 0.3):
        if t > lag:
            spread = (t - lag) / (1 - lag)
            radius = cell * (0.55 + round(ease_out(spread) * 5) / 10)
            canvas.circle(centre, radius, _SMOKE, cell * 0.09, 0.8 * (1 - spread))


def _draw_sword_cuts(canvas: Canvas, impact: CaptureFrame) -> None:
    """Draw two cuts of a sword, one after the other."""
    centre, _, cell, t = impact
    for lag, angle in ((0, 40), (0.2, 140)):
        if t > lag:
            tip = Vector2(cell * 0.95, 0).rotate(angle)
            edge = tip.rotate(90) * 0.1
            blade = [centre - tip, centre + edge, centre + tip, centre - edge]
            canvas.polygon(blade, _STEEL, 1 - ((t - lag) / (1 - lag)) ** 2)


def _draw_spear(canvas: Canvas, impact: CaptureFrame) -> None:
    """Draw the thrust of a spear, right through the victim."""
    centre, along, cell, t = impact
    tip = centre + along * (1.3 + 0.7 * ease_out(t))
    tip = Vector2(round(tip.x), round(tip.y))
    canvas.polygon(shapes.arrow(tip - along * 1.4, tip, cell * 0.11), _SMOKE, 1 - t**2)
    canvas.circle(tip - along * 0.36, cell * 0.1, theme.DANGER, opacity=1 - t**2)  # its tassel
    for n, angle in enumerate((-50, 50)):
        way = along.rotate(angle)
        _draw_splinter(canvas, centre + way * (0.55 + 0.4 * t), way, t, n)


def _draw_rays(canvas: Canvas, impact: CaptureFrame) -> None:
    """Draw rays of gold and red around the general."""
    centre, along, _, t = impact
    for n in range(12):
        way = along.rotate(30 * n)
        _draw_splinter(canvas, centre + way * (0.6 + 0.6 * ease_out(t)), way * 1.6, t, 2 * (n % 2))


def _draw_splinter(canvas: Canvas, place: Vector2, way: Vector2, t: float, number: int) -> None:
    place, side = Vector2(round(place.x), round(place.y)), way.rotate(90) * 0.05
    corners = [place - way * 0.2, place + side, place + way * 0.2, place - side]
    canvas.polygon(corners, (SPARK, theme.WHITE, theme.DANGER)[number % 3], 1 - t**2)


_ATTACK_PAINTERS: dict[Kind, Callable[[Canvas, CaptureFrame], None]] = {
    Kind.CANNON: _draw_explosion,
    Kind.CHARIOT: _draw_crash,
    Kind.HORSE: _draw_dust,
    Kind.ELEPHANT: _draw_shock_wave,
    Kind.ADVISOR: _draw_sword_cuts,
    Kind.SOLDIER: _draw_spear,
    Kind.GENERAL: _draw_rays,
}
