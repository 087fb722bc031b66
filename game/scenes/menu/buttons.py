"""The menu's own small buttons."""

from dataclasses import KW_ONLY, dataclass

from game.rules import Kind, Piece, Side
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import State


@dataclass
class BareIcon(Button):
    """An icon that shows a ground only while it is pointed at."""

    def draw(self, canvas: Canvas, state: State) -> None:
        is_lit = State.HOVERED in state
        if is_lit:
            canvas.circle(self.box.center, self.box.h / 2, theme.LACQUER, opacity=0.7)
        canvas.icon(self.icon or "", self.box.center, 25, theme.GOLD if is_lit else theme.MUTED)


@dataclass
class SideToggle(Button):
    """The general and the name of the side that the player will take."""

    _: KW_ONLY
    side: Side

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        inner = inset(box, 9, 8)
        canvas.piece(Piece(self.side, Kind.GENERAL), cut_left(inner, inner.h, 6).center, inner.h)
        canvas.text(str(self.label).capitalize(), inner, 18, bold=True, align="centre")
