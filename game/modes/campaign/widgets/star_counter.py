"""The stars won so far, and the next thing that they open."""

from dataclasses import dataclass

from game.language import Phrase
from game.profile.settings import BoardStyle
from game.profile.unlocks import Unlock
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_top, inset
from game.ui.widgets.stars import draw_star
from game.ui.widgets.widget import ProgressBar, State, Widget

WIDTH, HEIGHT, HEIGHT_WITH_UNLOCK = 226, 50, 92


def name_of_unlock(unlock: Unlock) -> Phrase:
    if isinstance(unlock.look, BoardStyle):
        return Phrase("{name} board", name=theme.BOARD_THEMES[unlock.look].name)
    return Phrase("{name} pieces", name=theme.FINISH_NAMES[unlock.look])


@dataclass
class StarCounter(Widget):
    """The stars won of those possible, over a bar that fills towards the `next_unlock`."""

    box: Box
    won: int
    possible: int
    next_unlock: Unlock | None

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, radius=14)
        inner = inset(self.box, 14, 8)
        top = cut_top(inner, 34, 3)
        draw_star(canvas, cut_left(top, 32, 10).center, 32)
        cut_left(top, canvas.heading(str(self.won), top, 32, theme.GOLD), 6)
        canvas.text(f"/ {self.possible}", top.move(0, 2), theme.BODY, theme.MUTED)
        if unlock := self.next_unlock:
            ProgressBar(cut_top(inner, 7, 5), self.won / unlock.stars).draw(canvas, state)
            words = Phrase(
                "{name} at {count} stars", name=name_of_unlock(unlock), count=unlock.stars
            )
            canvas.text(str(words), inner, 14, theme.GOLD)
