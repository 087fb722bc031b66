"""A card that is held, shown small. Under the pointer or the focus it opens out whole."""

from collections.abc import Hashable
from dataclasses import KW_ONLY, dataclass
from functools import partial

from game.modes.stratagems.cards import Card
from game.modes.stratagems.widgets.card_art import ASPECT, CardPose, draw_card, draw_card_row
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.modes.stratagems.widgets.look import seal_of
from game.ui.board.seal import draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import State, Words

_WHOLE_WIDTH = 250


@dataclass
class HeldCard(Button):
    """A row with the card's sentence or, in a square box, only its seal."""

    _: KW_ONLY
    card: Card
    clock: DiagramClock
    slot: Hashable = ""  # rows that show together need one each
    is_enemys: bool = False
    tag: Words = ""  # beneath its seal
    is_idle: bool = False  # it is a ploy that is spent, or has nothing to work on
    light: float = 0  # how brightly it shows that it has just acted, from 0 to 1

    def __post_init__(self) -> None:
        self.interactive, self._is_open = True, False

    @property
    def identity(self) -> Hashable:
        return self.card, self.is_enemys

    def draw(self, canvas: Canvas, state: State) -> None:
        app = self.clock.app
        is_pointed_at = State.HOVERED in state and app.pointer_rests and not app.keyboard_in_use
        self._is_open = (is_pointed_at or State.FOCUSED in state) and not self.chosen
        if self.box.w == self.box.h:
            draw_seal(canvas, seal_of(self.card, canvas), self.box.center, self.box.h)
            return
        if light := 1.0 if self.chosen else self.light:
            red, green, blue = (
                round(a + (b - a) * light) for a, b in zip(theme.PANEL, (84, 62, 20), strict=True)
            )
            canvas.panel(self.box, (red, green, blue), theme.GOLD, 10, 2)
        elif self.action:
            ground = theme.BUTTON_HOVER if State.HOVERED in state else theme.BUTTON
            canvas.panel(self.box, ground, theme.BRASS, 10)
        box, marks = inset(self.box, 6, 3), (self.is_enemys, self.tag, self.is_idle)
        inputs = self.card, marks, light, bool(self.action), State.HOVERED in state
        draw_row = partial(draw_card_row, canvas, self.card, box, *marks)
        canvas.layer(f"held card {self.slot}", box, inputs, draw_row)

    def draw_above(self, canvas: Canvas) -> None:
        if not self._is_open:
            return
        whole = Box(0, 0, _WHOLE_WIDTH, _WHOLE_WIDTH * ASPECT)
        if self.box.w == self.box.h:
            whole.midbottom = self.box.centerx, self.box.y - 40
        elif self.box.centerx < canvas.area.centerx:
            whole.midleft = self.box.right + 16, self.box.centery
        else:
            whole.midright = self.box.x - 16, self.box.centery
        pose = CardPose(whole.clamp(inset(canvas.area, 8)).center, _WHOLE_WIDTH)
        draw_card(canvas, self.card, pose, self.clock.read(), "held", self.is_enemys)
