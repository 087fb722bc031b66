"""The card that opens a game: two strokes of a brush, with a player on each."""

from dataclasses import dataclass
from typing import NamedTuple

from game.bot.characters import Mood
from game.rules import Side
from game.ui.board.effects.checkmate import INK
from game.ui.board.grid import Grid
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import Box, cut_left, cut_right, cut_top, inset
from game.ui.draw.sprites import lettering_file
from game.ui.draw.tween import Tween, ease_out
from game.ui.widgets.name_plate import Seat, draw_badge, draw_name
from game.ui.widgets.widget import Words

ARRIVAL = 0.16  # the share of its time in which the two sides come in, and in which they leave

_COLOURS = {Side.RED: theme.PRIMARY, Side.BLACK: INK}


class VersusPlayer(NamedTuple):
    """One of the two players on the card, with a line to show under the name."""

    seat: Seat
    note: Words


@dataclass
class VersusCard:
    """Slides the two players in from opposite edges, holds them, and slides them out."""

    tween: Tween
    top: VersusPlayer
    bottom: VersusPlayer

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, board = self.tween.progress, grid.box
        away = (1 - ease_out(min(1, t / ARRIVAL))) - max(0, 1 - (1 - t) / ARRIVAL) ** 2
        canvas.surface.set_clip(canvas.pixels(board))
        for player, side in ((self.top, -1), (self.bottom, 1)):
            band = Box(0, 0, board.w, grid.cell * 2.3)
            band.center = board.centerx - side * away * board.w, board.centery + side * band.h * 0.7
            _draw_player(canvas, player, band, side)
        if abs(away) < 0.1:
            canvas.circle(board.center, grid.cell * 0.8, theme.GOLD)
            canvas.circle(board.center, grid.cell * 0.74, INK)
            versus = lettering_file("versus", canvas.piece_set)
            canvas.sprite(versus, board.center, grid.cell * 0.9, theme.GOLD)
        canvas.surface.set_clip(None)


def _draw_player(canvas: Canvas, player: VersusPlayer, band: Box, side: int) -> None:
    seat, words = player.seat, inset(band, 36, band.h * 0.18)
    canvas.sprite("band.png", band.center, band.h * 1.1, _COLOURS[seat.emblem.side])
    figure = (cut_right if side < 0 else cut_left)(words, band.h * 1.25, 16)
    if seat.face:
        draw_face(canvas, seat.face, Mood.PLEASED, figure.center, band.h * 1.9)
    else:
        draw_badge(canvas, seat, figure.center, band.h * 0.86)
    name = cut_top(words, words.h * 0.54, 0)
    draw_name(canvas, seat.name, name, 50)
    canvas.paragraph(str(player.note), words, 18 / canvas.text_scale)
