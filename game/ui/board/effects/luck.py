"""What greets a piece of Jieqi that has just been turned up, on the board or as it is taken."""

import math
from dataclasses import dataclass

from pygame import Vector2

from game.rules import Piece
from game.rules.points import Point
from game.ui.board.effects.captures import SPARK
from game.ui.board.grid import PIECE_SIZE, Grid
from game.ui.board.motion import PieceMotion
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Spot
from game.ui.draw.turning_piece import draw_turning_piece
from game.ui.draw.tween import Tween, ease, ease_out, rise_and_fall

_BREATH = (120, 116, 112)
# A victim is knocked aside and flips, stays to be read, and then flies. These are shares of that.
VICTIM_SECONDS, VICTIM_EDGE_ON, _VICTIM_LEAVES = 1.3, 0.11, 0.68


@dataclass
class Sunburst:
    """Rays of gold round a good piece. They `reach` so many cells beyond it."""

    tween: Tween
    point: Point
    reach: float

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, centre = self.tween.progress, grid.centre(self.point)
        radius = grid.cell * (0.5 + round(ease_out(t) * 6) / 12 * self.reach)
        canvas.circle(centre, radius, theme.WHITE, grid.cell * 0.05, (1 - t) ** 2)
        for n in range(16):
            way = Vector2(grid.cell, 0).rotate(22.5 * n)
            length = self.reach * (1 if n % 2 else 0.62)
            root = centre + way * (0.52 + 0.8 * length * t * t)
            tip = centre + way * (0.6 + length * ease_out(t))
            middle, side = root.lerp(tip, 0.3), way.rotate(90) * 0.09 * self.reach**0.5 * (1 - t)
            colour = theme.PRIMARY if n % 2 and self.reach >= 1 else SPARK
            canvas.polygon([root, middle + side, tip, middle - side], colour, 1 - t**3)


@dataclass
class GreyPuffs:
    """A few grey puffs that sag away from a mere soldier."""

    tween: Tween
    point: Point

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, centre = self.tween.progress, grid.centre(self.point)
        for n in range(3):
            puff = Vector2(0.42 + ease_out(t) * (0.14 + 0.27 * n), -0.2 + t * t * (0.2 + 0.16 * n))
            radius, opacity = grid.cell * (0.09 + 0.045 * n), 0.85 * rise_and_fall(ease_out(t))
            canvas.circle(centre + puff * grid.cell, radius, _BREATH, opacity=opacity)


@dataclass
class TurnedVictim:
    """Shows its captor what a face-down piece was, on its way to the name plate."""

    tween: Tween
    motion: PieceMotion
    face: Piece
    plate: Spot | None

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, centre = self.tween.progress, grid.centre(self.motion.target)
        # It stops between the points, or it would seem to be a piece that stands on one.
        inwards = grid.box.center - centre
        aside = Vector2(math.copysign(1.4, inwards.x), math.copysign(0.6, inwards.y)) * grid.cell
        turn = min(1, t / VICTIM_EDGE_ON / 2)
        gone = max(0, t - _VICTIM_LEAVES) / (1 - _VICTIM_LEAVES)
        place = centre + aside * ease_out(turn)
        place = place.lerp(self.plate or place, ease(gone) ** 2)
        size = grid.cell * PIECE_SIZE * (1.2 - 0.8 * round(gone * 8) / 8)
        if turn == 1 and not gone:  # it may lie over a piece that is still in play
            canvas.circle(place, size * 0.6, theme.LACQUER, opacity=0.7)
            canvas.circle(place, size * 0.6, SPARK, grid.cell * 0.05)
        if self.motion.victim:
            opacity = 1 if self.plate else 1 - gone
            draw_turning_piece(canvas, self.motion.victim, self.face, place, size, turn, opacity)
