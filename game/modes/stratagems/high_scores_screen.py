"""The ten best runs on this computer, each with its code."""

from collections.abc import Iterator

from game.language import Phrase
from game.modes.stratagems.widgets.look import DIM
from game.modes.stratagems.widgets.score_table import CODE_WIDTH, ScoreTable, SharedScores, rows_in
from game.modes.stratagems.widgets.sharing import code_button
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Heading, Widget


class HighScoresScreen(Screen):
    """The table of high scores in full."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._scores = SharedScores(self)

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "hong_canal", self.app.ambience, DIM)
        area, scores = page(area), self._scores.table()
        top = cut_top(area, 54, 16)
        yield Heading(top, Phrase("High scores"))
        yield Button(Box(top.x, top.y + 4, 52, 46), Phrase("Back"), self.back, icon="back")
        yield ScoreTable(area, scores)
        for row, (entry, _) in zip(rows_in(area), scores, strict=False):
            yield code_button(self.app, inset(cut_right(row, CODE_WIDTH + 12), 6, 9), entry.code)
        if not scores:
            note = Phrase("Finish a run, and this place is yours.")
            yield Heading(inset(rows_in(area)[0], 60, 0), note, 24, theme.GOLD, "left")
