"""What the face-down pieces of a finished game of Jieqi are, shown small on their backs."""

from collections.abc import Iterator
from functools import partial

from pygame import Vector2

from game.language import Phrase
from game.records.tree_editor import TreeEditor
from game.rules import Piece
from game.rules.points import Point
from game.scenes.board.controller import BoardController
from game.scenes.places import Answer
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.widgets.widget import Painted, Widget

_SIZE, _SHIFT = 0.62, 0.2  # in cells


class DealOverlay:
    """Shows the deal after the game's last move or, once the player has chosen, always or never."""

    def __init__(self, board: BoardController, editor: TreeEditor) -> None:
        self._board, self._editor = board, editor
        self._choice: bool | None = None

    def answers(self) -> list[Answer]:
        """The answer that shows or hides it, if the record has a deal."""
        if not (self._editor.deal and self._editor.deal.is_known):
            return []
        label = Phrase("Hide the deal") if self._is_shown else Phrase("Show the deal")
        return [(label, partial(self._choose, not self._is_shown))]

    def widgets(self, box: Box) -> Iterator[Widget]:
        deal = self._editor.deal
        if deal and self._is_shown and (pieces := deal.beneath(self._board.position)):
            yield Painted(box, partial(self._draw, pieces))

    @property
    def _is_shown(self) -> bool:
        if self._choice is not None:
            return self._choice
        return not self._editor.node.children and not self._editor.branch_start()

    def _choose(self, is_shown: bool) -> None:
        self._choice = is_shown

    def _draw(self, pieces: dict[Point, Piece], canvas: Canvas, box: Box) -> None:
        grid = self._board.grid
        shift = Vector2(_SHIFT, -_SHIFT) * grid.cell
        for point, piece in pieces.items():
            if point != self._board.held_at:
                canvas.piece(piece, grid.centre(point) + shift, _SIZE * grid.cell)
