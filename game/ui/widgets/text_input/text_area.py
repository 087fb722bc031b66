"""Typed text of many lines, and of any length."""

from collections.abc import Callable

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, inset
from game.ui.draw.text.wrapped_rows import WrappedRows
from game.ui.widgets.text_cards import draw_scrollbar
from game.ui.widgets.text_input.editor import TextEditor
from game.ui.widgets.text_input.text_box import TextBox
from game.ui.widgets.widget import Action, State, Words

LONGEST_TEXT = 200_000  # characters that can be typed or pasted; a longer text still shows whole
_BAR_WIDTH = 14  # of the strip in which a press takes hold of the scrollbar


class TextArea(TextBox):
    """A box for typing many lines, which wrap and scroll. Escape calls `on_leave`."""

    size = 16

    def __init__(
        self, canvas: Canvas, on_change: Callable[[str], object], on_leave: Action
    ) -> None:
        super().__init__(TextEditor(lambda: on_change(self.text), LONGEST_TEXT, line_break="\n"))
        self.prompt: Words = ""
        self._canvas = canvas
        self._on_leave = on_leave
        self._rows = WrappedRows("", self._row_starts)
        self._top = 0  # in characters, so that it outlasts a change of width
        self._follows_caret = False  # until the next frame has scrolled to it
        self._dragging_bar = False
        # Where a row wraps, one place in the text is both its end and the next row's start.
        self._at_row_end: int | None = None
        self._column: float | None = None  # that going up and down keeps to

    @property
    def text(self) -> str:
        return self.editor.text

    def start(self, text: str) -> None:
        """Show another text, from its top."""
        self.editor.set_text(text, len(text))
        self._top, self._follows_caret, self._column = 0, False, None

    def follow(self, text: str) -> None:
        """Take up a change to the same text from outside, such as an undo, without scrolling."""
        if text != self.text:
            self.editor.set_text(text, self.editor.caret + len(text) - len(self.text))

    def reveal_caret(self) -> None:
        """Scroll to the caret on the next frame."""
        self._follows_caret = True

    def turn_page(self, pages: int) -> None:
        self.scroll(pages * self._page())

    def scroll(self, rows: int) -> None:
        self._top = self._laid_out().moved(self._in_view()[0], rows).start

    def type_text(self, text: str) -> None:
        super().type_text(text)
        self._follows_caret, self._column = True, None

    def key(self, name: str) -> bool:
        way, selecting, column = name.removeprefix("shift+"), "shift+" in name, None
        steps = {"up": -1, "down": 1, "page up": -self._page(), "page down": self._page()}
        row = self._caret_row()
        if way in steps:
            column = self._move_by_rows(row, steps[way], selecting)
        elif way in ("home", "end"):
            self.editor.move_to(
                self._place(row, row.start if way == "home" else row.stop), selecting
            )
        elif name == "enter":
            self.editor.insert("\n")
        elif name == "escape":
            self._on_leave()
        elif self.editor.key(name):
            self._at_row_end = None
        else:
            return False
        self._follows_caret, self._column = name not in ("escape", "ctrl+a", "ctrl+c"), column
        return True

    def press(self, spot: Spot) -> None:
        on_bar = spot[0] > self.box.right - _BAR_WIDTH
        self._dragging_bar, self._column = on_bar and self._scrolls(self._in_view()), None
        (self.drag if self._dragging_bar else super().press)(spot)

    def drag(self, spot: Spot) -> None:
        if self._dragging_bar:
            track = inset(self.box, 18)  # where the middle of the bar can be
            self._top = round((spot[1] - track.y) / track.h * len(self.text))
        else:
            super().drag(spot)
            self._follows_caret = True

    def index_at(self, spot: Spot) -> int:
        first = self._row_box(0)
        below = max(-1, min(int((spot[1] - first.y) // first.h), self._capacity()))
        if self.box.collidepoint(spot):
            below = max(0, min(below, self._capacity() - 1))
        return self._index_below(self._in_view()[0], below, spot[0] - first.x)

    def draw(self, canvas: Canvas, state: State) -> None:
        editing, shown = State.EDITING in state, self.editor.shown()
        if self._follows_caret or shown.unfinished:
            self._scroll_to(self._caret_row())
        rows = self._in_view()
        self.draw_frame(canvas, state)
        if not shown.text:
            canvas.text(str(self.prompt), self._row_box(0).move(4, 0), self.size, theme.MUTED)
        for number, row in enumerate(rows):
            self.draw_row(canvas, shown, row, self._row_box(number), editing)
            if editing and row.start == self._caret_row().start:
                self.draw_caret(canvas, shown, row, self._row_box(number))
        if self._scrolls(rows):
            start, end = rows[0].start, min(rows[-1].stop, len(shown.text) - (not rows[0].start))
            draw_scrollbar(canvas, self.box, start, end - start, len(shown.text))

    def _row_starts(self, paragraph: str) -> tuple[int, ...]:
        return self._canvas.row_starts(paragraph, self._row_box(0).w, self.size)

    def _laid_out(self) -> WrappedRows:
        if (text := self.editor.shown().text) != self._rows.text:
            self._rows = WrappedRows(text, self._row_starts)
        return self._rows

    def _capacity(self) -> int:
        return max(1, int((self.box.h - 10) / self._canvas.line_height(self.size)))

    def _page(self) -> int:
        return max(1, self._capacity() - 1)

    def _row_box(self, number: int) -> Box:
        height = self._canvas.line_height(self.size)
        top = self.box.centery + (number - self._capacity() / 2) * height
        return Box(self.box.x + 12, top, self.box.w - 12 - _BAR_WIDTH, height)

    def _in_view(self) -> list[range]:
        """A boxful of rows from the top, which moves back if fewer are left."""
        rows, capacity = self._laid_out(), self._capacity()
        first = rows.at(self._top)
        first = rows.moved(first, len(rows.onward(first, capacity)) - capacity)
        self._top = first.start
        return rows.onward(first, capacity)

    def _scrolls(self, rows: list[range]) -> bool:
        return rows[0].start > 0 or rows[-1].stop < len(self._rows.text)

    def _scroll_to(self, row: range) -> None:
        highest = self._laid_out().moved(row, 1 - self._capacity())
        self._top, self._follows_caret = max(highest.start, min(self._top, row.start)), False

    def _caret_row(self) -> range:
        rows, caret = self._laid_out(), self.editor.shown().caret
        before = rows.at(caret - 1)
        return before if caret == self._at_row_end == before.stop else rows.at(caret)

    def _place(self, row: range, index: int) -> int:
        """Return `index`, noting that the caret is to show in `row`."""
        self._at_row_end = index if index == row.stop and self._rows.is_wrapped(row) else None
        return index

    def _index_below(self, row: range, steps: int, x: float) -> int:
        """The index at `x`, `steps` rows below `row`, or the text's start or end beyond them."""
        rows = self._laid_out()
        target = rows.moved(row, steps)
        if steps and target.start == rows.moved(row, steps - (1 if steps > 0 else -1)).start:
            return self._place(target, target.stop if steps > 0 else target.start)
        return self._place(target, self.index_in_row(self._canvas, target, x))

    def _move_by_rows(self, row: range, steps: int, selecting: bool) -> float:
        before = self.text[row.start : self.editor.caret]
        column = self._column or self._canvas.text_width(before, self.size)
        self.editor.move_to(self._index_below(row, steps, column), selecting)
        return column
