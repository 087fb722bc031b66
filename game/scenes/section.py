"""The titled panel that groups the controls of a form."""

from dataclasses import dataclass

from game.ui.board.seal import Seal, draw_seal
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.widget import State, Widget, Words

_TITLE_HEIGHT = 50
_MARGIN = 18


@dataclass
class Section(Widget):
    """A panel headed by a seal and a title. Its controls go in `inside()`."""

    box: Box
    seal: Seal
    title: Words

    @staticmethod
    def height_for(content: float) -> float:
        return _TITLE_HEIGHT + content + _MARGIN / 2

    def inside(self) -> Box:
        inner = inset(self.box, _MARGIN, 0)
        cut_top(inner, _TITLE_HEIGHT, 0)
        cut_bottom(inner, _MARGIN / 2, 0)
        return inner

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        row = cut_top(inset(self.box, _MARGIN, 12), 32)
        draw_seal(canvas, self.seal, cut_left(row, 32, 12).center, 32)
        canvas.heading(str(self.title), row, 24)
