"""What the study screen asks of a review's panel. The director joins the two modes by it."""

from collections.abc import Callable, Iterator, Mapping
from typing import Protocol, TypeAlias

from game.coach.review.analysis import Review
from game.records.tree_editor import TreeEditor
from game.rules import Side
from game.scenes.board.controller import BoardController
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.coach.hints import Hints
from game.scenes.places import Seats
from game.scenes.screen import Screen
from game.ui.board.marks import Mark
from game.ui.draw.layout import Box
from game.ui.widgets.moves.move_tree import Grades
from game.ui.widgets.widget import Action, Widget, Words


class ReviewDisplay(Protocol):
    """The review of an editor's main line, in each of the forms that it takes beside the board."""

    @property
    def is_current(self) -> bool:
        """Whether the main line is still the one that was reviewed."""

    def discard(self) -> None:
        """Stop the work for good, though the screen stays open."""

    def hint(self) -> Action | None:
        """Asks for the best move, if that can be done now."""

    def grades(self) -> Grades:
        """The signs for the move list."""

    def marks(self) -> Iterator[Mark]:
        """The arrows and rings for the move on the board."""

    def accuracies(self) -> Mapping[Side, Words]:
        """What each side's name plate can say of its play so far."""

    def state_of_work(self, row: Box) -> Iterator[Widget]:
        """Fill `row` with the progress, a way to start again, or a way to look deeper."""

    def summary(
        self, left: Box | None, right: Box, seats: Seats, onward: Action
    ) -> Iterator[Widget]:
        """Fill one panel, or two, with the summary of the whole game."""

    def wing(self, area: Box, seats: Seats) -> Iterator[Widget]:
        """Fill `area` with the accuracies, the graph, and the grade of the move on the board."""

    def below(self, area: Box) -> list[Widget]:
        """Cut the graph and the grade from the bottom of `area`, below the moves."""

    def tab(self, area: Box, show_summary: Action) -> Iterator[Widget]:
        """Fill a tab of the study tools."""


# Starts a review, or carries on with the one that it is given.
ReviewFactory: TypeAlias = Callable[
    [Screen, BoardController, TreeEditor, TreeStepper, Hints, Review | None], ReviewDisplay
]
