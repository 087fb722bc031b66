"""Cards of text: the coach's notes, long comments, and the tooltip."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, columns, cut_right, cut_top, inset
from game.ui.draw.text.long_text import LongText
from game.ui.draw.theme import Colour
from game.ui.widgets.keys import CONFIRM
from game.ui.widgets.widget import Action, State, StatefulWidget, Widget, Words

_FILLS_ANY_CARD = 2000  # characters, beyond which a text is not worth measuring
_LINK_SIZE = 30
_BAR_WIDTH = 20  # of the strip in which a press takes hold of the scrollbar


class Link(NamedTuple):
    """Where a click on a card leads."""

    label: Words
    action: Action


@dataclass(frozen=True)
class Message:
    """Something to tell the player. `colour` is that of the stripe on its card."""

    title: Words
    detail: Words | None = None
    colour: Colour = theme.BORDER
    link: Link | None = None


def message_height(message: Message, width: float, canvas: Canvas) -> float:
    """The height of a card that shows all of `message` at full size."""
    return sum(_text_heights(message, width - 34, canvas)) + 14


def _text_heights(message: Message, width: float, canvas: Canvas) -> tuple[float, float]:
    title_width = width - (_LINK_SIZE if message.link else 0)
    title = canvas.paragraph_height(str(message.title), title_width, theme.BODY, bold=True)
    return title, canvas.paragraph_height(str(message.detail or ""), width, theme.SMALL)


@dataclass
class MessageCard(Widget):
    """A message on a panel. In too small a box, the title and the detail both shrink.

    One with a link has a book in its corner, and is a button.
    """

    box: Box
    message: Message

    def __post_init__(self) -> None:
        self.interactive = self.message.link is not None

    def release(self, spot: Spot) -> None:
        if self.message.link and self.box.collidepoint(spot):
            self.message.link.action()

    def key(self, name: str) -> bool:
        if name in CONFIRM:
            self.release(self.box.center)
        return name in CONFIRM

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        return [(str(self.message.link.label), "")] if self.message.link else ()

    def draw(self, canvas: Canvas, state: State) -> None:
        title, detail = str(self.message.title), str(self.message.detail or "")
        canvas.panel(self.box)
        stripe = Box(self.box.x + 7, self.box.y + 12, 4, self.box.h - 24)
        canvas.panel(stripe, self.message.colour, None)
        inner = Box(self.box.x + 22, self.box.y + 7, self.box.w - 34, self.box.h - 14)
        title_height, detail_height = _text_heights(self.message, inner.w, canvas)
        slack = inner.h - title_height - detail_height
        cut_top(inner, max(0, slack / 2), 0)
        if slack < 0:
            title_height = max(24, title_height + slack * title_height / (inner.h - slack))
        title_box = Box(inner.topleft, (inner.w, title_height))
        if self.message.link:
            corner = cut_right(title_box, _LINK_SIZE, 0)
            chip = Box(corner.x + 4, corner.y, _LINK_SIZE, 23)
            ground = theme.BUTTON_HOVER if State.HOVERED in state else theme.BUTTON
            canvas.panel(chip, ground, theme.BRASS, 7)
            canvas.icon("book", chip.center, 17, theme.GOLD)
        cut_top(inner, canvas.paragraph(title, title_box, bold=True), 0)
        canvas.paragraph(detail, inner, theme.SMALL, theme.MUTED)


class TextCard(StatefulWidget):
    """Text of any length, moved by the wheel, by the keys or by dragging the bar."""

    def __init__(self) -> None:
        super().__init__()
        self._content = LongText("")
        self._capacity = 1  # lines
        self._scrolls = False
        self._dragging_bar = False

    @property
    def text(self) -> str:
        return self._content.text

    def showing(self, text: str) -> "TextCard":
        """Show `text`. If it is the same as before, it stays scrolled where it was."""
        if text != self.text:
            self._content = LongText(text)
        return self

    def cut_from(self, area: Box, canvas: Canvas, least: float = 0) -> Widget:
        """Take as much from the top of `area` as the text needs, and no less than `least`."""
        needed = canvas.paragraph_height(self.text[:_FILLS_ANY_CARD], area.w - 32, theme.SMALL)
        return self.at(cut_top(area, min(max(needed + 30, least), area.h)))

    def scroll(self, rows: int) -> None:
        self._content.scroll(rows)

    def key(self, name: str) -> bool:
        page = max(1, self._capacity - 1)
        steps = {"up": -1, "down": 1, "page up": -page, "page down": page}
        if name in steps:
            self.scroll(steps[name])
        elif name in ("home", "end") and self._scrolls:
            self._content.go_to(0 if name == "home" else 1)
        else:
            return False
        return True

    def press(self, spot: Spot) -> None:
        self._dragging_bar = spot[0] > self.box.right - _BAR_WIDTH
        self.drag(spot)

    def drag(self, spot: Spot) -> None:
        if self._dragging_bar:
            track = inset(self.box, 18)  # where the middle of the bar can be
            self._content.go_to((spot[1] - track.y) / track.h)

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        inner, height = inset(self.box, 16, 7), canvas.line_height(theme.SMALL)
        self._capacity = max(1, int(inner.h / height))
        cut_top(inner, (inner.h - self._capacity * height) / 2, 0)
        lines = self._content.in_view(
            lambda passage: canvas.lines(passage, inner.w, theme.SMALL), self._capacity
        )
        for line in lines:
            canvas.text(line.text, cut_top(inner, height, 0), theme.SMALL)
        if lines:
            shown = lines[-1].end - lines[0].start
            self._scrolls = shown < len(self.text)
            draw_scrollbar(canvas, self.box, lines[0].start, shown, len(self.text))


def draw_scrollbar(canvas: Canvas, box: Box, offset: float, shown: float, total: float) -> None:
    """Draw a scrollbar at the right of `box`, unless all of `total` is shown."""
    if total > shown:
        track = Box(box.right - 9, box.y + 8, 5, box.h - 16)
        length = max(20, track.h * shown / total)
        top = track.y + (track.h - length) * offset / (total - shown)
        canvas.panel(Box(track.x, top, track.w, length), theme.DISABLED, None)


def draw_tooltip(canvas: Canvas, rows: Sequence[tuple[str, str]], pointer: Spot) -> None:
    """Draw `rows` in two columns beside the pointer, and within the window."""
    left, right = (
        max(canvas.text_width(row[side], theme.SMALL) for row in rows) + 2 for side in (0, 1)
    )
    gap, row_height = 18 if right > 2 else 0, 23 * canvas.text_scale
    box = Box(
        pointer[0] + 14, pointer[1] + 22, left + gap + right + 22, len(rows) * row_height + 12
    )
    if box.bottom > canvas.area.bottom:
        box.bottom = pointer[1] - 10
    box.clamp_ip(inset(canvas.area, 4))
    canvas.panel(box, theme.LACQUER, theme.DISABLED, 8)
    inner = inset(box, 11, 6)
    for name, value in rows:
        first, second = columns(cut_top(inner, row_height, 0), [left, right], gap)
        canvas.text(name, first, theme.SMALL)
        canvas.text(value, second, theme.SMALL, theme.GOLD, align="right")
