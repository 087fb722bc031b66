"""What the players' screens have in common."""

from collections.abc import Iterator

from game.language import Phrase
from game.profile.players.roster import Player
from game.scenes.screen import Screen
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.emblems import draw_emblem
from game.ui.draw.layout import Box, cut_bottom, cut_top, inset
from game.ui.scenery.panorama import Light
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Heading, Widget, Words

_SHADE = Light((132, 128, 140))


def backdrop(screen: Screen, area: Box) -> Widget:
    return Landscape(area, "pei", screen.app.ambience, _SHADE)


def title_row(screen: Screen, area: Box, title: Words) -> Iterator[Widget]:
    """A title in the middle and a back button, cut from the top of `area`."""
    row = cut_top(area, 54, 16)
    yield Heading(inset(row, 64, 0), title)
    yield Button(Box(row.x, row.y + 4, 52, 46), Phrase("Back"), screen.back, icon="back")


def draw_player(player: Player, canvas: Canvas, box: Box) -> None:
    """Draw the emblem as large as it fits in `box`, over the name."""
    inner = inset(box, box.w * 0.06, box.h * 0.07)
    size = min(26, max(theme.SMALL, box.h / 9))
    name = cut_bottom(inner, size * 1.5, box.h * 0.02)
    draw_emblem(canvas, player.emblem, inner.center, min(inner.w * 0.86, inner.h))
    canvas.text(str(player.label), name, size, bold=True, align="centre")
