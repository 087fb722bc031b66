"""The menu's own buttons, which stand on the landscape with no panel behind them."""

from dataclasses import KW_ONLY, dataclass

import pygame
from pygame import Surface

from game.rules import Kind, Piece, Side
from game.ui.board.seal import draw_seal, seal_in_script
from game.ui.draw import sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_left, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import State, Words

_SEAL_SIZE = 60
_STEP_OUT = 14  # how far an entry moves to the right while it is pointed at


@dataclass
class EntryButton(Button):
    """A mode's seal, name and line. A stroke of ink lies under the one that is pointed at."""

    _: KW_ONLY
    seal: str
    colour: Colour
    line: Words

    def draw(self, canvas: Canvas, state: State) -> None:
        is_lit = bool(state & (State.HOVERED | State.FOCUSED))
        box = self.box.move(_STEP_OUT * is_lit, 2 * (State.PRESSED in state))
        if is_lit:
            band = self.box.inflate(110, 10).move(-8, 0)
            size = canvas.pixels(band).size
            canvas.blit(canvas.picture("ink band", size, lambda: _ink(size)), band.center, 0.9)
        seal = seal_in_script(canvas, self.seal, self.colour)
        draw_seal(canvas, seal, cut_left(box, _SEAL_SIZE, 18).center, _SEAL_SIZE)
        words = centred(box, box.w, 66)
        words.w -= _STEP_OUT
        ink = theme.GOLD if is_lit else theme.TEXT
        canvas.heading(str(self.label), cut_top(words, 40, 0), 35, ink)
        canvas.text(str(self.line), words, theme.BODY, theme.TEXT if is_lit else theme.MUTED)

    def draw_focus(self, canvas: Canvas) -> None:
        """The ink shows it."""


def _ink(size: tuple[int, int]) -> Surface:
    image = pygame.transform.smoothscale(sprites.load("band.png"), size)
    image.fill((6, 7, 9), special_flags=pygame.BLEND_RGB_MULT)
    return image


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
