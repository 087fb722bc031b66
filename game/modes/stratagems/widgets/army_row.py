"""An army as a row of pieces, with a mark on each that a card or a gift has added."""

from collections import Counter
from collections.abc import Sequence

from game.modes.stratagems.battle.deployment import Unit
from game.modes.stratagems.battle.ploys import ENEMY
from game.modes.stratagems.widgets.look import BANNER, seal_of
from game.ui.board.seal import draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box

_ORDER = "general advisor elephant chariot horse cannon soldier".split()
_TIGHTEST = 0.86  # of a piece's width, from one to the next


def draw_army(canvas: Canvas, box: Box, units: Sequence[Unit], is_centred: bool = False) -> None:
    """Draw the pieces as tall as `box`. If they do not fit, like ones are stacked and counted."""
    size = box.h
    row = sorted(units, key=lambda unit: _ORDER.index(unit.piece.kind))
    fits = (len(row) - 1) * size * _TIGHTEST + size <= box.w
    stacks = [(unit, 1) for unit in row] if fits else list(Counter(row).items())
    pitch = min(size * (1.02 if fits else 1.16), (box.w - size) / max(1, len(stacks) - 1))
    left = box.centerx - pitch * (len(stacks) - 1) / 2 if is_centred else box.x + size / 2
    for index, (unit, count) in reversed(list(enumerate(stacks))):
        x, y = left + index * pitch, box.centery
        if unit.is_gift:
            canvas.circle((x, y), size * 0.53, BANNER)
        canvas.piece(unit.piece, (x, y), size)
        if unit.card:
            seal = seal_of(unit.card, canvas, unit.piece.side is ENEMY)
            draw_seal(canvas, seal, (x + size * 0.28, y + size * 0.3), size * 0.44)
        if count > 1:
            badge = Box(0, 0, size * 0.5, size * 0.5)
            badge.center = x + size * 0.36, y - size * 0.3
            canvas.circle(badge.center, badge.w / 2, theme.GOLD)
            canvas.heading(str(count), badge, size * 0.42, theme.LACQUER, "centre")
