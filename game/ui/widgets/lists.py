"""Lists that scroll. Only the rows in view are built, so their length costs nothing."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, columns, cut_left, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.keys import CONFIRM
from game.ui.widgets.text_cards import draw_scrollbar
from game.ui.widgets.widget import State, StatefulWidget, Words

_PADDING = 6
_SCROLLBAR_WIDTH = 14


class ScrollingList(StatefulWidget):
    """The base of lists: rows of one height, scrolled by the wheel or by dragging the bar.

    A subclass sets `row_count`, and defines `draw_row` and `click`.
    """

    row_height = 44.0
    rows_ahead = 0  # that come into view with a row that is revealed

    def __init__(self) -> None:
        super().__init__()
        self.row_count = 0
        self._first = 0
        self._to_reveal: int | None = None
        self._dragging_bar = False

    @property
    def capacity(self) -> int:
        """How many rows fit in the box."""
        return max(1, int((self.box.h - 2 * _PADDING) / self.row_height))

    def within(self, area: Box, least: float = 0) -> StatefulWidget:
        """Place the list at the top of `area`, as tall as its rows need, or else as `least`."""
        needed = self.row_count * self.row_height + 2 * _PADDING + 1 if self.row_count else least
        return self.at(Box(area.topleft, (area.w, min(area.h, needed))))

    def reveal(self, row: int) -> None:
        """Scroll to `row` on the next frame, when the list's height is known."""
        self._to_reveal = row

    def rows_in_view(self) -> list[tuple[int, Box]]:
        """The number and the box of each visible row."""
        if self._to_reveal is not None:
            last = self._to_reveal + min(self.rows_ahead, self.capacity // 3)
            self._first = min(max(self._first, last - self.capacity + 1), self._to_reveal)
            self._to_reveal = None
        self._first = max(0, min(self._first, self.row_count - self.capacity))
        inner = inset(self.box, _PADDING)
        if self.row_count > self.capacity:
            inner.w -= _SCROLLBAR_WIDTH - _PADDING
        height = max(self.row_height, inner.h / self.capacity)
        rows = range(self._first, min(self.row_count, self._first + self.capacity))
        return [
            (row, Box(inner.x, inner.y + n * height, inner.w, height)) for n, row in enumerate(rows)
        ]

    def scroll(self, rows: int) -> None:
        self._first += rows

    def press(self, spot: Spot) -> None:
        scrolls = self.row_count > self.capacity
        self._dragging_bar = scrolls and spot[0] > self.box.right - _SCROLLBAR_WIDTH
        self.drag(spot)

    def drag(self, spot: Spot) -> None:
        if self._dragging_bar:
            share = (spot[1] - self.box.y) / self.box.h
            self._first = round(share * self.row_count - self.capacity / 2)

    def release(self, spot: Spot) -> None:
        for row, box in self.rows_in_view():
            if box.collidepoint(spot) and not self._dragging_bar:
                self.click(row, box, spot)
                return

    def click(self, row: int, box: Box, spot: Spot) -> None: ...
    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None: ...

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box)
        for row, box in self.rows_in_view():
            if row % 2 == 0:
                canvas.panel(box, theme.STRIPE, None, 7)
            self.draw_row(canvas, row, box, state)
        draw_scrollbar(canvas, self.box, self._first, self.capacity, self.row_count)


class Row(NamedTuple):
    """What one row of a `ListView` shows: a text for each column, and perhaps an icon."""

    cells: Sequence[Words]
    icon: str | None = None
    icon_colour: Colour = theme.MUTED


class ListView(ScrollingList):
    """Rows that open with a click or Enter."""

    def __init__(
        self,
        weights: Sequence[float],
        row_at: Callable[[int], Row],
        on_open: Callable[[int], object],
        *,
        opens_on_arrival: bool = False,
    ) -> None:
        """`weights` are the columns' proportions, and `row_at` is asked for each row in view.

        With `opens_on_arrival`, moving the cursor onto a row opens it.
        """
        super().__init__()
        self.cursor = 0
        self.empty_text: Words = ""
        self.wraps = False
        self.cuts_short = False  # rather than shrink a long cell, which makes the rows uneven
        self._weights = weights
        self._row_at = row_at
        self._on_open = on_open
        self._opens_on_arrival = opens_on_arrival
        self._hovered: int | None = None

    def reset(self, row_count: int, cursor: int = 0) -> None:
        """Show a new list, scrolled to `cursor`."""
        self.row_count = row_count
        self._move_cursor(cursor)

    def shorten(self, row_count: int) -> None:
        """Drop rows without scrolling, as after a deletion."""
        self.row_count, self.cursor = row_count, max(0, min(self.cursor, row_count - 1))

    def hover(self, spot: Spot) -> None:
        self._hovered = self.row_under(spot)

    def row_under(self, spot: Spot) -> int | None:
        """The number of the row at `spot`, if there is one."""
        return next((row for row, box in self.rows_in_view() if box.collidepoint(spot)), None)

    def click(self, row: int, box: Box, spot: Spot) -> None:
        self.cursor = row
        self._on_open(row)

    def key(self, name: str) -> bool:
        page, everything = self.capacity, self.row_count
        steps = {"up": -1, "down": 1, "page up": -page, "page down": page}
        steps |= {"home": -everything, "end": everything}
        if not self.row_count:
            return False
        if name in steps:
            self._move_cursor(self.cursor + steps[name])
            if self._opens_on_arrival:
                self._on_open(self.cursor)
        elif name in CONFIRM:
            self._on_open(self.cursor)
        else:
            return False
        return True

    def draw(self, canvas: Canvas, state: State) -> None:
        super().draw(canvas, state)
        if not self.row_count:
            middle = Box(self.box.x + 30, self.box.centery - 30, self.box.w - 60, 120)
            canvas.paragraph(str(self.empty_text), middle, colour=theme.MUTED, align="centre")

    def draw_highlight(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        """Light the row if it is under the cursor or the pointer."""
        current = row == self.cursor and (State.FOCUSED in state or self._opens_on_arrival)
        if current or (row == self._hovered and State.HOVERED in state):
            canvas.panel(box, theme.BUTTON_HOVER, theme.GOLD if current else None, 7, 2)

    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        self.draw_highlight(canvas, row, box, state)
        cells, icon, icon_colour = self._row_at(row)
        inner = inset(box, 12, 0)
        if icon:
            canvas.icon(icon, cut_left(inner, 22).center, 20, icon_colour)
        for index, (cell, text) in enumerate(
            zip(columns(inner, self._weights), cells, strict=True)
        ):
            write = canvas.centred_paragraph if self.wraps else canvas.text
            shown = canvas.shortened(str(text), cell.w, 16) if self.cuts_short else str(text)
            write(shown, cell, 16, theme.MUTED if index else theme.TEXT)

    def _move_cursor(self, row: int) -> None:
        self.cursor = max(0, min(row, self.row_count - 1))
        self.reveal(self.cursor)
