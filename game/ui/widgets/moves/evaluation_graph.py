"""Red's winning chances over a game, which a click or a drag moves through."""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import pygame
from pygame import Surface

from game.language import Phrase, tr
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.widget import State, StatefulWidget

Badges: TypeAlias = Mapping[int, tuple[str, Colour]]  # by ply
Luck: TypeAlias = Mapping[int, Sequence[Phrase]]  # by ply: the strokes of luck, in words
PlyRange: TypeAlias = tuple[int, int]  # from one position to another

_RED_SHARE = (150, 50, 42)


class EvaluationGraph(StatefulWidget):
    """Plots Red's winning chances. `on_pick` is given the ply that is clicked or dragged to."""

    def __init__(self, on_pick: Callable[[int], object]) -> None:
        super().__init__()
        self._chances: Sequence[float | None] = ()
        self._badges: Badges = {}
        self._luck: Luck = {}
        self._ply = 0
        self._shaded: PlyRange | None = None
        self._on_pick = on_pick

    def showing(
        self,
        chances: Sequence[float | None],
        badges: Badges,
        ply: int,
        shaded: PlyRange | None,
        luck: Luck,
    ) -> None:
        """Show `chances`, one for each position and None until it is known, with `ply` marked."""
        self._chances, self._badges, self._ply, self._shaded = chances, badges, ply, shaded
        self._luck = luck

    @property
    def _plot(self) -> Box:
        return inset(self.box, 10, 8)

    def _x(self, ply: int) -> float:
        return self._plot.x + self._plot.w * ply / max(1, len(self._chances) - 1)

    def _ply_at(self, spot: Spot) -> int:
        last = len(self._chances) - 1
        return max(0, min(round((spot[0] - self._plot.x) / self._plot.w * last), last))

    def focus_spot(self) -> Spot:
        return self._x(self._ply), self.box.centery

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        if (chance := self._chances[self._ply_at(spot)]) is None:
            return ()
        red = round(100 * chance)
        chances = tr("Chances: Red {red}%, Black {black}%", red=red, black=100 - red)
        return [(str(row), "") for row in (chances, *self._luck.get(self._ply_at(spot) - 1, ()))]

    def press(self, spot: Spot) -> None:
        self._on_pick(self._ply_at(spot))

    def drag(self, spot: Spot) -> None:
        self.press(spot)

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, theme.LACQUER)
        plot, rect = self._plot, canvas.pixels(self._plot)
        inputs = (rect.size, tuple(self._chances), self._shaded)
        canvas.surface.blit(canvas.picture("graph", inputs, lambda: _paint(*inputs)), rect)
        canvas.fill(Box(plot.x, plot.centery, plot.w, 1.4), theme.DISABLED)
        canvas.fill(Box(self._x(self._ply) - 1, plot.y, 2, plot.h), theme.GOLD)
        for ply in self._luck:  # along the top, so that none is taken for a fault on the curve
            canvas.fill(Box(self._x(ply + 1) - 1.5, self.box.y + 3, 3, 10), theme.VARIATION)
        for ply, (symbol, colour) in self._badges.items():
            if (chance := self._chances[ply + 1]) is not None:
                centre = (self._x(ply + 1), plot.bottom - plot.h * chance)
                radius = {"??": 6, "?": 4.5}.get(symbol, 3)
                canvas.circle(centre, radius + 1.5, theme.LACQUER)
                canvas.circle(centre, radius, colour)


def _paint(
    size: tuple[int, int], chances: Sequence[float | None], shaded: PlyRange | None
) -> Surface:
    large = Surface((size[0] * 2, size[1] * 2))
    large.fill(theme.LACQUER)
    pitch = large.width / max(1, len(chances) - 1)
    curve = [(n * pitch, large.height * (1 - c)) for n, c in enumerate(chances) if c is not None]
    if len(curve) > 1:
        floor = [(curve[-1][0], large.height), (curve[0][0], large.height)]
        pygame.draw.polygon(large, _RED_SHARE, curve + floor)
        pygame.draw.lines(large, theme.TEXT, False, curve, max(2, large.height // 70))
    if shaded:
        shade = Surface(((shaded[1] - shaded[0]) * pitch, large.height))
        shade.fill(theme.GOLD)
        shade.set_alpha(80)
        large.blit(shade, (shaded[0] * pitch, 0))
    return pygame.transform.smoothscale(large, size)
