"""The streak: its flame and its length, and the last week."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from game.language import Phrase
from game.modes.daily.today import Today
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.widget import Heading, Label, Panel, Picture, State, Widget

DAYS_SHOWN = 7
STREAK_HEIGHT = 176
_FLAME = (255, 150, 66)


def streak_panel(box: Box, today: Today) -> Iterator[Widget]:
    yield Panel(box)
    inner, played, streak = inset(box, 14, 10), today.days_played, today.streak
    is_kept = today.day in played
    rule = Phrase("Any real play today counts.")
    if is_kept:
        rule = Phrase("It survives one day off, but not two.")
    foot = cut_bottom(inner, 40 if inner.w < 260 else 24, 6)
    yield Label(foot, rule, 14, theme.MUTED, align="centre", wrapped=inner.w < 260)
    for index, cell in enumerate(
        columns(cut_bottom(inner, min(40, inner.w / 7.5), 4), DAYS_SHOWN, 3)
    ):
        day = today.day - timedelta(DAYS_SHOWN - 1 - index)
        yield DayDisc(cell, day, day in played, day == today.day)
    flame = cut_left(inner, inner.h * 0.62, 4)
    yield Picture(
        inset(flame, 0, inner.h * 0.15), "icons/flame.png", _FLAME if is_kept else theme.DISABLED
    )
    size = inner.h * 0.86
    number = cut_left(inner, min(size * 0.6 * len(str(streak)), inner.w * 0.5), 10)
    yield Heading(number, str(streak), size, theme.GOLD)
    inner = inset(inner, 0, (inner.h - 52) / 2)
    yield Heading(cut_top(inner, 30, 0), Phrase("Day streak"), 24, align="left")
    yield Label(inner, Phrase("Best: {score}", score=today.best_streak), theme.SMALL, theme.MUTED)


@dataclass
class DayDisc(Widget):
    """One day of the last week: a gold tick if it had real play, and otherwise its date."""

    box: Box
    day: date
    played: bool
    is_today: bool

    def draw(self, canvas: Canvas, state: State) -> None:
        centre, radius = self.box.center, min(self.box.size) / 2 - 1
        canvas.circle(centre, radius, theme.GOLD if self.played else theme.BUTTON)
        if self.played:
            canvas.icon("tick", centre, radius, theme.LACQUER)
            return
        if self.is_today:
            canvas.circle(centre, radius, theme.GOLD, 2)
        canvas.heading(str(self.day.day), self.box, radius * 0.95, theme.MUTED, "centre")
