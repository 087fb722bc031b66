"""Where the points of a board are on screen."""

from dataclasses import dataclass

from pygame import Vector2

from game.rules.points import FILES, RANKS, Point, file_of, half_turned, on_board, point_at, rank_of
from game.ui.draw.layout import Box, Spot

# The board's size in cells: the lines, and a margin for the outer pieces and the file numbers.
CELLS_WIDE = FILES - 1 + 1.7
CELLS_HIGH = RANKS - 1 + 1.8
ASPECT = CELLS_WIDE / CELLS_HIGH
PIECE_SIZE = 0.95  # cells


@dataclass(frozen=True)
class Grid:
    """Converts between the board's points and places on screen, for a board that fills `box`."""

    box: Box
    flipped: bool = False

    @property
    def cell(self) -> float:
        """The distance between two neighbouring points, in layout units."""
        return self.box.w / CELLS_WIDE

    def _as_seen(self, point: Point) -> Point:
        """The point that is drawn in this one's place. Flipping is a half turn, not a mirror."""
        return half_turned(point) if self.flipped else point

    def at(self, file: float, rank: float) -> Vector2:
        """The place on screen that is so many cells right of, and above, the bottom left point."""
        return self.box.center + Vector2(file - 4, 4.5 - rank) * self.cell

    def centre(self, point: Point) -> Vector2:
        """The place on screen of `point`."""
        return self.at(file_of(self._as_seen(point)), rank_of(self._as_seen(point)))

    def point_under(self, spot: Spot) -> Point | None:
        """The point nearest to `spot`, or None if that is off the board."""
        files, ranks = (Vector2(spot) - self.at(0, 0)) / self.cell
        file, rank = round(files), round(-ranks)
        return self._as_seen(point_at(file, rank)) if on_board(file, rank) else None

    def stepped(self, point: Point, right: int, down: int) -> Point | None:
        """The point so many steps right and down as the player sees it, or None past the edge."""
        file, rank = file_of(self._as_seen(point)) + right, rank_of(self._as_seen(point)) - down
        return self._as_seen(point_at(file, rank)) if on_board(file, rank) else None
