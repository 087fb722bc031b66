"""The streak: its flame and its length, and the last week."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import date, timedelta

from game.language import Phrase
from game.modes.daily.today import Today
from game.ui.draw import theme
from game.ui.draw.canvas import Align, Canvas
from game.ui.draw.layout import Box, centred, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.widget import Heading, Label, Panel, Picture, State, Widget

DAYS_SHOWN = 7
_NARROW, _NUMBER_SIZE = 340, 68


def streak_height(width: float) -> float:
    return 250 if width < _NARROW else 176


def streak_panel(box: Box, today: Today) -> Iterator[Widget]:
    """In a narrow box the words go under the number, and the rule takes two lines."""
    yield Panel(box)
    inner, played, is_narrow = inset(box, 14, 10), today.days_played, box.w < _NARROW
    is_kept = today.day in played
    rule = Phrase("Any real play today counts.")
    if is_kept:
        rule = Phrase("It survives one day off, but not two.")
    foot = cut_bottom(inner, 44 if is_narrow else 24, 6)
    yield Label(foot, rule, 14, theme.MUTED, align="centre", wrapped=is_narrow)
    week = cut_bottom(inner, min(40, inner.w / 7.5), 6)
    for index, cell in enumerate(columns(week, DAYS_SHOWN, 3)):
        day = today.day - timedelta(DAYS_SHOWN - 1 - index)
        yield DayDisc(cell, day, day in played, day == today.day)
    words = cut_bottom(inner, 52, 0) if is_narrow else inner
    streak = str(today.streak)
    width = min(_NUMBER_SIZE * 0.6 * len(streak), 120)
    figure = centred(inner, 54 + width, inner.h) if is_narrow else cut_left(inner, 54 + width)
    flame = centred(cut_left(figure, 50, 4), 50, 56)
    yield Picture(flame, "icons/flame.png", theme.FLAME if is_kept else theme.DISABLED)
    yield Heading(figure, streak, _NUMBER_SIZE, theme.GOLD)
    words = centred(words, words.w, 52)
    align: Align = "centre" if is_narrow else "left"
    best = Phrase("Best: {score}", score=today.best_streak)
    yield Heading(cut_top(words, 30, 0), Phrase("Day streak"), 24, align=align)
    yield Label(words, best, theme.SMALL, theme.MUTED, align=align)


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
