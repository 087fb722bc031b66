"""One line of typed text."""

from bisect import bisect_left, bisect_right

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred
from game.ui.widgets.text_input.editor import ShownText, TextEditor
from game.ui.widgets.text_input.text_box import TextBox
from game.ui.widgets.widget import Action, State, Words

_LONGEST = 400


class TextField(TextBox):
    """A box for typing one line, which scrolls sideways. While empty, it shows `prompt`."""

    def __init__(self, prompt: Words, on_enter: Action, on_change: Action = lambda: None) -> None:
        super().__init__(TextEditor(on_change, _LONGEST, line_break=" "))
        self.prompt = prompt
        self._on_enter = on_enter
        self._canvas: Canvas | None = None  # that it was last drawn on, to measure a click with
        self._in_view = range(0)

    @property
    def text(self) -> str:
        return self.editor.text

    @text.setter
    def text(self, text: str) -> None:
        self.editor.set_text(text, len(text))

    @property
    def longest(self) -> int:
        return self.editor.longest

    @longest.setter
    def longest(self, characters: int) -> None:
        self.editor.longest = characters

    def suggest(self, text: str) -> None:
        """Offer `text`, which the first letter typed replaces."""
        self.text = text
        self.editor.select_all()

    def key(self, name: str) -> bool:
        if name == "enter":
            self._on_enter()
        return name == "enter" or self.editor.key(name)

    def index_at(self, spot: Spot) -> int:
        line = self._line()
        if not self._canvas:
            return len(self.text)
        beyond = (spot[0] > line.right) - (spot[0] < line.x)  # a drag past an end scrolls
        return self.index_in_row(self._canvas, self._in_view, spot[0] - line.x) + beyond

    def draw(self, canvas: Canvas, state: State) -> None:
        self._canvas, editing = canvas, State.EDITING in state
        shown, line = self.editor.shown(), self._line()
        self._in_view = self._fitting(canvas, shown, shown.caret if editing else 0)
        self.draw_frame(canvas, state)
        if not shown.text:
            canvas.text(str(self.prompt), line.move(4, 0), colour=theme.MUTED)
        self.draw_row(canvas, shown, self._in_view, line, editing)
        if editing:
            self.draw_caret(canvas, shown, self._in_view, line)

    def _line(self) -> Box:
        return centred(self.box, self.box.w - 28, 26)

    def _fitting(self, canvas: Canvas, shown: ShownText, wanted: int) -> range:
        """As much as fits, scrolled no further than it takes to show the place `wanted`."""
        room, length = self._line().w, len(shown.text)

        def fits(start: int, end: int) -> bool:
            return canvas.text_width(shown.text[start:end], self.size) <= room

        def first_for(end: int) -> int:
            starts = range(max(0, end - _LONGEST), end + 1)
            return starts[bisect_left(starts, True, key=lambda start: fits(start, end))]

        first = max(first_for(wanted), min(self._in_view.start, wanted, first_for(length)))
        ends = range(first, min(length, first + _LONGEST) + 1)
        return range(first, ends[bisect_right(ends, False, key=lambda e: not fits(first, e)) - 1])
