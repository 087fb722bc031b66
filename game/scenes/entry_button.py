"""A seal, a lettered name and a line of text, which stand on the landscape with no panel."""

from dataclasses import KW_ONLY, dataclass

import pygame
from pygame import Surface

from game.ui.board.seal import draw_seal, seal_in_script
from game.ui.draw import sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import centred, cut_left, cut_top
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import State, Words

_STEP_OUT = 12  # how far it moves to the right while it is lit
_INK = (6, 7, 9)


@dataclass
class EntryButton(Button):
    """One entry of a list of modes or chapters. A stroke of ink lies under one that is lit.

    `size` is that of its name, and the seal is in proportion.
    """

    _: KW_ONLY
    seal: str  # one character, followed by its simplified form if it has one
    colour: Colour
    line: Words

    def draw(self, canvas: Canvas, state: State) -> None:
        is_lit = self.chosen or bool(state & (State.HOVERED | State.FOCUSED))
        box = self.box.move(_STEP_OUT * is_lit, 2 * (State.PRESSED in state))
        if is_lit:
            band = self.box.inflate(self.box.w / 4, 8).move(-self.box.w / 30, 0)
            size = canvas.px(band.w), canvas.px(band.h)
            canvas.blit(canvas.picture("ink band", size, lambda: _ink(size)), band.center, 0.9)
        side = self.size * 1.72
        place = centred(cut_left(box, side, self.size / 2), side, side)
        draw_seal(canvas, seal_in_script(canvas, self.seal, self.colour), place.center, side)
        if State.FOCUSED in state:
            canvas.panel(place.inflate(8, 8), None, theme.WHITE, side / 5, 2)
        words = centred(box, box.w, self.size * 1.15 + 26)
        words.w -= _STEP_OUT
        name = cut_top(words, self.size * 1.15, 0)
        canvas.heading(str(self.label), name, self.size, theme.GOLD if is_lit else theme.TEXT)
        small = theme.BODY if self.size >= theme.HEADING else theme.SMALL
        canvas.text(str(self.line), words, small, theme.TEXT if is_lit else theme.MUTED)

    def draw_focus(self, canvas: Canvas) -> None:
        """The ink and a ring round the seal show it."""


def _ink(size: tuple[int, int]) -> Surface:
    image = pygame.transform.smoothscale(sprites.load("band.png"), size)
    image.fill(_INK, special_flags=pygame.BLEND_RGB_MULT)
    return image
