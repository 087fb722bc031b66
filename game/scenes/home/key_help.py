"""The list of keys."""

from collections.abc import Iterator

from game.language import Phrase
from game.scenes import keys
from game.scenes.screen import Screen, page
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_left, cut_top, inset
from game.ui.widgets.basic import Label, Panel, Widget


class KeyHelpScreen(Screen):
    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Keys"))
        groups = (keys.EVERYWHERE, keys.AT_THE_BOARD)
        for box, group in zip(columns(area, len(groups), 16), groups, strict=True):
            yield Panel(box)
            inner = inset(box, 22, 16)
            yield Label(cut_top(inner, 40), group.title, theme.LARGE, bold=True)
            for label, meaning, _ in group.rows:
                row = cut_top(inner, 41, 0)
                yield Label(cut_left(row, 130), label, 16, theme.GOLD, bold=True)
                yield Label(row, meaning, 16)
