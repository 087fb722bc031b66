"""Paints a diagram's arrows and rings, each with a white edge to stand out on any piece."""

from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect, Surface

from game.records.trees.drawings import Drawing, Pen
from game.rules import Position
from game.ui.board.grid import Grid
from game.ui.board.marks import mark_for
from game.ui.draw import shapes, theme
from game.ui.draw.theme import Colour

# In print, a pen is a shade within a black outline.
_SHADES = {
    Pen.GREEN: theme.BLACK,
    Pen.RED: theme.WHITE,
    Pen.BLUE: (120, 120, 120),
    Pen.YELLOW: (200, 200, 200),
}


@dataclass
class DrawingPainter:
    """Paints arrows and rings onto the `image` of a diagram."""

    image: Surface
    grid: Grid
    position: Position
    for_print: bool

    def paint_rings(self, drawings: Sequence[Drawing]) -> None:
        for ring in (each for each in drawings if each.is_ring):
            for colour, spread in self._layers(ring):
                inner, outer = (round(n * self.grid.cell) for n in (0.485 - spread, 0.555 + spread))
                circle = shapes.rounded_square(2 * outer, outer, colour, outer - inner)
                self.image.blit(circle, circle.get_rect(center=self.grid.centre(ring.origin)))

    def paint_arrows(self, drawings: Sequence[Drawing]) -> None:
        for arrow in (each for each in drawings if not each.is_ring):
            self._paint_arrow(arrow)

    def paint_ends_of_arrows(self, drawings: Sequence[Drawing]) -> None:
        """Paint each arrow again around its two ends, to lie over the pieces there."""
        for arrow in (each for each in drawings if not each.is_ring):
            for end in (arrow.origin, arrow.target):
                around = Rect(0, 0, self.grid.cell * 1.2, self.grid.cell * 1.2)
                self.image.set_clip(around.move_to(center=self.grid.centre(end)))
                self._paint_arrow(arrow)
        self.image.set_clip(None)

    def _paint_arrow(self, arrow: Drawing) -> None:
        """Paint an arrow that stops short of a piece's middle, so that the piece can be read."""
        start, tip = self.grid.centre(arrow.origin), self.grid.centre(arrow.target)
        cell = self.grid.cell
        if self.position.board[arrow.origin]:
            start = start.move_towards(tip, cell * 0.33)
        if self.position.board[arrow.target]:
            tip = tip.move_towards(start, cell * 0.28)
        for colour, spread in self._layers(arrow):
            outline = shapes.grown(shapes.arrow(start, tip, cell * 0.13), spread * cell)
            self.image.blit(*shapes.polygon(outline, colour))

    def _layers(self, drawing: Drawing) -> list[tuple[Colour, float]]:
        """A shape's colours from the lowest, each with how many cells it spreads beyond it."""
        if self.for_print:
            return [(theme.WHITE, 0.04), (theme.BLACK, 0.01), (_SHADES[drawing.pen], -0.012)]
        return [(theme.WHITE, 0.018), (mark_for(drawing).colour, 0)]
