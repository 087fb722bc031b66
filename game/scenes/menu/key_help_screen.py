"""The screen that lists the keys."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.scenes import keys
from game.scenes.places import ToKeys
from game.scenes.screen import Screen, ScreenContext, page
from game.system import desktop
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, columns, cut_left, cut_top, inset
from game.ui.widgets.buttons import choices
from game.ui.widgets.widget import Heading, Label, Painted, Panel, Widget

_AT_A_BOARD = (keys.AT_THE_BOARD, keys.ON_THE_STUDY_BOARD, keys.IN_STRATAGEMS)


class KeyHelpScreen(Screen):
    """The keys that work everywhere, beside those of the board, the study tools or a run."""

    def __init__(self, context: ScreenContext, place: ToKeys | None = None) -> None:
        super().__init__(context)
        self._chosen = place.group if place else keys.AT_THE_BOARD

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Keys"))
        boxes = columns(area, 2, 16)
        yield from map(Panel, boxes)
        left, right = (inset(box, 22, 16) for box in boxes)
        yield Heading(cut_top(left, 44), keys.EVERYWHERE.title, 26, align="left")
        options = [(group.title, group) for group in _AT_A_BOARD]
        yield from choices(cut_top(right, 44), options, self._chosen, self._choose)
        for box, group in ((left, keys.EVERYWHERE), (right, self._chosen)):
            height = min(41, box.h / len(group.rows))
            for key_row in group.rows:
                label = keys.label_on_macos(key_row) if desktop.ON_MACOS else key_row.label
                row = cut_top(box, height, 0)
                yield Painted(cut_left(row, 164), partial(_draw_keycaps, str(label)))
                yield Label(row, key_row.meaning, 16)

    def _choose(self, group: keys.KeyGroup) -> None:
        self._chosen = group


def _draw_keycaps(label: str, canvas: Canvas, box: Box) -> None:
    """Draw a cap for each of the keys that `label` lists."""
    names = label.split(", ")
    widths = [canvas.text_width(name, 14, bold=True) + 20 for name in names]
    row = centred(box, box.w, 29)
    row.w = min(box.w, max(32, sum(widths) + 5 * (len(names) - 1)))
    for name, cap in zip(names, columns(row, widths, 5), strict=True):
        canvas.panel(cap.move(0, 3), theme.BORDER, None, 6)
        canvas.panel(cap, theme.BUTTON, theme.BRASS, 6)
        canvas.text(name, inset(cap, 4, 0), 14, theme.GOLD, True, "centre")
