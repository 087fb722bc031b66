"""What is staged over the board: a boss's entrance, his fall, and the sign of a lost battle."""

import math
from dataclasses import dataclass

import pygame
from pygame import Surface, Vector2

from game.bot.characters import Character, Mood
from game.language import Phrase, tr
from game.modes.stratagems.cards import Card
from game.modes.stratagems.widgets.card_art import CardPose, draw_card
from game.modes.stratagems.widgets.card_diagram import DiagramClock
from game.ui.board.effects.captures import SPARK
from game.ui.board.effects.checkmate import INK
from game.ui.board.grid import Grid
from game.ui.board.seal import Seal, draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import Box, cut_top, inset
from game.ui.draw.tween import Tween, ease_out

CARD_LANDS, SEAL_LANDS = 0.26, 0.4  # as shares of the entrance, and of the fall


def _share(t: float, start: float, end: float) -> float:
    """How far `t` has come from `start` to `end`, from 0 to 1."""
    return max(0.0, min(1.0, (t - start) / (end - start)))


def _darken(canvas: Canvas, box: Box, depth: float) -> None:
    rect, level = canvas.pixels(box), round(255 - 200 * depth)
    shade = canvas.picture(
        "ceremony shade", rect.size, lambda: Surface(rect.size, 0, canvas.surface)
    )
    shade.fill((level, level, level))
    canvas.surface.blit(shade, rect, special_flags=pygame.BLEND_RGB_MULT)


@dataclass
class BossEntrance:
    """The boss strides in beneath his name, and slams his card down beside him."""

    tween: Tween
    boss: Character
    card: Card
    clock: DiagramClock

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, board = self.tween.progress, grid.box
        gone = _share(t, 0.92, 1) ** 2 * board.w
        _darken(canvas, board, min(_share(t, 0, 0.06), 1 - _share(t, 0.92, 1)))
        canvas.surface.set_clip(canvas.pixels(board))
        late = (1 - ease_out(_share(t, 0, 0.12))) * board.w
        band = Box(board.x + late + gone, board.y + grid.cell * 0.6, board.w, grid.cell * 2.1)
        canvas.sprite("band.png", band.center, band.h * 1.1, theme.PRIMARY)
        words = inset(band, 50, band.h * 0.16)
        canvas.heading(
            str(self.boss.name), cut_top(words, words.h * 0.66, 0), grid.cell * 0.9, align="centre"
        )
        canvas.text(tr("A boss bars the way"), words, 18, align="centre")
        face = Vector2(board.x + board.w * 0.27 - late - gone, board.y + board.h * 0.6)
        draw_face(canvas, self.boss.id, Mood.PLEASED, face, board.w * 0.56)
        if falling := _share(t, CARD_LANDS - 0.08, CARD_LANDS):
            centre = board.x + board.w * 0.745 + gone, face.y - (1 - falling**2) * board.h
            pose = CardPose(centre, board.w * 0.43, tilt=-3)
            draw_card(canvas, self.card, pose, self.clock.read(), "boss", is_enemys=True)
        canvas.surface.set_clip(None)


@dataclass
class BossFall:
    """The boss reels, is stamped as broken, and sinks out of sight."""

    tween: Tween
    boss: Character

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, board = self.tween.progress, grid.box
        _darken(canvas, board, _share(t, 0, 0.08))
        canvas.surface.set_clip(canvas.pixels(board))
        is_stamped, home = t >= SEAL_LANDS, Vector2(board.centerx, board.y + board.h * 0.42)
        reel = 0 if is_stamped else math.sin(t * 90) * 14 * t / SEAL_LANDS
        face = home + Vector2(reel, _share(t, 0.74, 1) ** 2 * board.h)
        draw_face(
            canvas, self.boss.id, Mood.BEATEN if is_stamped else Mood.SHOCKED, face, board.w * 0.62
        )
        if pressed := _share(t, SEAL_LANDS - 0.06, SEAL_LANDS):
            place = face + Vector2(0.2, 0.16 - 0.6 * (1 - pressed**2)) * board.w
            draw_seal(canvas, Seal("破", theme.PRIMARY), place, board.w * 0.24, pressed)
        if is_stamped:
            line = Box(board.x + 24, board.y + board.h * 0.8, board.w - 48, 60)
            canvas.sprite("band.png", line.center, 130, INK)
            words = tr("{name} has fallen", name=self.boss.name)
            canvas.heading(words, line, 46, theme.GOLD, "centre", theme.SHADOW)
            burst = _share(t, SEAL_LANDS, 0.9)
            for n in range(48) if burst < 1 and not self.tween.still else ():
                way = Vector2(board.w * (0.25 + n % 5 * 0.09), 0).rotate(n * 37)
                place = home + way * ease_out(burst) + Vector2(0, 120 * burst**2)
                canvas.circle(place, 3 + n % 3, (SPARK, theme.FLAME)[n % 2], opacity=1 - burst**2)
        canvas.surface.set_clip(None)


@dataclass
class LossSign:
    """Says why a battle is lost, and what that costs."""

    tween: Tween
    title: Phrase
    cost: Phrase

    def draw(self, canvas: Canvas, grid: Grid) -> None:
        t, board = self.tween.progress, grid.box
        _darken(canvas, board, 0.7 * _share(t, 0, 0.25))
        band = Box(0, 0, board.w, grid.cell * 2.3)
        band.center = board.center
        canvas.surface.set_clip(
            canvas.pixels(Box(band.topleft, (band.w * _share(t, 0, 0.15), band.h)))
        )
        canvas.sprite("band.png", band.center, band.h * 1.1, INK)
        words = inset(band, 44, band.h * 0.18)
        canvas.heading(str(self.title), cut_top(words, words.h * 0.64, 0), 46, align="centre")
        canvas.text(str(self.cost), words, 20, bold=True, align="centre")
        canvas.surface.set_clip(None)
