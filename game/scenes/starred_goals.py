"""A result's one set of stars: three in a column, each beside the words of its goal."""

from collections.abc import Iterator, Sequence
from functools import partial

from game.language import tr
from game.match.result import StarGoal
from game.scenes.exercises.star_flight import StarFlight
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_top, grid, inset
from game.ui.widgets.stars import StarBurst
from game.ui.widgets.widget import Painted, Widget


def starred_goals(
    box: Box, goals: Sequence[StarGoal], flight: StarFlight, announces_new: bool = False
) -> Iterator[Widget]:
    """The stars of `flight` fly in, and may be announced as new. Any others are at rest."""
    new = [announces_new and flies for flies in flight.won]
    yield Painted(box, partial(_draw_goals, goals, new))
    column = cut_left(inset(box, 10, 6), _star_size(box))
    won = [bool(goal.met) for goal in goals]
    yield StarBurst(column, won, flight.at(column).tweens, in_a_column=True)


def _draw_goals(goals: Sequence[StarGoal], new: Sequence[bool], canvas: Canvas, box: Box) -> None:
    canvas.panel(box)
    rows = grid(inset(box, 10, 6), 1, len(goals), 0)
    for row, (words, met), is_new in zip(rows, goals, new, strict=True):
        cut_left(row, _star_size(box), 8)
        size = theme.SMALL + 1
        if is_new:
            slack = row.h - 20 - canvas.paragraph_height(str(words), row.w, size)
            row = inset(row, 0, max(0, slack / 2))
            canvas.heading(tr("A new star!"), cut_top(row, 20, 0), 18, theme.GOLD)
        canvas.centred_paragraph(str(words), row, size, theme.TEXT if met else theme.MUTED)


def _star_size(box: Box) -> float:
    return min((box.h - 12) / 3, box.w * 0.26)
