"""Retry mistakes: those of a reviewed game, or the puzzles that a rush missed."""

from collections.abc import Iterator

from game.language import Phrase
from game.scenes.board.layout import board_and_panel
from game.scenes.exercises.problem_list import ProblemList
from game.scenes.places import ToRetry
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.layout import Box
from game.ui.widgets.widget import Widget


class RetryScreen(Screen):
    """Goes through a list of problems in turn, with the coach's help and no clock."""

    def __init__(self, context: ScreenContext, place: ToRetry) -> None:
        super().__init__(context)
        self._problems = ProblemList(self, place.problems, place.first)

    def build(self, area: Box) -> Iterator[Widget]:
        board, area = board_and_panel(area)
        yield self._problems.at(board)
        yield from self.header(area, Phrase("Retry mistakes"), theme.LARGE)
        yield from self._problems.panel(area, Phrase("Done"), self.back)
