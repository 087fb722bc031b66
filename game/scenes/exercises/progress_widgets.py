"""Small pictures of how things stand: steps done, results so far, and a rating's trend."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from game.coach.exercises.problem import PuzzleResult
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, columns, cut_top, inset
from game.ui.widgets.widget import Heading, Label, Panel, State, Widget, Words

_RESULTS = {PuzzleResult.SOLVED: ("tick", theme.GOOD), PuzzleResult.HINTED: ("hint", theme.GOLD)}
_LEAST_RISE = 40  # rating points that the height of a trend stands for


def big_figure(box: Box, caption: Words, figure: str) -> Iterator[Widget]:
    """A panel with a caption, and under it a number as large as fits."""
    yield Panel(box)
    inner = inset(box, 16, 12)
    yield Label(cut_top(inner, 24, 0), caption, theme.SMALL, theme.MUTED, align="centre")
    yield Heading(inner, figure, min(68, inner.h), theme.GOLD)


@dataclass
class StepBar(Widget):
    """A progress bar in segments, one for each step: gold if done, and outlined if current."""

    box: Box
    done: int
    total: int

    def draw(self, canvas: Canvas, state: State) -> None:
        gap = min(5, self.box.w / self.total / 4)  # a book's mate may take dozens of moves
        for index, cell in enumerate(columns(self.box, self.total, gap)):
            colour = theme.GOLD if index < self.done else theme.BUTTON_HOVER
            canvas.panel(cell, colour, theme.GOLD if index == self.done else None, weight=1.5)


@dataclass
class ResultRow(Widget):
    """A disc with the result of each problem so far, and then a dot for each that is `to_come`."""

    box: Box
    results: Sequence[PuzzleResult | None]
    to_come: int | None = None  # None if there is no end to them

    def draw(self, canvas: Canvas, state: State) -> None:
        size = self.box.h
        places = int((self.box.w + 5) / (size + 5))
        pitch = (self.box.w - size) / max(1, places - 1)
        shown = self.results[-places:]
        if self.to_come is not None:
            places = min(places, len(shown) + self.to_come)
        for index in range(places):
            centre = (self.box.x + size / 2 + index * pitch, self.box.centery)
            if index < len(shown):
                draw_result(canvas, centre, size, shown[index], index == len(shown) - 1)
            else:
                canvas.circle(centre, size * 0.16, theme.BORDER)


def draw_result(
    canvas: Canvas, centre: Spot, size: float, result: PuzzleResult | None, is_current: bool
) -> None:
    """Draw a tick for a right first try, a lamp for a hint, a cross, or with no result a ring."""
    if result is None:
        canvas.circle(centre, size / 2, theme.GOLD if is_current else theme.DISABLED, 2)
        return
    icon, colour = _RESULTS.get(result, ("close", theme.BAD))
    canvas.circle(centre, size / 2, colour)
    canvas.icon(icon, centre, size * 0.56, theme.LACQUER)


@dataclass
class TrendLine(Widget):
    """A small graph of two or more ratings, the latest on the right."""

    box: Box
    ratings: tuple[int, ...]

    def draw(self, canvas: Canvas, state: State) -> None:
        size = canvas.pixels(self.box).size
        image = canvas.picture("trend", (size, self.ratings), lambda: _paint(size, self.ratings))
        canvas.blit(image, self.box.center)


def _paint(size: tuple[int, int], ratings: Sequence[int]) -> Surface:
    large = shapes.transparent((size[0] * 2, size[1] * 2), theme.GOLD)
    dot = large.height / 14
    plot = inset(Box(large.get_rect()), dot + 1)
    middle, span = (max(ratings) + min(ratings)) / 2, max(ratings) - min(ratings)
    pitch, rise = plot.w / (len(ratings) - 1), plot.h / max(span, _LEAST_RISE)
    curve = [
        Vector2(plot.x + n * pitch, plot.centery - (rating - middle) * rise)
        for n, rating in enumerate(ratings)
    ]
    floor = [Vector2(plot.right, large.height), Vector2(plot.x, large.height)]
    pygame.draw.polygon(large, (*theme.GOLD, 36), curve + floor)
    pygame.draw.lines(large, theme.GOLD, False, curve, max(2, round(dot / 2)))
    for spot in curve:
        pygame.draw.circle(large, theme.GOLD, spot, dot if spot is curve[-1] else dot * 0.55)
    return pygame.transform.smoothscale(large, size)
