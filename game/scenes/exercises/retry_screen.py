"""Retry mistakes: those of a reviewed game, or the puzzles that a rush missed."""

from collections.abc import Iterator

from game.coach.exercises.problem import PuzzleResult
from game.language import Phrase
from game.scenes.board.layout import board_and_wings
from game.scenes.exercises.problem_list import ProblemList
from game.scenes.exercises.progress_widgets import big_figure
from game.scenes.places import ToRetry
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.layout import Box, cut_top
from game.ui.widgets.widget import Widget


class RetryScreen(Screen):
    """Goes through a list of problems in turn, with the coach's help and no clock."""

    def __init__(self, context: ScreenContext, place: ToRetry) -> None:
        super().__init__(context)
        self._problems = ProblemList(self, place.problems, place.first)

    def build(self, area: Box) -> Iterator[Widget]:
        left, board, right = board_and_wings(area)
        yield self._problems.at(board)
        yield from self.header(left or right, Phrase("Retry mistakes"), theme.LARGE)
        if left:
            yield from self._tally(cut_top(left, 150))
        yield from self._problems.panel(right, Phrase("Done"), self.back, left)

    def _tally(self, box: Box) -> Iterator[Widget]:
        problems = self._problems.problems
        solved = sum(problem.result is PuzzleResult.SOLVED for problem in problems)
        yield from big_figure(box, Phrase("Right first time"), f"{solved} / {len(problems)}")
