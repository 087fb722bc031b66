"""The menu's own small buttons."""

from dataclasses import KW_ONLY, dataclass

from game.profile.settings import Emblem
from game.rules import Kind, Piece, Side
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.emblems import draw_emblem
from game.ui.draw.layout import Box, cut_left, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import State, Words

_NAME_SIZE = 20


@dataclass
class BareIcon(Button):
    """An icon that shows a ground only while it is pointed at."""

    def draw(self, canvas: Canvas, state: State) -> None:
        is_lit = State.HOVERED in state
        if is_lit:
            canvas.circle(self.box.center, self.box.h / 2, theme.LACQUER, opacity=0.7)
        canvas.icon(self.icon or "", self.box.center, 25, theme.GOLD if is_lit else theme.MUTED)


@dataclass
class PlayerBadge(Button):
    """The emblem and the name of whoever is playing."""

    _: KW_ONLY
    emblem: Emblem

    @staticmethod
    def width_for(canvas: Canvas, name: Words, height: float) -> float:
        return height + 26 + canvas.text_width(str(name), _NAME_SIZE, bold=True)

    def draw(self, canvas: Canvas, state: State) -> None:
        box, is_lit = self.box.copy(), State.HOVERED in state
        ground, rim = (theme.BUTTON, theme.GOLD) if is_lit else (theme.PANEL, theme.BRASS)
        canvas.panel(inset(box, 2, 5), ground, rim, box.h / 2)
        draw_emblem(canvas, self.emblem, cut_left(box, box.h, 8).center, box.h)
        box.w -= 16
        canvas.text(str(self.label), box, _NAME_SIZE, bold=True)


@dataclass
class SideToggle(Button):
    """The general and the name of the side that the player will take."""

    _: KW_ONLY
    side: Side

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        inner = inset(box, 9, 8)
        canvas.piece(Piece(self.side, Kind.GENERAL), cut_left(inner, inner.h, 6).center, inner.h)
        canvas.text(str(self.label).capitalize(), inner, 18, bold=True, align="centre")
