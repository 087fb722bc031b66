"""What stands round the board during a rush: the clock and the lives, the score and the combo."""

from collections.abc import Iterator
from dataclasses import dataclass
from math import ceil

from game.language import Phrase
from game.match.presets import LOW_TIME
from game.modes.puzzles.rush import COMBO, LIVES, SECONDS, Rush
from game.scenes.exercises.progress_widgets import ResultRow
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.name_plate import clock_text
from game.ui.widgets.widget import (
    Heading,
    IconRow,
    Label,
    Panel,
    Picture,
    ProgressBar,
    State,
    Widget,
)


def clock_and_lives(box: Box, rush: Rush, earned: int) -> Iterator[Widget]:
    """`earned` is the seconds that a combo has just won. In a tall box the lives go beneath."""
    yield Panel(box)
    inner = inset(box, 18, 12)
    yield ProgressBar(cut_bottom(inner, 8, 8), min(1, ceil(rush.seconds_left) / SECONDS))
    lives = cut_bottom(inner, 34, 0) if box.h > 120 else inset(cut_right(inner, 120), 0, 15)
    colour = theme.GOOD if earned else theme.BAD if rush.seconds_left <= LOW_TIME else theme.TEXT
    yield Heading(inner, clock_text(rush.seconds_left), inner.h * 0.9, colour)
    yield IconRow(lives, "heart", rush.lives, LIVES)


def score_panel(box: Box, rush: Rush) -> Iterator[Widget]:
    yield Panel(box)
    inner = inset(box, 18, 12)
    unanswered = [] if rush.over or rush.run.result else [None]
    yield ResultRow(cut_bottom(inner, 26, 6), [*rush.results, *unanswered])
    solved, best = columns(cut_top(inner, 22, 0), 2, 4)
    yield Label(solved, Phrase("Solved"), theme.SMALL, theme.MUTED)
    words, colour = Phrase("Best: {score}", score=rush.best), theme.MUTED
    yield Label(best, words, theme.SMALL, theme.GOOD if rush.is_record else colour, align="right")
    yield Heading(inner, str(rush.score), inner.h * 0.95, theme.GOLD)


def combo_panel(box: Box, rush: Rush, earned: int) -> Iterator[Widget]:
    yield Panel(box)
    inner = inset(box, 14, 10)
    lit = theme.GOLD if rush.combo else theme.DISABLED
    yield Picture(inset(cut_left(inner, 30, 8), 0, 9), "icons/flame.png", lit)
    row = cut_top(inner, 34, 4)
    prize = Phrase("+{count} s", count=earned or rush.next_bonus)
    yield Heading(cut_right(row, 68, 4), prize, 22, theme.GOOD if earned else theme.MUTED, "right")
    yield Heading(row, Phrase("Combo: {count}", count=rush.combo), 21, align="left")
    filled = COMBO if earned and rush.earned else rush.combo % COMBO
    for index, cell in enumerate(columns(cut_top(inner, 8), COMBO, 6)):
        yield ProgressBar(cell, index < filled)


@dataclass
class CountdownDisc(Widget):
    """The number over the board before a rush starts, which swells on each `beat`."""

    box: Box
    number: int
    beat: Tween

    def draw(self, canvas: Canvas, state: State) -> None:
        # It swells in a few steps, since each size is drawn and kept afresh.
        radius = self.box.w / 2 * (0.8 + round(ease_out(self.beat.progress) * 5) / 25)
        canvas.circle(self.box.center, radius, theme.PRIMARY)
        canvas.circle(self.box.center, radius, theme.GOLD, 4)
        canvas.heading(str(self.number), self.box, 120, align="centre")
