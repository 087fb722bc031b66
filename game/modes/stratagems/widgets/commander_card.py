"""Drawing a commander as a tall card: his face and name, and what he brings to a run."""

from game.bot.characters import Mood
from game.modes.stratagems.battle.deployment import units_of
from game.modes.stratagems.battle.ploys import PLAYER
from game.modes.stratagems.run.roster import Commander
from game.modes.stratagems.widgets.army_row import draw_army
from game.modes.stratagems.widgets.card_art import draw_card_row
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face
from game.ui.draw.layout import Box, cut_bottom, cut_top, inset


def draw_commander(
    canvas: Canvas, commander: Commander, box: Box, is_chosen: bool, is_open: bool = True
) -> Box:
    """Draw him within `box`, and return the foot of it, which is empty if he is not open."""
    inner = inset(box, 10, 10)
    foot = cut_bottom(inner, 132, 4)
    blurb = cut_bottom(inner, 22, 0)
    canvas.text(str(commander.blurb), blurb, theme.SMALL, theme.MUTED, align="centre")
    colour = theme.GOLD if is_chosen else theme.TEXT
    canvas.heading(str(commander.name), cut_bottom(inner, 38, 0), 31, colour, "centre")
    mood, height = Mood.PLEASED if is_chosen else Mood.CALM, min(inner.h, inner.w * 1.1)
    draw_face(canvas, commander.id, mood, inner.center, height, 1 if is_open else 0.3)
    if is_open:
        draw_army(canvas, cut_top(foot, 38, 8), units_of(PLAYER, commander.army), is_centred=True)
        draw_card_row(canvas, commander.card, foot)
    return foot
