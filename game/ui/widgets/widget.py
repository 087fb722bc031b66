"""The base of all widgets, and the simplest of them.

A screen builds these afresh from its own state, so they hold none and cannot fall out of step with
it. One that must remember something, such as how far it has scrolled, is a `StatefulWidget`.
"""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Flag, auto
from typing import TypeAlias

from game.language import Phrase
from game.records.trees.drawings import Pen
from game.ui.draw import theme
from game.ui.draw.canvas import Align, Canvas
from game.ui.draw.layout import Box, Spot, cut_top
from game.ui.draw.theme import Colour

Words: TypeAlias = str | Phrase
Action: TypeAlias = Callable[[], object]


class State(Flag):
    """How the player is dealing with a widget, which the scene tells it as it is drawn."""

    PLAIN = 0
    HOVERED = auto()
    PRESSED = auto()
    FOCUSED = auto()  # has the keys, and the player is using the keyboard
    EDITING = auto()  # has the keys


class Widget:
    """Something in a box on screen. The scene sends it input only if it is `interactive`."""

    box: Box
    interactive = False
    takes_text = False

    @property
    def identity(self) -> Hashable:
        """What makes a rebuilt widget the same one, for focus and for a press."""
        return type(self).__name__, round(self.box.x), round(self.box.y)

    def draw(self, canvas: Canvas, state: State) -> None: ...
    def draw_focus(self, canvas: Canvas) -> None:
        """Show that this widget has the keyboard."""
        canvas.panel(self.box.inflate(8, 8), None, theme.WHITE, 14, 2.5)

    def draw_above(self, canvas: Canvas) -> None:
        """Draw what may leave the widget's box, once all widgets are drawn."""

    def hover(self, spot: Spot) -> None:
        """The pointer is at `spot`, which may be outside this widget."""

    def press(self, spot: Spot) -> None:
        """The left button went down on this widget, which gets its `drag` and `release` too."""

    def drag(self, spot: Spot) -> None: ...
    def release(self, spot: Spot) -> None: ...
    def abandon_press(self) -> None:
        """The press is over, and no `release` will come."""

    def begin_drawing(self, spot: Spot, pen: Pen) -> None:
        """The right button went down, to draw an arrow or a ring. `drag` follows it too."""

    def end_drawing(self, spot: Spot) -> None: ...
    def scroll(self, rows: int) -> None: ...
    def type_text(self, text: str) -> None: ...
    def compose(self, text: str) -> None:
        """Show an input method's unfinished text."""

    def key(self, name: str) -> bool:
        """Handle a key while focused, and say whether it was used."""
        return False

    def caret_box(self) -> Box:
        """Where an input method opens its choices."""
        return self.box

    def focus_spot(self) -> Spot:
        """What stands in for the pointer when the keyboard is in use."""
        return self.box.center

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        """The tooltip to show at `spot`, as rows of a left and a right column."""
        return ()


class StatefulWidget(Widget):
    """A widget that does hold state: the scene keeps it, and places it on each build."""

    interactive = True

    def __init__(self) -> None:
        self.box = Box(0, 0, 100, 100)

    @property
    def identity(self) -> Hashable:
        return self

    def at(self, box: Box) -> "StatefulWidget":
        """Place the widget in `box`, and return it for `build` to yield."""
        self.box = box
        return self


@dataclass
class Panel(Widget):
    """A dark, rounded background for other widgets."""

    box: Box
    colour: Colour = theme.PANEL
    radius: float = 12
    rim: Colour = theme.BORDER

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, self.colour, self.rim, self.radius)


@dataclass
class Painted(Widget):
    """Whatever `paint` draws in the box. It takes no input."""

    box: Box
    paint: Callable[[Canvas, Box], object]

    def draw(self, canvas: Canvas, state: State) -> None:
        self.paint(canvas, self.box.copy())


@dataclass
class Label(Widget):
    """Text, on one line unless it is `wrapped`. It shrinks to fit its box."""

    box: Box
    text: Words
    size: float = theme.BODY
    colour: Colour = theme.TEXT
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"
    wrapped: bool = False

    def draw(self, canvas: Canvas, state: State) -> None:
        write = canvas.paragraph if self.wrapped else canvas.text
        write(str(self.text), self.box, self.size, self.colour, self.bold, self.align)


@dataclass
class Heading(Widget):
    """A line in our own lettering, with a dark edge that keeps it legible over a landscape."""

    box: Box
    text: Words
    size: float = 44
    colour: Colour = theme.TEXT
    align: Align = "centre"

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.heading(str(self.text), self.box, self.size, self.colour, self.align, theme.LACQUER)


@dataclass
class Picture(Widget):
    """A tinted sprite, as tall as its box."""

    box: Box
    name: str
    colour: Colour = theme.GOLD

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.sprite(self.name, self.box.center, self.box.h, self.colour)


@dataclass
class IconRow(Widget):
    """Stars or hearts: `filled` of `total`, the rest as outlines."""

    box: Box
    icon: str
    filled: int
    total: int = 3

    def draw(self, canvas: Canvas, state: State) -> None:
        for index in range(self.total):
            x = self.box.centerx + (index - (self.total - 1) / 2) * self.box.h * 1.12
            name = self.icon if index < self.filled else f"{self.icon}_outline"
            colour = theme.GOLD if index < self.filled else theme.DISABLED
            canvas.icon(name, (x, self.box.centery), self.box.h, colour)


@dataclass
class ProgressBar(Widget):
    """A bar that is gold for its first `share`, from 0 to 1."""

    box: Box
    share: float

    def draw(self, canvas: Canvas, state: State) -> None:
        draw_share(canvas, self.box, self.share)


def draw_share(canvas: Canvas, bar: Box, share: float, colour: Colour = theme.GOLD) -> None:
    """Draw a progress bar. Its track shows on a card that is hovered, too."""
    canvas.panel(bar, theme.BUTTON_HOVER, None)
    canvas.panel(Box(bar.topleft, (bar.w * share, bar.h)), colour, None)


def caption(area: Box, text: Words) -> Label:
    """A small heading, cut from the top of `area`."""
    return Label(cut_top(area, 24, 4), text, theme.SMALL, theme.MUTED)
