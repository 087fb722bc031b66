"""The reference: pieces, glossary, history and questions."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from game.coach.reference import Section, sections
from game.language import Phrase
from game.rules import Game
from game.scenes.screen import Screen, page
from game.ui import theme
from game.ui.board_grid import ASPECT
from game.ui.board_view import BoardView
from game.ui.layout import BUTTON_HEIGHT, Box, centred, cut_left, cut_right, cut_top, inset
from game.ui.lists import ListView, Row
from game.ui.marks import Mark, Shape, arrow
from game.ui.widgets import Label, Panel, Widget, choices

if TYPE_CHECKING:
    from game.scenes.director import Director


class Reference(Screen):
    def __init__(self, go: "Director") -> None:
        super().__init__(go)
        self.diagram = BoardView(self.app.timeline, Game().position)
        self.diagram.interactive = False
        self.list = ListView([1], self._row, self._read, opens_on_arrival=True)
        self.list.row_height, self.list.wraps = 58, True
        self.focus = self.list
        self._turn_to(sections()[0])

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Reference"))
        tabs = [(section.title, section) for section in sections()]
        yield from choices(cut_top(area, BUTTON_HEIGHT, 14), tabs, self.section, self._turn_to)
        yield self.list.at(cut_left(area, 250))
        yield Panel(area)
        inner = inset(area, 20)
        if self.entry.position:
            yield self.diagram.at(centred(cut_right(inner, 410, 18), 410, 410 / ASPECT))
        title, canvas = str(self.entry.title), self.app.canvas
        height = canvas.paragraph_height(title, inner.w, theme.LARGE, bold=True)
        yield Label(cut_top(inner, height), title, theme.LARGE, theme.GOLD, bold=True, wrapped=True)
        yield Label(inner, self.entry.text, 18, wrapped=True)

    def _turn_to(self, section: Section) -> None:
        self.section = section
        self.list.reset(len(section.entries))
        self._read(0)

    def _row(self, index: int) -> Row:
        return Row([self.section.entries[index].title])

    def _read(self, index: int) -> None:
        self.entry = entry = self.section.entries[index]
        if entry.position:
            self.diagram.show(entry.position)
            self.diagram.marks = [
                *(Mark(Shape.RING, point) for point in entry.points),
                *(arrow(move, theme.LEGAL) for move in entry.arrows),
            ]
