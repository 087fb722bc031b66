"""Short notices in the top corner of the window, shown one at a time."""

from game.language import Phrase
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, inset

_WIDEST = 340  # clear of the board


class Toasts:
    """The queue of notices. Each is shown long enough to be read, or until it is clicked."""

    def __init__(self) -> None:
        self.waiting: list[Phrase] = []
        self._passing: Phrase | None = None
        self._shown_for = 0.0
        self._box = Box()

    def add(self, text: Phrase, passing: bool = False) -> None:
        """Queue a notice. A `passing` one tells of what was just done, and yields to the next."""
        if self._passing in self.waiting[:1]:
            self._dismiss()
        self.waiting = [each for each in self.waiting if each != self._passing]
        self._passing = text if passing else None
        if text not in self.waiting:
            self.waiting.append(text)

    def step(self, seconds: float) -> bool:
        """Let time pass, and say whether a notice has gone. A long one stays longer."""
        if not self.waiting:
            return False
        self._shown_for += seconds
        if self._shown_for < 2 + len(str(self.waiting[0]).encode()) / 18:
            return False
        self._dismiss()
        return True

    def dismiss_at(self, spot: Spot) -> bool:
        """Dismiss the notice if it is under `spot`, and say whether it was."""
        hit = bool(self.waiting) and self._box.collidepoint(spot)
        if hit:
            self._dismiss()
        return hit

    def draw(self, canvas: Canvas, top: float) -> None:
        if not self.waiting:
            return
        text = str(self.waiting[0])
        width = min(_WIDEST, canvas.text_width(text, theme.BODY) + 6)
        height = min(300, canvas.paragraph_height(text, width, theme.BODY))
        self._box = Box(canvas.area.right - width - 52, top, width + 40, height + 24)
        canvas.panel(self._box, theme.LACQUER, theme.GOLD, weight=1.5)
        canvas.paragraph(text, inset(self._box, 20, 12), align="centre")

    def _dismiss(self) -> None:
        del self.waiting[0]
        self._shown_for = 0.0
