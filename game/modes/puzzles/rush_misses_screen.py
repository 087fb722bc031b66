"""The puzzles that a rush missed, to try again with no clock."""

from collections.abc import Iterator

from game.modes.puzzles.puzzles import PuzzleRun, ToMissedPuzzles
from game.scenes.exercises.problem_list import ProblemList
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw.layout import Box
from game.ui.widgets.widget import Widget


class RushMissesScreen(Screen):
    """Goes through the missed puzzles in turn, with the coach's help."""

    def __init__(self, context: ScreenContext, place: ToMissedPuzzles) -> None:
        super().__init__(context)
        adviser = context.advisers.built_in()
        runs = [PuzzleRun(puzzle, adviser=adviser) for puzzle in place.puzzles]
        self.tries = ProblemList(self, runs, place.first)

    def build(self, area: Box) -> Iterator[Widget]:
        return self.tries.retry_page(area)
