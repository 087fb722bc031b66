"""Each side's accuracy, as a large number."""

from functools import partial

from game.language import tr
from game.rules import Side
from game.scenes.coach.review_runner import ReviewRunner
from game.scenes.places import Seats
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, columns, cut_bottom, cut_top, inset
from game.ui.widgets.widget import Painted, Widget


def draw_accuracy(runner: ReviewRunner, side: Side, canvas: Canvas, box: Box) -> None:
    """Fill `box` with the number, which is gold for the side that the review is about."""
    accuracy = runner.report.accuracy[side]
    colour = theme.GOLD if side is runner.side else theme.TEXT
    share = "–" if accuracy is None else f"{accuracy:.0f}%"
    canvas.heading(share, box, min(54, box.h * 0.9), colour, "centre")


def accuracy_card(box: Box, runner: ReviewRunner, seats: Seats) -> Widget:
    """A panel with both numbers, each over its player's name."""
    return Painted(box, partial(_draw_card, runner, seats))


def _draw_card(runner: ReviewRunner, seats: Seats, canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    inner = inset(box, 12, 6)
    canvas.text(tr("Accuracy"), cut_top(inner, 20, -4), theme.SMALL, theme.MUTED, align="centre")
    for cell, side in zip(columns(inner, 2), Side, strict=True):
        name = canvas.shortened(str(seats[side].name), cell.w, theme.SMALL)
        canvas.text(name, cut_bottom(cell, 20, 0), theme.SMALL, align="centre")
        draw_accuracy(runner, side, canvas, cell)
