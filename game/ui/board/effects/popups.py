"""Words and numbers that pop up on the board."""

from collections.abc import Collection
from dataclasses import dataclass

from pygame import Vector2

from game.language import Phrase, tr
from game.rules.points import POINTS, Point, file_of
from game.ui.board.grid import Grid
from game.ui.board.marks import Mark, Shape, draw_mark
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, inset
from game.ui.draw.sprites import lettering_file
from game.ui.draw.text.typesetter import has_chinese
from game.ui.draw.theme import Colour
from game.ui.draw.tween import Tween, ease_out


def free_box(near: Point, taken: Collection[Point], grid: Grid) -> Box | None:
    """The box of the three free points in a row nearest to `near`, where a sign hides no piece."""
    free = (
        point
        for point in POINTS
        if 0 < file_of(point) < 8 and not any(point + step in taken for step in (-1, 0, 1))
    )
    centres = [grid.centre(point) for point in free]
    if not centres:
        return None
    box = Box(0, 0, grid.cell * 2.9, grid.cell * 0.8)
    box.center = min(centres, key=grid.centre(near).distance_to)
    return box


def _unroll(canvas: Canvas, box: Box, colour: Colour, t: float) -> bool:
    """Draw a sign's background as it opens and closes. Say whether its words have room yet."""
    opened = ease_out(min(1, t / 0.14, (1 - t) / 0.12))
    canvas.panel(box.inflate(box.w * (opened - 1), 0), colour, theme.GOLD, 10, 2)
    return opened > 0.9


@dataclass
class CheckBanner:
    """Says "Check!" beside the general, on points where it hides nothing of the attack."""

    tween: Tween
    general: Point
    taken: Collection[Point]  # by the pieces, and by the line of attack

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        box = free_box(self.general, self.taken, grid)
        if box and _unroll(canvas, box, theme.PRIMARY, self.tween.progress):
            inner = inset(box, 10, 0)
            characters = inner
            if not has_chinese(tr("Check!")):  # or it would say the same twice
                characters = cut_left(inner, grid.cell, 4)
                canvas.heading(tr("Check!"), inner, 29, align="centre")
            lettering = lettering_file("check", canvas.piece_set)
            height = box.h * (0.66 if characters is inner else 0.54)
            canvas.sprite(lettering, characters.center, height, theme.GOLD)


@dataclass
class CallOut:
    """Names a tactic, and points from the piece that makes it to those that it works on."""

    tween: Tween
    words: Phrase
    actor: Point
    targets: Collection[Point]
    taken: Collection[Point]

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        for target in self.targets:
            draw_mark(canvas, grid, Mark(Shape.ARROW, self.actor, theme.ADVICE, target))
            draw_mark(canvas, grid, Mark(Shape.RING, target, theme.ADVICE))
        box = free_box(self.actor, self.taken, grid)
        if box and _unroll(canvas, box, theme.ADVICE, self.tween.progress):
            canvas.heading(str(self.words), inset(box, 10, 0), 31, align="centre")


@dataclass
class CaptureValue:
    """A badge with the material that a capture has won. A greater gain has a larger badge."""

    tween: Tween
    point: Point
    value: float
    colour: Colour

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        height = 30 + 1.8 * self.value
        badge = _rising_badge(grid, self.point, self.tween, (height * 1.9, height))
        canvas.panel(badge, self.colour, theme.WHITE, height / 2, 2)
        canvas.heading(
            f"+{round(self.value, 1):g}", inset(badge, 5, 0), height * 0.72, align="centre"
        )


@dataclass
class RiverCrossing:
    """Ripples round a soldier that has crossed the river, and a badge with its gain in value."""

    tween: Tween
    point: Point

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, centre = self.tween.progress, grid.centre(self.point)
        for lag in (0, 0.25):
            if (spread := (t - lag) / (1 - lag)) > 0:
                radius = grid.cell * (0.5 + round(ease_out(spread) * 10) / 20)
                canvas.circle(centre, radius, theme.LAST_MOVE, grid.cell * 0.05, 1 - spread)
        badge = _rising_badge(grid, self.point, self.tween, (42, 26))
        canvas.panel(badge, theme.LAST_MOVE, None, 13)
        canvas.heading("+1", badge, 20, align="centre")


def _rising_badge(grid: Grid, point: Point, tween: Tween, size: tuple[float, float]) -> Box:
    """The box of a badge that floats up from `point`, and never leaves the board."""
    badge, rise = Box((0, 0), size), 0.5 + 0.4 * ease_out(tween.progress)
    badge.center = grid.centre(point) - Vector2(0, grid.cell * rise)
    return badge.clamp(grid.box)
