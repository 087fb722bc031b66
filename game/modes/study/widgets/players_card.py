"""Both players and their material, in the little room that the study board has for them."""

from functools import partial

from game.language import Phrase
from game.rules import Position, Side, material
from game.scenes.places import Seats
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_right, grid, inset
from game.ui.widgets.buttons import Card
from game.ui.widgets.widget import Action, Widget


def players_card(box: Box, seats: Seats, position: Position, bottom: Side, edit: Action) -> Widget:
    """A card with both names and their material. A click on it calls `edit`."""
    face = partial(_draw, seats, position, bottom)
    return Card(box, Phrase("Players and event"), edit, face=face)


def _draw(seats: Seats, position: Position, bottom: Side, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 8, 3)
    canvas.icon("edit", cut_right(inner, 14, 4).center, 15, theme.MUTED)
    for row, side in zip(grid(inner, 1, 2, 0), (bottom.opponent, bottom), strict=True):
        to_move = side is position.turn
        canvas.piece(seats[side].emblem, cut_left(row, 22, 6).center, 22)
        count = f"{round(material(position, side), 1):g}"
        canvas.text(count, cut_right(row, 36, 2), 16, theme.GOLD, bold=True, align="right")
        name = canvas.shortened(str(seats[side].name), row.w, theme.SMALL)
        canvas.text(name, row, theme.SMALL, theme.TEXT if to_move else theme.MUTED)
