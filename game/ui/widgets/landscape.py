"""An animated landscape. A screen that shows one gets its motion and music with no more code."""

from dataclasses import dataclass, field
from typing import Protocol

from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box
from game.ui.scenery.ambience import Ambience
from game.ui.widgets.basic import State, Widget


class HasAmbience(Protocol):
    ambience: Ambience


@dataclass
class Landscape(Widget):
    """A screen's background: the landscape called `name`. A screen shows one at a time."""

    box: Box
    name: str
    app: HasAmbience = field(repr=False)

    def __post_init__(self) -> None:
        self.box = self.box.copy()  # screens go on to cut up the area that they gave it

    def draw(self, canvas: Canvas, state: State) -> None:
        rect = canvas.pixels(self.box).clip(canvas.surface.get_rect())
        self.app.ambience.draw(self.name, canvas.surface, rect)
