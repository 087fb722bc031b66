"""The controls of a form: switches and sliders."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred, cut_bottom, cut_right
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import State, Widget, Words

ROW_HEIGHT = 42
_KNOB = 11  # its radius
_MARKS_HEIGHT = 24


@dataclass
class Switch(Button):
    """A row that is on or off: its label at the left, and a lever at the right."""

    _: KW_ONLY
    is_on: bool

    def draw(self, canvas: Canvas, state: State) -> None:
        row = self.box.copy()
        if State.HOVERED in state:
            canvas.panel(row.inflate(16, -4), theme.STRIPE, None, 8)
        track = centred(cut_right(row, 52), 52, 28)
        canvas.text(str(self.label), row, self.size)
        if self.is_on:
            canvas.panel(track, theme.GOLD, None, 14)
            canvas.circle(knob := (track.right - 14, track.centery), _KNOB, theme.LACQUER)
            canvas.icon("tick", knob, 14, theme.GOLD)
        else:
            canvas.panel(track, theme.LACQUER, theme.BRASS, 14)
            canvas.circle((track.left + 14, track.centery), _KNOB - 2, theme.DISABLED)

    def draw_focus(self, canvas: Canvas) -> None:
        canvas.panel(self.box.inflate(16, 0), None, theme.WHITE, 10, 2.5)


@dataclass
class Slider(Widget):
    """A knob on a track, moved by the pointer, the wheel, Left and Right, or Home and End.

    The `stops` rise, and are evenly spaced. A `value` between two is shown at the nearer, and is
    kept until the knob is moved.
    """

    box: Box
    label: Words  # what it sets; the screen writes that beside it
    stops: Sequence[int]
    value: int
    on_change: Callable[[int], object]
    marks: Sequence[Words] = ()  # written beneath the stops, one for each

    interactive = True

    def spot_of(self, value: int) -> Spot:
        """Where the knob stands for `value`."""
        track = self._track()
        nearest = min(self.stops, key=lambda stop: abs(stop - value))
        return track.x + track.w * self.stops.index(nearest) / (len(self.stops) - 1), track.centery

    def press(self, spot: Spot) -> None:
        self.drag(spot)

    def drag(self, spot: Spot) -> None:
        track, last = self._track(), len(self.stops) - 1
        self._set(self.stops[max(0, min(last, round((spot[0] - track.x) / track.w * last)))])

    def scroll(self, rows: int) -> None:
        if rows:
            self.key("right" if rows < 0 else "left")

    def key(self, name: str) -> bool:
        match name:
            case "left":
                self._set(max((s for s in self.stops if s < self.value), default=self.value))
            case "right":
                self._set(min((s for s in self.stops if s > self.value), default=self.value))
            case "home" | "end":
                self._set(self.stops[0 if name == "home" else -1])
            case _:
                return False
        return True

    def draw(self, canvas: Canvas, state: State) -> None:
        track, knob = self._track(), self.spot_of(self.value)
        groove = track.inflate(track.h, 0)
        canvas.panel(groove, theme.LACQUER, theme.BRASS)
        canvas.panel(Box(groove.topleft, (knob[0] - groove.x, groove.h)), theme.GOLD, None)
        width = self.box.w / len(self.stops)
        for stop, mark in zip(self.stops, self.marks, strict=False):
            x, is_chosen = self.spot_of(stop)[0], stop == self.value
            canvas.circle((x, track.centery), 6, theme.GOLD if x <= knob[0] else theme.BRASS)
            cell = Box(x - width / 2, self.box.bottom - _MARKS_HEIGHT, width, _MARKS_HEIGHT)
            colour = theme.GOLD if is_chosen else theme.MUTED
            canvas.text(str(mark), cell, theme.SMALL, colour, is_chosen, "centre")
        if State.HOVERED in state:
            canvas.circle(knob, _KNOB + 6, theme.GOLD, opacity=0.3)
        canvas.circle(knob, _KNOB + 1, theme.GOLD)
        canvas.circle(knob, _KNOB - 2, theme.TEXT)

    def _track(self) -> Box:
        """The stretch that the middle of the knob moves along."""
        box = self.box.copy()
        if not self.marks:
            return centred(box, box.w - 2 * _KNOB, 8)
        cut_bottom(box, _MARKS_HEIGHT, 0)
        return centred(box, box.w - box.w / len(self.stops), 8)

    def _set(self, value: int) -> None:
        if value != self.value:
            self.on_change(value)
