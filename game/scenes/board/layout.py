"""How a window is divided between a board and what stands beside it."""

from typing import NamedTuple

from game.ui.board.grid import ASPECT
from game.ui.draw.layout import Box, centred, cut_left, cut_right, inset

_MARGIN, _GAP = 14, 18
_PANEL_WIDTHS = (372, 440)  # the least and the most
_WING_WIDTHS = (236, 400)
WING_FOR_MOVES = 280  # the width in which two moves in plain words fit side by side


class BoardLayout(NamedTuple):
    """The board, the panel on its right and, in a wide window, a second panel on its left."""

    left: Box | None
    board: Box
    right: Box


def board_and_panel(area: Box) -> tuple[Box, Box]:
    """Divide the window between a board and one panel beside it."""
    area = inset(area, _MARGIN)
    width = min(area.h * ASPECT, area.w - _GAP - _PANEL_WIDTHS[0])
    area = centred(area, width + _GAP + _PANEL_WIDTHS[1], width / ASPECT)
    return cut_left(area, width, _GAP), area


def board_and_wings(area: Box, least: float = _WING_WIDTHS[0], widen_to: float = 0) -> BoardLayout:
    """Put a panel on each side of the board if each can be `least` wide, or else only one.

    Two panels that are narrower than `widen_to` take the rest from the board.
    """
    inner = inset(area, _MARGIN)
    width = inner.h * ASPECT
    wing = min((inner.w - width) / 2 - _GAP, _WING_WIDTHS[1])
    if wing < least:
        return BoardLayout(None, *board_and_panel(area))
    inner = centred(inner, width + 2 * (_GAP + wing), inner.h)
    wing = max(wing, widen_to)
    left, right = cut_left(inner, wing, _GAP), cut_right(inner, wing, _GAP)
    return BoardLayout(left, centred(inner, inner.w, inner.w / ASPECT), right)
