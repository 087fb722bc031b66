"""An animated landscape. A screen that shows one gets its motion and music with no more code."""

from dataclasses import dataclass

from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.scenery.ambience import Ambience
from game.ui.scenery.panorama import FULL_LIGHT, Light
from game.ui.widgets.widget import State, Widget


@dataclass
class Landscape(Widget):
    """A screen's background: the landscape called `name`. A screen shows one at a time."""

    box: Box
    name: str
    ambience: Ambience
    light: Light = FULL_LIGHT

    def __post_init__(self) -> None:
        self.box = self.box.copy()  # screens go on to cut up the area that they gave it

    def draw(self, canvas: Canvas, state: State) -> None:
        rect = canvas.pixels(self.box).clip(canvas.surface.get_rect())
        self.ambience.draw(self.name, canvas, rect, self.light)
