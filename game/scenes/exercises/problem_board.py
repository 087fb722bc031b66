"""An exercise board for problems: the coach answers wrong moves, and there is a solution to see."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from game.coach.exercises.exercise import Exercise
from game.coach.exercises.problem import Problem
from game.coach.exercises.second_try import SecondTry
from game.language import Phrase
from game.scenes import keys
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT, ExerciseBoard
from game.scenes.exercises.goal_card import goal_card
from game.scenes.exercises.rewards import StampDrop
from game.scenes.places import Answer
from game.scenes.screen import Screen
from game.ui.board.marks import arrow
from game.ui.core.scene import Part, Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.pool_tray import PoolTray
from game.ui.widgets.widget import Action, Widget, Words


class ProblemBoard(Part):
    """An exercise board with a problem's goal card, and its Hint, Undo and Solution buttons."""

    def __init__(
        self,
        screen: Screen,
        first: Exercise,
        on_feedback: Callable[[], object] = lambda: None,
        exercise_board: ExerciseBoard | None = None,
    ) -> None:
        """`exercise_board` is one that the screen has already, such as a lesson's."""
        super().__init__(screen)
        self._exercise_board = exercise_board or ExerciseBoard(screen, first)
        self._board = self._exercise_board.board
        self._board.edge_notation = None
        self._advisers = screen.context.advisers
        self._on_feedback = on_feedback
        self._stamp = StampDrop(screen)
        self.begin(first)

    def begin(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self.app.clicks.note_change()  # Skip takes the place of Next
        self._exercise_board.begin(exercise, self._notice_feedback)

    def at(self, box: Box) -> Widget:
        now = self._exercise
        if isinstance(now, SecondTry) and now.wants_move and self._board.position == now.start:
            return self._exercise_board.at(box, [arrow(now.mistake.played, theme.DANGER)])
        return self._exercise_board.at(box)

    def controls(
        self,
        area: Box,
        problem: Problem,
        go_on: Action,
        label: Phrase | None = None,
        in_place_of_hint: Sequence[Answer] = (),
    ) -> Iterator[Widget]:
        """The aids and the way on, cut from the bottom of `area`."""
        main, row = cut_bottom(area, MAIN_BUTTON_HEIGHT), cut_bottom(area, BUTTON_HEIGHT)
        solution = (
            partial(self._exercise_board.show_solution, problem) if problem.has_solution else None
        )
        undo = [(Phrase("Undo"), self._undo)] if problem.offers_undo else []
        hint = self._exercise_board.hint_label, self._exercise_board.hint
        yield from button_row(
            row, *(in_place_of_hint or [hint]), *undo, (Phrase("Solution"), solution)
        )
        label = (label or Phrase("Next")) if problem.over else Phrase("Skip")
        yield Button(main, label, go_on, primary=problem.over, size=20)

    def cards(
        self, area: Box, problem: Problem, place: Words | None = None, tip: Words | None = None
    ) -> Iterator[Widget]:
        """The goal and the coach's words, cut from the top of `area`."""
        stamp, new_seal = self._stamp.tween, self._exercise_board.new_seal
        yield from goal_card(self.app.canvas, area, problem, stamp, place, new_seal)
        yield self._exercise_board.card(area, tip or problem.tip)

    def tray(self, area: Box) -> Iterator[Widget]:
        """In Jieqi, what may still turn up, cut from the bottom of `area`."""
        if (position := self._board.revealed_position).rules.is_jieqi:
            yield PoolTray(cut_bottom(area, PoolTray.HEIGHT), position, self._board.bottom)

    def shortcuts(self) -> Shortcuts:
        return {keys.UNDO: self._undo}

    def close(self) -> None:
        self._advisers.rest()

    @property
    def _undo(self) -> Action | None:
        def take_back(problem: Problem) -> None:
            problem.undo()
            self._exercise_board.begin(problem)

        now = self._exercise
        return partial(take_back, now) if isinstance(now, Problem) and now.can_undo else None

    def _notice_feedback(self) -> None:
        if isinstance(self._exercise, Problem) and self._exercise.solved:
            self._stamp.start()
        self._on_feedback()
