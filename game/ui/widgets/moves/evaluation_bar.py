"""Red's winning chances, as a strip beside the board."""

from dataclasses import dataclass

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, inset
from game.ui.widgets.widget import State, Widget

_RED = (226, 76, 60)
_BLACK = (8, 10, 12)


@dataclass
class EvaluationBar(Widget):
    """A strip that fills with red from Red's end of the board, as Red's chances grow."""

    box: Box
    red_share: float | None  # None while there is no opinion
    red_below: bool

    def draw(self, canvas: Canvas, state: State) -> None:
        ground = theme.PANEL if self.red_share is None else _BLACK
        canvas.panel(self.box, ground, theme.DISABLED, 4)
        if self.red_share is None:
            return
        inner = inset(self.box, 2)
        red = Box(inner.topleft, (inner.w, inner.h * self.red_share))
        if self.red_below:
            red.bottom = inner.bottom
        canvas.fill(red, _RED)
        canvas.fill(Box(self.box.x, self.box.centery - 1, self.box.w, 2), theme.TEXT)
