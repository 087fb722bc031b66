"""What the study screen asks of a review's panel. The director joins the two modes by it."""

from collections.abc import Callable, Iterator
from typing import Protocol, TypeAlias

from game.coach.review.analysis import Review
from game.records.tree_editor import TreeEditor
from game.scenes.board.controller import BoardController
from game.scenes.board.name_plates import NamePlates
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.coach.hints import Hints
from game.scenes.places import Seats
from game.scenes.screen import Screen
from game.ui.board.marks import Mark
from game.ui.draw.layout import Box
from game.ui.widgets.moves.move_tree import Grades
from game.ui.widgets.widget import Action, Widget, Words


class ReviewDisplay(Protocol):
    """The review of an editor's main line, in the three forms that it takes beside the board."""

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

    def summary(self, area: Box, seats: Seats, back: Action, onward: Action) -> Iterator[Widget]:
        """Fill `area` with the summary of the whole game."""

    def move_by_move(
        self,
        area: Box,
        seats: Seats,
        name_plates: NamePlates,
        score_sheet: Callable[[Box], Iterator[Widget]],
        way_back: tuple[Words, Action],
    ) -> Iterator[Widget]:
        """Fill `area` with the graph, the moves, and the grade of the one on the board."""

    def tab(self, area: Box, show_summary: Action) -> Iterator[Widget]:
        """Fill a tab of the study tools."""


# Starts a review, or carries on with the one that it is given.
ReviewFactory: TypeAlias = Callable[
    [Screen, BoardController, TreeEditor, TreeStepper, Hints, Review | None], ReviewDisplay
]
