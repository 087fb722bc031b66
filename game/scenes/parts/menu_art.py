"""The menu's pictures: the tilted board behind the title, and the opponents' cards."""

from dataclasses import dataclass

import pygame
from pygame import Surface

from game.bot.characters import Character
from game.language import tr
from game.rules import Game
from game.scenes.parts.choices import ladder_name
from game.storage.progress import Standing
from game.ui.board.art import paint_board
from game.ui.board.grid import ASPECT, PIECE_SIZE, Grid
from game.ui.draw import sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_bottom, cut_top, inset
from game.ui.widgets.basic import IconRow, State, Widget

_TILT = 14  # degrees


@dataclass
class TiltedBoard(Widget):
    """Rises from the window's bottom edge, and fades into the lacquer towards the top of `box`."""

    box: Box

    def draw(self, canvas: Canvas, state: State) -> None:
        rect = canvas.pixels(self.box)
        inputs = (rect.size, canvas.piece_set, canvas.board_theme)
        canvas.surface.blit(canvas.picture("menu", inputs, lambda: self._paint(canvas)), rect)

    def _paint(self, canvas: Canvas) -> Surface:
        size = canvas.px(700 * ASPECT), canvas.px(700)
        board, grid = paint_board(size, canvas.board_theme), Grid(Box((0, 0), size))
        for point, piece in Game().position.pieces():
            name = sprites.piece_file(piece, canvas.piece_set)
            image = sprites.scaled(name, round(grid.cell * PIECE_SIZE))
            image.set_alpha(255)
            board.blit(image, image.get_rect(center=grid.centre(point)))
        framed = Surface((size[0] + 8, size[1] + 8), pygame.SRCALPHA)  # a margin turns smoothly
        framed.fill((*canvas.board_theme.ground, 0))
        framed.blit(board, (4, 4))
        tilted = pygame.transform.rotozoom(framed, _TILT, 1)
        picture = Surface(canvas.pixels(self.box).size, pygame.SRCALPHA)
        picture.blit(tilted, (picture.width + canvas.px(50) - tilted.width, -canvas.px(20)))
        fade = Surface((1, 64), pygame.SRCALPHA)
        for y in range(fade.height):
            fade.set_at((0, y), (255, 255, 255, round(105 * (y / 63) ** 1.15)))
        picture.blit(
            pygame.transform.scale(fade, picture.size), special_flags=pygame.BLEND_RGBA_MULT
        )
        return picture


def draw_character(character: Character, standing: Standing, canvas: Canvas, box: Box) -> None:
    """The face of an opponent's card."""
    inner = inset(box, 8, 10)
    canvas.piece(character.emblem, cut_top(inner, 58, 2).center, 56)
    canvas.text(ladder_name(character), cut_top(inner, 26, 0), bold=True, align="centre")
    record = cut_bottom(inner, 18, 2)
    if standing.wins or standing.draws or standing.losses:
        text = tr(
            "{wins} W · {draws} D · {losses} L",
            wins=standing.wins,
            draws=standing.draws,
            losses=standing.losses,
        )
        canvas.text(text, record, 14, theme.MUTED, align="centre")
    IconRow(cut_bottom(inner, 18, 2), "star", standing.stars).draw(canvas, State.PLAIN)
    canvas.paragraph(str(character.blurb), inner, 14.5, theme.MUTED, align="centre")
