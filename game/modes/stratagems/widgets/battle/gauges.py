"""The battle's gauges: the score with its combo, and the daylight that is left."""

from collections.abc import Sequence
from dataclasses import dataclass

from game.language import Phrase, tr
from game.modes.stratagems.widgets.look import number
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, Spot, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.tween import Tween, rise_and_fall
from game.ui.scenery.panorama import Light
from game.ui.widgets.widget import State, Widget

DUSK = 5  # the moves left from which the night is a warning
NIGHT_LOSES = Phrase("At nightfall you lose, even if you are ahead.")
# The sky's tint as the day goes by, at even steps.
_SKY = ((235, 225, 215), (215, 190, 175), (190, 140, 130), (110, 84, 116), (40, 44, 86))
_MOONLIGHT = (170, 196, 255)


def light_at(day_gone: float) -> Light:
    """The landscape's light, from 0 at the start of a battle to 1 at nightfall."""
    place = day_gone * (len(_SKY) - 1)
    step = min(int(place), len(_SKY) - 2)
    earlier, later, t = _SKY[step], _SKY[step + 1], place - step
    red, green, blue = (round(a + (b - a) * t) for a, b in zip(earlier, later, strict=True))
    return Light((red, green, blue), stars=max(0.0, day_gone * 2.5 - 1.5), is_still=True)


@dataclass
class ScoreGauge(Widget):
    """The battle's number, the run's score and the combo. The banners stand at its bottom left."""

    box: Box
    caption: Phrase
    score: int
    is_counting: bool
    combo: int
    combo_change: Tween

    HEIGHT = 134

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.panel(self.box, border=theme.GOLD if self.is_counting else theme.BORDER)
        inner = inset(self.box, 16, 10)
        canvas.text(str(self.caption), cut_top(inner, 22, 0), theme.SMALL, theme.MUTED)
        row = cut_bottom(inner, 36, 0)
        colour = (255, 236, 170) if self.is_counting else theme.GOLD
        canvas.heading(number(self.score), inner, 52, colour)
        swell = round(3 * rise_and_fall(self.combo_change.progress)) * 5
        size = 28 + 1.5 * self.combo + swell
        colour = theme.FLAME if self.combo > 1 else theme.DISABLED
        cut_right(row, canvas.heading(f"×{self.combo}", row, size, colour, "right"), 0)
        canvas.icon("flame", cut_right(row, size * 0.8).center, size * 0.8, colour)


@dataclass
class ComboHelp(Widget):
    """Lies over the combo, to explain it."""

    box: Box
    interactive = True

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        return [
            (tr("The combo multiplies a capture."), ""),
            (tr("A capture"), "+1"),
            (tr("A ploy, or a tactic such as a fork"), "+1"),
            (tr("Any other move"), "-1"),
        ]


@dataclass
class NightGauge(Widget):
    """A bar that empties as the player's moves are used, with the sun at its end."""

    box: Box
    moves_left: int
    daylight: int

    HEIGHT = 62
    interactive = True

    def tooltip(self, spot: Spot) -> Sequence[tuple[str, str]]:
        return [(str(NIGHT_LOSES), "")]

    def draw(self, canvas: Canvas, state: State) -> None:
        is_dusk = self.moves_left <= DUSK
        colour = _MOONLIGHT if is_dusk else theme.GOLD
        canvas.panel(
            self.box, border=_MOONLIGHT if is_dusk else theme.BORDER, weight=2 if is_dusk else 1
        )
        inner = inset(self.box, 14, 8)
        row = cut_top(inner, 28, 2)
        cut_right(row, canvas.heading(str(self.moves_left), row, 27, colour, "right"), 6)
        canvas.text(tr("Moves until night"), row, theme.SMALL)
        canvas.icon("moon", cut_left(inner, 16, 8).center, 16, _MOONLIGHT)
        bar = inset(inner, 0, (inner.h - 8) / 2)
        canvas.panel(bar, theme.BUTTON, None)
        bar.w *= max(0, self.moves_left) / self.daylight
        canvas.panel(bar, colour, None)
        if not is_dusk:
            canvas.icon("sun", bar.midright, 22, (255, 220, 120))
