"""What lies at rest on a board. It is kept as one picture, and a move repaints little of that."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from game.records.notation.moves import ShownNotation
from game.rules import Piece
from game.rules.points import FILES, RANKS, Point, file_of, rank_of
from game.ui.board.art import draw_board, draw_labels, fetch_board
from game.ui.board.grid import Grid
from game.ui.board.marks import Mark, draw_mark
from game.ui.board.piece_art import draw_piece, draw_seals
from game.ui.board.seal import Seal
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box

_LAYER = "board and pieces"
_REACH = 0.75  # in cells: how far a piece's shadow, its seals or a mark extend from their point
_MOST_PATCHES = 6  # beyond this, painting the whole board is as quick


class RestingBoard(NamedTuple):
    """The empty board, the marks beneath the pieces, and the pieces that are not moving."""

    flipped: bool
    notation: ShownNotation
    marks: tuple[Mark, ...]
    pieces: tuple[tuple[Point, Piece, tuple[Seal, ...]], ...]

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        # Asked for on every frame, the empty board stays in the cache for the next move.
        fetch_board(canvas, canvas.pixels(grid.box).size, canvas.board_theme)
        canvas.patch_layer(_LAYER, grid.box, self, partial(self._patches, canvas, grid))
        canvas.layer(_LAYER, grid.box, self, partial(self._paint, canvas, grid))

    def _patches(
        self, canvas: Canvas, grid: Grid, before: "RestingBoard"
    ) -> list[tuple[Box, Callable[[], None]]]:
        """A box round each point that has changed, and what paints it. A large change has none."""
        marks = set(self.marks) ^ set(before.marks)
        points = {mark.point for mark in marks}
        points.update(point for point, *_ in set(self.pieces) ^ set(before.pieces))
        has_line = any(mark.to is not None for mark in marks)
        if has_line or len(points) > _MOST_PATCHES or self[:2] != before[:2]:
            return []
        square = Box(0, 0, 2 * _REACH * grid.cell, 2 * _REACH * grid.cell)
        return [
            (square.move_to(center=grid.centre(point)), partial(self._paint, canvas, grid, point))
            for point in points
        ]

    def _paint(self, canvas: Canvas, grid: Grid, near: Point | None = None) -> None:
        """Paint everything, or whatever can reach into the box round `near`."""
        draw_board(canvas, grid.box, canvas.board_theme)
        if near is None or _is_on_the_edge(near):
            draw_labels(canvas, grid, self.notation)
        for mark in self.marks:
            draw_mark(canvas, grid, mark)
        pieces = [each for each in self.pieces if near is None or _touches(each[0], near)]
        for point, piece, _ in pieces:
            draw_piece(canvas, piece, grid.centre(point), grid.cell)
        for point, _, seals in pieces:  # they reach over the pieces next door
            draw_seals(canvas, seals, grid.centre(point), grid.cell)


def _is_on_the_edge(point: Point) -> bool:
    return file_of(point) in (0, FILES - 1) or rank_of(point) in (0, RANKS - 1)


def _touches(one: Point, other: Point) -> bool:
    return abs(file_of(one) - file_of(other)) <= 1 and abs(rank_of(one) - rank_of(other)) <= 1
