"""The landscape in view, if there is one, and its slow clock."""

from pygame import Rect, Surface

from game.ui.scenery.landscapes import VIEWS
from game.ui.scenery.panorama import FULL_LIGHT, Light, Panorama

# Each frame redraws the whole window, so a larger one gets fewer of them.
_FEWEST_STEPS_A_FRAME, _MOST_STEPS_A_FRAME = 4, 6
_PIXELS_A_STEP = 220_000


class Ambience:
    """Keeps the one landscape that is in view, and animates it at a low frame rate.

    It belongs to the app, so the picture and its motion carry on from one screen to the next.
    """

    def __init__(self) -> None:
        self._panorama: Panorama | None = None
        self._was_drawn = False
        self._now = 0.0
        self._steps_unseen = 0

    @property
    def music(self) -> str | None:
        """The name of the music that goes with the landscape in view."""
        return VIEWS[self._panorama.name].music if self._panorama else None

    def step(self, seconds: float) -> bool:
        """Advance the landscape's clock, and say whether a frame is due."""
        if not self._panorama or self._panorama.light.is_still:
            return False
        self._now += seconds
        self._steps_unseen += 1
        width, height = self._panorama.size
        steps = min(_MOST_STEPS_A_FRAME, width * height / _PIXELS_A_STEP)
        return self._steps_unseen >= max(_FEWEST_STEPS_A_FRAME, steps)

    def draw(self, name: str, window: Surface, rect: Rect, light: Light = FULL_LIGHT) -> None:
        """Draw the landscape `name` in `rect`, loading it if it is not the one in view."""
        if not self._panorama or (self._panorama.name, self._panorama.size) != (name, rect.size):
            self._panorama = None  # let the old picture go before the new one is loaded
            self._panorama = Panorama(name, rect.size)
        self._panorama.set_light(light)
        self._panorama.draw(window, rect, self._now)
        self._was_drawn = True

    def end_frame(self) -> None:
        """Free the landscape if this frame did not draw it."""
        if not self._was_drawn:
            self._panorama = None
        self._was_drawn, self._steps_unseen = False, 0
