"""The faces of the cards on the Train screen."""

from functools import cache
from typing import NamedTuple

from game.coach.ideas.mate_names import Mate
from game.language import Phrase
from game.modes.daily.widgets.goal_cards import draw_icon_seal
from game.rules import Game, Move, Position
from game.scenes.exercises.sketch import PAPER, Line, draw_sketch
from game.ui.draw import sprites, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.widget import Words, draw_share


class Figure(NamedTuple):
    """How the player stands in one part of training."""

    number: str = ""
    caption: Words = ""
    share: float | None = None  # of all that there is to do


class Poster(NamedTuple):
    """What never changes on a card: its title, its colour, and the move in its picture."""

    title: Phrase
    colour: Colour
    fen: str
    move: str


def draw_tall_card(poster: Poster, figure: Figure, canvas: Canvas, box: Box) -> None:
    """A title on a coloured band, a picture on paper, and the figure beneath."""
    inner = inset(box, 6)
    foot = cut_bottom(inner, 84, 2)
    canvas.panel(inner, PAPER, None, 7)
    band = cut_top(inner, 56, 0)
    canvas.panel(band, poster.colour, None, 7)
    canvas.fill(Box(band.x, band.centery, band.w, band.h / 2), poster.colour)
    canvas.heading(str(poster.title), inset(band, 8, 0), 32, align="centre")
    draw_sketch(canvas, inset(inner, 3), *_scene_of(poster))
    foot = inset(foot, 10, 2)
    _cut_bar(canvas, foot, figure)
    canvas.heading(figure.number, cut_top(foot, 44, 0), 36, theme.GOLD, "centre")
    canvas.text(str(figure.caption), foot, theme.SMALL, theme.MUTED, align="centre")


def draw_wide_card(poster: Poster, figure: Figure, canvas: Canvas, box: Box) -> None:
    """A picture on paper, with the title and the figure beside it."""
    inner = inset(box, 6)
    picture = cut_left(inner, min(inner.h * 1.2, inner.w * 0.46), 6)
    draw_sketch(canvas, picture, *_scene_of(poster))
    inner = centred(inner, inner.w - 14, 116)
    canvas.heading(str(poster.title), cut_top(inner, 38, 0), 28)
    _cut_bar(canvas, inner, figure)
    canvas.heading(figure.number, cut_top(inner, 38, 0), 30, theme.GOLD)
    canvas.text(str(figure.caption), inner, theme.SMALL, theme.MUTED)


def draw_slim_card(
    title: Phrase, emblem: Mate | tuple[str, Colour], note: Words, canvas: Canvas, box: Box
) -> None:
    """A mate's seal, or an icon on a colour, with a title and a note beside it."""
    inner = inset(box, 10)
    seal = cut_left(inner, min(inner.h, inner.w * 0.22), 10)
    if isinstance(emblem, Mate):
        canvas.sprite(sprites.seal_file(emblem, canvas.piece_set), seal.center, seal.w)
    else:
        draw_icon_seal(canvas, seal, *emblem)
    inner = centred(inner, inner.w, 52)
    canvas.heading(str(title), cut_top(inner, inner.h * 0.54, 0), 22)
    canvas.text(str(note), inner, theme.SMALL, theme.MUTED)


def _cut_bar(canvas: Canvas, box: Box, figure: Figure) -> None:
    bar = cut_bottom(box, 6, 5)
    if figure.share is not None:
        draw_share(canvas, bar, figure.share)


@cache
def _scene_of(poster: Poster) -> tuple[Position, Line]:
    return Game(poster.fen).position, (Move.from_iccs(poster.move),)
