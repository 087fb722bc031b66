"""Buttons: plain ones, cards that draw their own face, and rows of them."""

import math
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import TypeVar

from game.profile.settings import PieceSet
from game.rules import Piece
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred, columns, cut_left, grid, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.keys import CONFIRM
from game.ui.widgets.widget import Action, Panel, State, Widget, Words

T = TypeVar("T")

_RADIUS = 10
_LIP = 4  # how far a button stands above its ground
_LETTERED = 1.3  # how much larger the primary button's label is, in our own lettering


@dataclass
class Button(Widget):
    """Calls `action` on a click, Enter or Space. Without an action it is disabled.

    An `icon` replaces the label, which becomes the tooltip; a `symbol` is an icon ahead of it.
    Enter presses the `primary` button when nothing has the focus.
    """

    box: Box
    label: Words
    action: Action | None
    _: KW_ONLY
    icon: str | None = None
    symbol: str | None = None
    pieces: Sequence[Piece] = ()
    piece_set: PieceSet | None = None
    primary: bool = False
    chosen: bool = False
    size: float = theme.BODY
    tip: Words = ""  # a tooltip, for a terse label such as "!?"
    stands_for: Hashable = None  # what the scene's `focus` holds, in place of the button's position

    def __post_init__(self) -> None:
        self.interactive = self.action is not None

    @property
    def identity(self) -> Hashable:
        return self.stands_for or super().identity

    def release(self, spot: Spot) -> None:
        if self.action and self.box.collidepoint(spot):
            self.action()

    def key(self, name: str) -> bool:
        if name in CONFIRM:
            self.release(self.box.center)
        return name in CONFIRM

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        tip = self.label if self.icon or self._pieces_fill_it() else self.tip
        return [(str(tip), "")] if tip else ()

    def draw(self, canvas: Canvas, state: State) -> None:
        box = self.box.move(0, _LIP - 1) if State.PRESSED in state else self.box
        ground = self.ground(state)
        if self.chosen:
            canvas.glow(self.box)
        if self.action:
            red, green, blue = (round(part * (0.55 if self.primary else 0.3)) for part in ground)
            lip = Box(self.box.x, self.box.bottom + _LIP - 2 * _RADIUS, self.box.w, 2 * _RADIUS)
            canvas.panel(lip, (red, green, blue), None, _RADIUS)
        canvas.panel(box, ground, self.rim(), _RADIUS, 2 if self.chosen else 1)
        self.draw_face(canvas, box)

    def ground(self, state: State) -> Colour:
        """The colour of the button's background."""
        if not self.action:
            return theme.PANEL
        if self.primary:
            return theme.PRIMARY_HOVER if State.HOVERED in state else theme.PRIMARY
        if self.chosen:
            return theme.CHOSEN
        return theme.BUTTON_HOVER if State.HOVERED in state else theme.BUTTON

    def rim(self) -> Colour | None:
        """The colour of the button's border, if it has one."""
        if self.chosen:
            return theme.GOLD
        if not self.action:
            return theme.STRIPE
        return theme.PRIMARY_RIM if self.primary else theme.BRASS

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        """Draw what is on the button: its icon, or its pieces and label."""
        colour = theme.TEXT if self.action else theme.DISABLED
        if self.icon:
            canvas.icon(self.icon, box.center, min(24, box.h * 0.6), colour)
            return
        inner, size = inset(box, 5, 0), box.h - 10
        if self._pieces_fill_it():
            inner.x = box.centerx - size * len(self.pieces) / 2
        for piece in self.pieces:
            canvas.piece(piece, cut_left(inner, size, 0).center, size, piece_set=self.piece_set)
        if self._pieces_fill_it():
            return
        if self.symbol:
            words = canvas.text_width(str(self.label), self.size, bold=True)
            wanted = 36 + (words * _LETTERED + 12 if self.primary else words)
            inner = centred(inset(inner, 5, 0), wanted, inner.h)
            tint = theme.GOLD if self.action and not self.primary else colour
            canvas.icon(self.symbol, cut_left(inner, 24, 8).center, 24, tint)
        if self.primary:
            size = self.size * _LETTERED
            canvas.heading(str(self.label), inset(inner, 6, 0), size, colour, "centre")
        else:
            canvas.text(str(self.label), inner, self.size, colour, bold=True, align="centre")

    def _pieces_fill_it(self) -> bool:
        return bool(self.pieces) and self.box.w - self.box.h * len(self.pieces) < 40


@dataclass
class Card(Button):
    """A button with the quieter look of a panel, whose content is drawn by `face`."""

    face: Callable[[Canvas, Box], None] = field(kw_only=True)

    def rim(self) -> Colour | None:
        return theme.GOLD if self.chosen else theme.BORDER

    def ground(self, state: State) -> Colour:
        return theme.BUTTON if State.HOVERED in state else theme.PANEL

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        self.face(canvas, box)


@dataclass
class Segment(Button):
    """One of `choices`. It lies flat in their shared groove until it is chosen."""

    def draw(self, canvas: Canvas, state: State) -> None:
        if self.chosen:
            canvas.panel(self.box, theme.CHOSEN, theme.GOLD, _RADIUS - 2, 1.5)
        elif State.HOVERED in state:
            canvas.panel(self.box, theme.BUTTON, None, _RADIUS - 2)
        colour = theme.TEXT if self.chosen or State.HOVERED in state else theme.MUTED
        canvas.text(str(self.label), inset(self.box, 6, 0), self.size, colour, True, "centre")


def choices(
    box: Box,
    options: Sequence[tuple[Words, T]],
    current: T,
    choose: Callable[[T], object],
    rows: int = 1,
) -> Iterator[Widget]:
    """A segmented control for choosing one of `options`, with `current` marked."""
    yield Panel(box.copy(), theme.LACQUER, _RADIUS)
    cells = grid(inset(box, 3), math.ceil(len(options) / rows), rows, 2)
    for cell, (label, value) in zip(cells, options, strict=False):
        yield Segment(cell, label, partial(choose, value), chosen=value == current, size=16)


def button_row(box: Box, *buttons: tuple[Words, Action | None]) -> Iterator[Widget]:
    """A row of equal buttons, each given as its label and its action."""
    for cell, (label, action) in zip(columns(box, len(buttons), 8), buttons, strict=True):
        yield Button(cell, label, action, size=16)
