"""What a field and an area share: the pointer, the input method, and drawing a row of text."""

from bisect import bisect_left

import pygame

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot
from game.ui.draw.text.typesetter import printable
from game.ui.widgets.text_input.editor import ShownText, TextEditor
from game.ui.widgets.widget import State, StatefulWidget


class TextBox(StatefulWidget):
    """The base of `TextField` and `TextArea`, which lay out the rows that it draws."""

    takes_text = True
    size: float = theme.BODY

    def __init__(self, editor: TextEditor) -> None:
        super().__init__()
        self.editor = editor
        self._caret_box = self.box

    def index_at(self, spot: Spot) -> int:
        """The place in the text that is nearest to `spot`."""
        raise NotImplementedError

    def caret_box(self) -> Box:
        return self._caret_box.clamp(self.box)

    def type_text(self, text: str) -> None:
        self.editor.insert(text)

    def compose(self, text: str) -> None:
        self.editor.composing = printable(text)

    def press(self, spot: Spot) -> None:
        selecting = bool(pygame.key.get_mods() & pygame.KMOD_SHIFT)
        self.editor.move_to(self.index_at(spot), selecting)

    def drag(self, spot: Spot) -> None:
        self.editor.move_to(self.index_at(spot), selecting=True)

    def draw_focus(self, canvas: Canvas) -> None:
        """Draw nothing, since the gold frame and the caret show it already."""

    def draw_frame(self, canvas: Canvas, state: State) -> None:
        rim = theme.GOLD if State.EDITING in state else theme.BORDER
        canvas.panel(self.box, theme.LACQUER, rim, 10, 2)

    def draw_row(
        self, canvas: Canvas, shown: ShownText, row: range, box: Box, editing: bool
    ) -> None:
        """Draw the characters of `shown` whose indices are in `row`, with their selection."""

        def box_of(part: range) -> Box:
            left, right = (self._x_of(canvas, shown, row, box, i) for i in (part.start, part.stop))
            return Box(left, box.y, right - left, box.h)

        if editing and (selected := box_of(shown.selected)).w:
            canvas.fill(selected, theme.SELECTED)
        # A row's width is summed word by word, so it may differ by a few pixels when whole.
        roomy = Box(box.topleft, (2 * box.w, box.h))
        canvas.text(shown.text[row.start : row.stop].rstrip(), roomy, self.size)
        if (unfinished := box_of(shown.unfinished)).w:
            canvas.fill(Box(unfinished.x, box.bottom - 2, unfinished.w, 2), theme.GOLD)

    def draw_caret(self, canvas: Canvas, shown: ShownText, row: range, box: Box) -> None:
        x = self._x_of(canvas, shown, row, box, shown.caret)
        self._caret_box = Box(x - 1, box.y, 2, box.h)
        canvas.fill(self._caret_box, theme.GOLD)

    def index_in_row(self, canvas: Canvas, row: range, x: float) -> int:
        """The place in `row` that is nearest to `x` units from its start."""

        def middle_of(index: int) -> float:
            ends = (self.editor.text[row.start : end] for end in (index, index + 1))
            return sum(canvas.text_width(text, self.size) for text in ends) / 2

        return row.start + bisect_left(row, x, key=middle_of)

    def _x_of(self, canvas: Canvas, shown: ShownText, row: range, box: Box, index: int) -> float:
        before = shown.text[row.start : min(index, row.stop)]
        return box.x + min(canvas.text_width(before, self.size), box.w + 4)  # spaces may overhang
