"""The screen that lists the keys."""

from collections.abc import Iterator

from game.language import Phrase
from game.scenes import keys
from game.scenes.places import ToKeys
from game.scenes.screen import Screen, ScreenContext, page
from game.system import desktop
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_left, cut_top, inset
from game.ui.widgets.buttons import choices
from game.ui.widgets.widget import Label, Panel, Widget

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
        yield Label(cut_top(left, 40), keys.EVERYWHERE.title, theme.LARGE, bold=True)
        options = [(group.title, group) for group in _AT_A_BOARD]
        yield from choices(cut_top(right, 40), options, self._chosen, self._choose)
        for box, group in ((left, keys.EVERYWHERE), (right, self._chosen)):
            for key_row in group.rows:
                label = keys.label_on_macos(key_row) if desktop.ON_MACOS else key_row.label
                row = cut_top(box, 41, 0)
                yield Label(cut_left(row, 130), label, 16, theme.GOLD, bold=True)
                yield Label(row, key_row.meaning, 16)

    def _choose(self, group: keys.KeyGroup) -> None:
        self._chosen = group
