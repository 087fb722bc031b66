"""A fixed list of problems, taken in turn, for any screen to put under its own header."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from game.coach.exercises.problem import Problem, PuzzleResult
from game.coach.exercises.second_try import SecondTry
from game.language import Phrase
from game.scenes.exercises.exercise_board import ExerciseBoard
from game.scenes.exercises.problem_board import ProblemBoard
from game.scenes.exercises.progress_widgets import draw_result
from game.scenes.screen import Screen
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.widget import Action, Panel, State, Widget, Words

_ROW_HEIGHT = 40


class ProblemList:
    """Takes the player through `problems` in order. Each keeps its own `result`."""

    def __init__(
        self,
        screen: Screen,
        problems: Sequence[Problem],
        first: int = 0,
        exercise_board: ExerciseBoard | None = None,
    ) -> None:
        """`exercise_board` is one that the screen has already, such as a lesson's."""
        self.problems, self.index = problems, first
        self._screen = screen
        self._board = ProblemBoard(screen, self.problem, exercise_board=exercise_board)

    @property
    def problem(self) -> Problem:
        return self.problems[self.index]

    @property
    def is_at_last(self) -> bool:
        return self.index + 1 == len(self.problems)

    def at(self, box: Box) -> Widget:
        return self._board.at(box)

    def panel(
        self, area: Box, label: Phrase, way_on: Action, wing: Box | None = None
    ) -> Iterator[Widget]:
        """The side panel, cut from both ends of `area`. After the last problem comes `way_on`.

        The list itself goes at the top of `wing`, if the board has a second side.
        """
        go_on, last_label = (way_on, label) if self.is_at_last else (self._advance, None)
        place = Phrase("{shown} of {total}", shown=self.index + 1, total=len(self.problems))
        yield from self._board.controls(area, self.problem, go_on, last_label)
        yield from self._board.tray(wing or area)
        yield from self._board.cards(area, self.problem, place)
        yield from self._list(wing or area, cut_top if wing else cut_bottom)

    def _advance(self) -> None:
        self.index += 1
        self._board.begin(self.problem)

    def _list(self, area: Box, cut: Callable[[Box, float], Box]) -> Iterator[Widget]:
        """As many as there is room for, around the one in hand."""
        total = len(self.problems)
        count = min(total, int((area.h - 16) / _ROW_HEIGHT))
        if count < 2:
            return
        box = cut(area, count * _ROW_HEIGHT + 16)
        yield Panel(box)
        inner, first = inset(box, 8), max(0, min(self.index - count // 2, total - count))
        for index in range(first, first + count):
            problem, row = self.problems[index], cut_top(inner, _ROW_HEIGHT, 0)
            yield ProblemLine(row, self._name(problem), problem.result, index == self.index)

    def _name(self, problem: Problem) -> Words:
        if isinstance(problem, SecondTry):
            return self._screen.app.name_move(problem.start, problem.mistake.played)
        return problem.title


@dataclass
class ProblemLine(Widget):
    """A row of the list: a problem's name and how it went."""

    box: Box
    name: Words
    result: PuzzleResult | None
    in_hand: bool

    def draw(self, canvas: Canvas, state: State) -> None:
        if self.in_hand:
            canvas.panel(self.box, theme.BUTTON, None, 8)
        inner = inset(self.box, 10, 0)
        draw_result(canvas, cut_left(inner, 24, 12).center, 24, self.result, self.in_hand)
        colour = theme.TEXT if self.in_hand else theme.MUTED
        canvas.text(str(self.name), inner, theme.SMALL, colour)
