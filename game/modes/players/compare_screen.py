"""The players side by side: their ratings, what they have solved, their stars and streaks."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.modes.players.figures import Figure, PlayerFigures, compare_players
from game.modes.players.widgets.look import backdrop, title_row
from game.modes.stratagems.widgets.look import number
from game.scenes.screen import Screen, ScreenContext
from game.ui.board.seal import draw_seal, seal_in_script
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.emblems import draw_emblem
from game.ui.draw.layout import Box, Spot, centred, columns, cut_left, cut_top, inset, wide_page
from game.ui.widgets.buttons import Card
from game.ui.widgets.lists import ScrollingList
from game.ui.widgets.widget import State, Widget, draw_share

# Each column's name, and its seal with the colour of that.
_HEADS = {
    Figure.RATING: (Phrase("Xiangqi rating"), "棋", theme.CINNABAR),
    Figure.JIEQI_RATING: (Phrase("Jieqi rating"), "揭", theme.PLUM),
    Figure.PUZZLE_RATING: (Phrase("Puzzle rating"), "練练", theme.JADE),
    Figure.PUZZLES_SOLVED: (Phrase("Puzzles solved"), "解", theme.JADE),
    Figure.PROBLEMS_SOLVED: (Phrase("Solved in books"), "書书", theme.INDIGO),
    Figure.CAMPAIGN_STARS: (Phrase("Campaign stars"), "征", theme.CINNABAR),
    Figure.BEST_RUN: (Phrase("Best in Stratagems"), "計计", theme.OCHRE),
    Figure.STREAK: (Phrase("Days in a row"), "日", theme.OCHRE),
}
_NAME_WIDTH, _HEAD_HEIGHT = 206, 112


class _Table(ScrollingList):
    """A row for each player. The best figure of each column is in gold."""

    row_height = 72.0

    def __init__(self, present: Path) -> None:
        super().__init__()
        self.rows: list[PlayerFigures] = []
        self._present = present

    def key(self, name: str) -> bool:
        steps = {"up": -1, "down": 1, "page up": -self.capacity, "page down": self.capacity}
        self.scroll(steps.get(name, 0))
        return name in steps

    def click(self, row: int, box: Box, spot: Spot) -> None:
        pass

    def draw_row(self, canvas: Canvas, row: int, box: Box, state: State) -> None:
        player, figures = self.rows[row]
        if player.folder == self._present:
            canvas.panel(box, theme.CHOSEN, theme.GOLD, 7)
        name = cut_left(inset(box, 8, 0), _NAME_WIDTH - 20)
        draw_emblem(canvas, player.emblem, cut_left(name, 52, 10).center, 52)
        canvas.text(str(player.label), name, 20, bold=True)
        for cell, figure in zip(_cells(self.box, box), Figure, strict=True):
            value, best = figures[figure], max(each.figures[figure] for each in self.rows)
            if not value:
                canvas.text("–", cell, theme.LARGE, theme.DISABLED, align="centre")
                continue
            colour = theme.GOLD if value == best else theme.MUTED
            text = number(value) if figure is Figure.BEST_RUN else str(value)
            canvas.heading(text, inset(cell, 4, 0).move(0, -7), 28, colour, "centre")
            draw_share(canvas, centred(cell, cell.w - 28, 5).move(0, 19), value / best, colour)


class CompareScreen(Screen):
    """A table of all the players, which a click on a column's seal puts in that order."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._table = _Table(self.app.store.folder.path)
        self._order = Figure.RATING
        ScriptPlayer(self).play(self._read())

    def build(self, area: Box) -> Iterator[Widget]:
        yield backdrop(self, area)
        area = wide_page(area)
        yield from title_row(self, area, Phrase("Side by side"))
        if not self._table.rows:
            return
        needed = _HEAD_HEIGHT + 24 + self._table.row_height * len(self._table.rows)
        area = centred(area, area.w, needed + 80)
        heads = cut_top(area, _HEAD_HEIGHT, 10)
        for cell, figure in zip(_cells(heads, heads), Figure, strict=True):
            order, face = partial(self._order_by, figure), partial(_draw_head, figure)
            yield Card(cell, _HEADS[figure][0], order, chosen=figure is self._order, face=face)
        yield self._table.within(area)

    def _read(self) -> Script:
        self._table.rows = yield from self.app.disk_task(partial(compare_players, self.app.store))
        self._table.row_count = len(self._table.rows)
        self._order_by(self._order)

    def _order_by(self, figure: Figure) -> None:
        self._order = figure
        self._table.rows.sort(key=lambda each: -each.figures[figure])
        self._table.reveal(0)


def _cells(table: Box, row: Box) -> list[Box]:
    """The columns of `table` within `row`. They leave room for the names and the scroll bar."""
    return columns(
        Box(table.x + _NAME_WIDTH, row.y, table.w - _NAME_WIDTH - 14, row.h), len(Figure), 5
    )


def _draw_head(figure: Figure, canvas: Canvas, box: Box) -> None:
    name, seal, colour = _HEADS[figure]
    inner = inset(box, 4, 10)
    draw_seal(canvas, seal_in_script(canvas, seal, colour), cut_top(inner, 44, 6).center, 44)
    canvas.paragraph(str(name), inner, theme.SMALL, align="centre")
