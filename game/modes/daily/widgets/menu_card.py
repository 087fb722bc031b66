"""Today's card on the menu: the streak, and how much is waiting."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase, tr
from game.modes.daily.due import count_due
from game.modes.daily.record import DAILY_RECORD
from game.modes.daily.streak import streak_on
from game.profile import revisits
from game.scenes.menu.cards import draw_tile
from game.scenes.places import To
from game.scenes.screen import ScreenContext
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.widgets.buttons import Card
from game.ui.widgets.widget import Widget


class TodayCard:
    """The menu's card that leads to Today."""

    def __init__(self, context: ScreenContext) -> None:
        self._go, self._progress = context.go, context.app.store.progress
        self._record = self._progress.section(DAILY_RECORD)
        self._due = 0  # counting may load the puzzles, so it waits for the menu's second frame

    def refresh(self) -> bool:
        before, self._due = self._due, count_due(self._progress.value, revisits.today())
        return self._due != before

    def widgets(self, box: Box) -> Iterator[Widget]:
        solved, day = self._record.value.solved_days, revisits.today()
        face = partial(_draw_face, streak_on(solved, day), day in solved, self._due)
        yield Card(box, Phrase("Today"), partial(self._go, To.TODAY), face=face)


def _draw_face(streak: int, solved: bool, due: int, canvas: Canvas, box: Box) -> None:
    if due:
        note = tr("Waiting for you: {count}", count=due + (not solved))
    else:
        note = tr("Daily puzzle solved") if solved else tr("A new puzzle is waiting")
    draw_tile(canvas, box, "flame", solved, streak, tr("Today"), note)
