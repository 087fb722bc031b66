"""Marks on the board. Each meaning has a shape of its own, so none depends on colour."""

from collections.abc import Iterable
from enum import Enum, auto
from typing import NamedTuple

from pygame import Vector2

from game.records.trees.drawings import Drawing, Pen
from game.rules import Move
from game.rules.points import Point
from game.ui.board.grid import Grid
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot
from game.ui.draw.theme import Colour


class Shape(Enum):
    """The kinds of mark."""

    # Beneath the pieces
    SQUARE = auto()  # where the last move ended
    SMALL_SQUARE = auto()  # where it began
    BURST = auto()  # a general in check
    DASHES = auto()  # a line of attack
    # Above the pieces
    DOT = auto()  # a legal destination
    BRACKETS = auto()  # a legal capture
    RING = auto()  # a piece to look at
    DOTTED_RING = auto()  # a piece that a move is about, where a ring is on the one that moves
    CROSS = auto()  # a refused destination
    WARNING = auto()  # a piece that hangs
    STAR = auto()  # a point to reach
    SMALL_STAR = auto()  # a piece to take, which must stay in view
    ARROW = auto()  # a move
    BRANCH = auto()  # one of the moves that a record goes on with
    CHOSEN_BRANCH = auto()


BENEATH = {Shape.SQUARE, Shape.SMALL_SQUARE, Shape.BURST, Shape.DASHES}
BRANCHES = {Shape.BRANCH, Shape.CHOSEN_BRANCH}

_INKS = {
    Pen.GREEN: theme.LEGAL,
    Pen.RED: theme.DANGER,
    Pen.BLUE: (20, 130, 220),
    Pen.YELLOW: (240, 150, 0),
}


class Mark(NamedTuple):
    """A shape on a point. An arrow or a line of attack runs from `point` to `to`."""

    shape: Shape
    point: Point
    colour: Colour = theme.DANGER
    to: Point | None = None


def arrow(move: Move, colour: Colour = theme.ADVICE) -> Mark:
    return Mark(Shape.ARROW, move.origin, colour, move.target)


def branch(move: Move, chosen: bool) -> Mark:
    """The arrow for one of the moves that a record goes on with."""
    shape = Shape.CHOSEN_BRANCH if chosen else Shape.BRANCH
    return Mark(shape, move.origin, theme.SELECTED, move.target)


def mark_for(drawing: Drawing) -> Mark:
    """The mark for an arrow or a ring that a person has drawn."""
    origin, target, pen = drawing
    if drawing.is_ring:
        return Mark(Shape.RING, origin, _INKS[pen])
    return Mark(Shape.ARROW, origin, _INKS[pen], target)


def branch_under(marks: Iterable[Mark], grid: Grid, spot: Spot) -> Move | None:
    """The move whose branch arrow is under `spot`. Of several, the one with the nearest head."""
    hits = {}
    for shape, origin, _, target in marks:
        if shape in BRANCHES and target is not None:
            start, head = grid.centre(origin), grid.centre(target)
            along = (spot - start).dot(head - start) / head.distance_squared_to(start)
            if start.lerp(head, min(max(along, 0), 1)).distance_to(spot) < grid.cell * 0.35:
                hits[Move(origin, target)] = head.distance_to(spot)
    return min(hits, key=hits.__getitem__, default=None)


def draw_mark(canvas: Canvas, grid: Grid, mark: Mark) -> None:
    centre, cell, colour = grid.centre(mark.point), grid.cell, mark.colour
    match mark.shape:
        case Shape.SQUARE | Shape.SMALL_SQUARE:
            size = canvas.px(cell * (1.02 if mark.shape is Shape.SQUARE else 0.42))
            canvas.blit(shapes.rounded_square(size, size // 5, colour), centre, 0.28)
            outline = shapes.rounded_square(size, size // 5, colour, canvas.px(cell * 0.04) or 1)
            canvas.blit(outline, centre, 0.85)
        case Shape.BURST:
            canvas.polygon(shapes.star(centre, cell * 0.7, cell * 0.5, 14), colour)
        case Shape.DASHES if mark.to is not None:
            end = grid.centre(mark.to)
            dots = round(centre.distance_to(end) / cell * 5)
            for n in range(1, dots):
                canvas.circle(centre.lerp(end, n / dots), cell * 0.065, colour)
        case Shape.DOT:
            canvas.circle(centre, cell * 0.14, colour, opacity=0.9)
        case Shape.BRACKETS:
            draw_brackets(canvas, centre, cell * 1.06, colour, cell * 0.075)
        case Shape.RING:
            canvas.circle(centre, cell * 0.53, colour, cell * 0.07)
        case Shape.DOTTED_RING:
            for angle in range(0, 360, 24):
                canvas.circle(centre + Vector2(cell * 0.51, 0).rotate(angle), cell * 0.05, colour)
        case Shape.CROSS:
            for reach in (Vector2(0.18, 0.18) * cell, Vector2(0.18, -0.18) * cell):
                canvas.polygon(shapes.bar(centre - reach, centre + reach, cell * 0.1), colour)
        case Shape.WARNING:
            badge = centre + Vector2(0.33, -0.29) * cell
            canvas.polygon(shapes.star(badge, cell * 0.25, cell * 0.125, 3), colour)
            canvas.fill(
                Box(badge + Vector2(-0.02, -0.12) * cell, (cell * 0.045, cell * 0.12)), theme.WHITE
            )
            canvas.fill(Box(badge + Vector2(-0.02, 0.035) * cell, (cell * 0.045,) * 2), theme.WHITE)
        case Shape.STAR:
            _draw_star(canvas, centre, cell * 0.62)
        case Shape.SMALL_STAR:
            _draw_star(canvas, centre + Vector2(0.38, -0.36) * cell, cell * 0.38)
        case Shape.ARROW if mark.to is not None:
            start = centre.move_towards(grid.centre(mark.to), cell * 0.3)
            canvas.polygon(shapes.arrow(start, grid.centre(mark.to), cell * 0.17), colour, 0.85)
        case Shape.BRANCH | Shape.CHOSEN_BRANCH if mark.to is not None:
            # The rim tells a branch from a drawing. Only the chosen one is filled.
            is_chosen, head = mark.shape is Shape.CHOSEN_BRANCH, grid.centre(mark.to)
            corners = shapes.arrow(centre.move_towards(head, cell * 0.36), head, cell * 0.125)
            canvas.polygon(shapes.grown(corners, cell * 0.03), theme.WHITE if is_chosen else colour)
            canvas.polygon(corners, colour if is_chosen else theme.WHITE)


def _draw_star(canvas: Canvas, centre: Vector2, size: float) -> None:
    canvas.icon("star", centre, size * 1.23, canvas.board_theme.ink)
    canvas.icon("star", centre, size, (255, 214, 64))


def draw_brackets(
    canvas: Canvas, centre: Vector2, size: float, colour: Colour, width: float
) -> None:
    """Draw the four corners of a square, which frame a piece without hiding it."""
    canvas.blit(shapes.brackets(canvas.px(size), colour, canvas.px(width) or 1), centre)
