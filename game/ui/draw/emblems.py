"""The players' emblems: a white figure on a coloured disc, or a hero's face, in a gold ring."""

from game.bot.characters import Mood
from game.profile.settings import Emblem
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Spot
from game.ui.draw.theme import Colour

_PIECE, _ICON = "pieces/pictures/emblems/red_{}.png", "icons/{}.png"
# Each one's sprite and ground. An emblem that is not here is the face with the same id.
_FIGURES: dict[Emblem, tuple[str, Colour]] = {
    Emblem.HORSE: (_PIECE.format("horse"), (190, 48, 38)),
    Emblem.ELEPHANT: (_PIECE.format("elephant"), (40, 112, 186)),
    Emblem.CANNON: (_PIECE.format("cannon"), (34, 132, 92)),
    Emblem.CHARIOT: (_PIECE.format("chariot"), (150, 92, 36)),
    Emblem.SOLDIER: (_PIECE.format("soldier"), (104, 124, 36)),
    Emblem.SHIELD: (_PIECE.format("advisor"), (78, 94, 124)),
    Emblem.STAR: (_ICON.format("star"), (118, 70, 180)),
    Emblem.HEART: (_ICON.format("heart"), (210, 70, 128)),
    Emblem.FLAME: (_ICON.format("flame"), (216, 96, 24)),
    Emblem.MOON: (_ICON.format("moon"), (44, 54, 132)),
    Emblem.SUN: (_ICON.format("sun"), (200, 140, 16)),
    Emblem.MUSIC: (_ICON.format("music"), (22, 134, 148)),
    Emblem.SWORDS: (_ICON.format("swords"), (112, 30, 50)),
    Emblem.FLAG: (_ICON.format("flag"), (158, 60, 158)),
}


def draw_emblem(canvas: Canvas, emblem: Emblem, centre: Spot, size: float) -> None:
    """Draw the emblem, `size` across."""
    if emblem not in _FIGURES:
        draw_medallion(canvas, emblem.value, Mood.PLEASED, centre, size)
        return
    sprite, ground = _FIGURES[emblem]
    canvas.circle(centre, size / 2 - 1, ground)
    canvas.circle(centre, size / 2, theme.GOLD, max(2, size / 28))
    canvas.sprite(sprite, centre, size * (0.64 if sprite.startswith("icons") else 0.76), theme.TEXT)
