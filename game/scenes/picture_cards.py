"""Buttons that are known by a picture: a seal beside a name, or an icon over one."""

from functools import partial

from game.ui.board.seal import Seal, draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Card
from game.ui.widgets.widget import Action, Words

_NAME_HEIGHT = 28


def seal_card(box: Box, seal: Seal, name: Words, about: Words, action: Action | None) -> Card:
    """A card with `seal` on its left. It needs about 64 units of height for one line of `about`."""
    return Card(box, name, action, face=partial(_draw_with_seal, seal, name, about, bool(action)))


def icon_card(
    box: Box, icon: str, name: Words, action: Action | None, chosen: bool = False
) -> Card:
    """A card with `icon` over its name. It needs about 54 units of height."""
    colour = theme.GOLD if chosen else theme.TEXT if action else theme.DISABLED
    return Card(box, name, action, chosen=chosen, face=partial(_draw_with_icon, icon, name, colour))


def _draw_with_icon(icon: str, name: Words, colour: Colour, canvas: Canvas, box: Box) -> None:
    inner = centred(box, box.w - 6, 48)
    canvas.text(str(name), cut_bottom(inner, 20, 0), 14, colour, align="centre")
    canvas.icon(icon, inner.center, 22, colour)


def _draw_with_seal(
    seal: Seal, name: Words, about: Words, is_enabled: bool, canvas: Canvas, box: Box
) -> None:
    inner, size = inset(box, 10, 5), min(52, box.h - 18)
    ink = theme.TEXT if is_enabled else theme.DISABLED
    draw_seal(canvas, seal, cut_left(inner, size, 12).center, size, 1.0 if is_enabled else 0.35)
    inner = centred(inner, inner.w, _NAME_HEIGHT + canvas.paragraph_height(str(about), inner.w, 14))
    canvas.heading(str(name), cut_top(inner, _NAME_HEIGHT, 0), 21, ink)
    canvas.paragraph(str(about), inner, 14, theme.MUTED if is_enabled else ink)
