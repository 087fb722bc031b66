"""The campaign's panel on the menu: the stars won, the next stage and the way to the map."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from game.language import Phrase
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import ToStage
from game.scenes.places import To
from game.scenes.screen import ScreenContext
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_right, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Button
from game.ui.widgets.stars import draw_star
from game.ui.widgets.widget import Label, Panel, State, Widget

_GOLD_HOVER = (246, 198, 98)


class CampaignPanel:
    """The menu's panel. It keeps what it read, since counting stars is too slow for a frame."""

    def __init__(self, context: ScreenContext) -> None:
        self._go = context.go
        self._campaign = Campaign(context.app.store.progress)
        self._stars, self._next_stage = self._campaign.stars_won, self._campaign.next_stage

    def refresh(self) -> bool:
        before = self._stars, self._next_stage
        self._stars, self._next_stage = self._campaign.stars_won, self._campaign.next_stage
        return before != (self._stars, self._next_stage)

    def widgets(self, box: Box) -> Iterator[Widget]:
        yield Panel(box)
        inner = inset(box, 16, 14)
        top = cut_top(inner, 26, 2)
        yield StarsWon(cut_right(top, 130), self._stars, self._campaign.stars_possible)
        yield Label(top, Phrase("Campaign"), theme.SMALL, theme.MUTED)
        yield Label(cut_top(inner, 34), Phrase("Cross the river. Trap the general."), 21, bold=True)
        to_map = cut_right(inner, 56, 8)
        if stage := self._next_stage:
            label = Phrase("Next: {stage}", stage=stage.title)
            yield NextButton(inner, label, partial(self._go, ToStage(stage)), size=18)
        else:
            yield Label(inner, Phrase("Every star is yours."), 18, theme.GOLD, bold=True)
        yield Button(to_map, Phrase("Map"), partial(self._go, To.CAMPAIGN), icon="map")


@dataclass
class NextButton(Button):
    """The button for the next stage. It is gold, to be found at once and not taken for Play."""

    def ground(self, state: State) -> Colour:
        return _GOLD_HOVER if State.HOVERED in state else theme.GOLD

    def draw_face(self, canvas: Canvas, box: Box) -> None:
        inner = inset(box, 12, 0)
        canvas.icon("play", cut_left(inner, 22, 6).center, 22, theme.LACQUER)
        canvas.text(str(self.label), inner, self.size, theme.LACQUER, bold=True, align="centre")


@dataclass
class StarsWon(Widget):
    """The count of stars, set against the right of its box."""

    box: Box
    won: int
    possible: int

    def draw(self, canvas: Canvas, state: State) -> None:
        width = canvas.text(f"{self.won} / {self.possible}", self.box, bold=True, align="right")
        draw_star(canvas, (self.box.right - width - 17, self.box.centery - 1), 24)
