"""Drawing a whole card, at any size and tilt, and a card as one row of a list."""

from collections.abc import Hashable
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Vector2

from game.language import Phrase
from game.modes.stratagems.cards import Card, Family
from game.modes.stratagems.widgets.card_diagram import (
    FILES_SHOWN,
    RANKS_SHOWN,
    draw_diagram_ground,
    draw_diagram_pieces,
)
from game.modes.stratagems.widgets.look import (
    COLOURS,
    FAMILY_NAMES,
    chinese_name,
    seal_of,
    text_of,
)
from game.scenes.mission import draw_stratagem_words
from game.ui.board.seal import ENEMY_COLOUR, draw_seal
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.widget import Words

ASPECT = 1.44  # a card's height, in widths
_PAPER, _INK, _EDGE = (243, 230, 196), (46, 28, 16), (44, 18, 14)
_GILT = (214, 164, 62)
_NOTES = {
    Family.PLOY: Phrase("Once a battle, as your move"),
    Family.RECRUIT: Phrase("Takes no place in your hand"),
}


class CardPose(NamedTuple):
    """Where a card lies. Each `width`, `scale` and `tilt` is a new picture, so use few of them."""

    centre: Spot | Vector2
    width: float
    tilt: float = 0  # degrees, anticlockwise
    scale: float = 1


def draw_card(
    canvas: Canvas,
    card: Card,
    pose: CardPose,
    t: float,
    slot: Hashable = "",
    is_enemys: bool = False,
) -> None:
    """Draw `card` with its diagram at `t`. Cards that show together need a `slot` each.

    The card is painted once and turned as a whole. Only the pieces are drawn on each frame.
    """
    centre, width, tilt, scale = pose
    size = width, width * ASPECT
    paint = partial(_paint, canvas, card, Box((0, 0), size), is_enemys)
    image = upright = canvas.offscreen(f"card {slot}", size, (card, is_enemys), paint)
    if tilt or scale != 1:
        turn = partial(pygame.transform.rotozoom, upright, tilt, scale)
        image = canvas.picture(f"turned card {slot}", (upright, tilt, scale), turn)
    canvas.blit(image, centre)

    def at(file: float, rank: float) -> Vector2:
        flat = _diagram_place(Box((-size[0] / 2, -size[1] / 2), size), is_enemys, file, rank)
        return centre + flat.rotate(-tilt) * scale

    draw_diagram_pieces(canvas, card, at, t, is_enemys)


def draw_card_row(
    canvas: Canvas,
    card: Card,
    box: Box,
    is_enemys: bool = False,
    tag: Words = "",
    is_idle: bool = False,
) -> None:
    """Draw the seal with any `tag` beneath it, the name and the sentence."""
    box, colour = box.copy(), theme.MUTED if is_idle else theme.TEXT
    column = centred(cut_left(box, 44, 7), 44, 62 if tag else 40)
    seal = seal_of(card, canvas, is_enemys)
    draw_seal(canvas, seal, cut_top(column, 40, 3).center, 40, 0.45 if is_idle else 1)
    if tag:
        canvas.panel(column, theme.STRIPE if is_idle else theme.GOLD, None, 6)
        ink = theme.MUTED if is_idle else theme.LACQUER
        canvas.text(str(tag), column, 13 / canvas.text_scale, ink, True, "centre")
    draw_stratagem_words(canvas, card.name, text_of(card, is_enemys), box, colour)


def _paint(canvas: Canvas, card: Card, box: Box, is_enemys: bool) -> None:
    unit, colour = box.w / 100, ENEMY_COLOUR if is_enemys else COLOURS[card.family]
    canvas.surface.fill((*_GILT, 0))  # or turning it would leave a dark fringe
    canvas.panel(inset(box, 1), _EDGE, _GILT, 7 * unit, 0.7 * unit)
    face = inset(box, 2.8 * unit)
    canvas.panel(face, _PAPER, None, 4.5 * unit)
    light = shapes.soft_disc(canvas.px(92 * unit), (255, 250, 232), lambda d: 200 * (1 - d))
    canvas.blit(light, (face.centerx, face.y + 66 * unit))
    head = cut_top(face, 30 * unit, 0)
    canvas.panel(head, colour, None, 4.5 * unit)
    canvas.fill(Box(head.x, head.centery, head.w, head.h / 2), colour)
    family = inset(cut_bottom(head, 11 * unit, 0), 3 * unit, 0).move(0, -unit)
    chinese = chinese_name(card, canvas)
    canvas.heading(chinese, head.move(0, 1.5 * unit), 16 * unit, theme.TEXT, "centre")
    note = _NOTES.get(card.family)
    kind = Phrase("{first} · {second}", first=FAMILY_NAMES[card.family], second=note)
    is_roomy = note and canvas.fits(str(kind), family.w, 14)
    canvas.text(str(kind if is_roomy else FAMILY_NAMES[card.family]), family, 14, align="centre")
    draw_diagram_ground(canvas, card, partial(_diagram_place, box, is_enemys))
    words = inset(face, 4 * unit, 0)
    cut_top(words, 65 * unit, 0)
    cut_bottom(words, 3.5 * unit, 0)
    if str(card.name) not in card.chinese:  # or a Chinese window would say it twice
        canvas.heading(str(card.name), cut_top(words, 12 * unit, 0), 8.6 * unit, _INK, "centre")
    text, size = str(text_of(card, is_enemys)), max(13.5, 6 * unit)
    slack = max(0, words.h - canvas.paragraph_height(text, words.w, size))
    canvas.paragraph(text, words.inflate(0, -slack), size, _INK, align="centre")


def _diagram_place(card: Box, is_enemys: bool, file: float, rank: float) -> Vector2:
    """The enemy's diagram is turned round, as his side of the board is."""
    unit = card.w / 100
    cells = Vector2(file - (FILES_SHOWN - 1) / 2, (RANKS_SHOWN - 1) / 2 - rank)
    return Vector2(card.centerx, card.y + 66.5 * unit) + cells * unit * (-16 if is_enemys else 16)
