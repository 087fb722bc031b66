"""The landscape in view, if there is one, and its slow clock."""

from functools import partial

from pygame import Rect

from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.scenery.landscapes import VIEWS, cropped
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

    def draw(self, name: str, canvas: Canvas, rect: Rect, light: Light = FULL_LIGHT) -> None:
        """Draw the landscape `name` in `rect`. The one in view stays until that has loaded."""
        wanted = name, rect.size
        if painting := canvas.loader.fetch(wanted, partial(cropped, *wanted), can_wait=True):
            with canvas.loader.spending_time():
                if not self._panorama or (self._panorama.name, self._panorama.size) != wanted:
                    self._panorama = Panorama(name, painting, light, self._panorama)
                elif light != self._panorama.light:
                    self._panorama.set_light(light)
        if self._panorama:
            self._panorama.draw(canvas.surface, rect, self._now)
        else:
            canvas.surface.fill(theme.LACQUER, rect)
        self._was_drawn = True

    def end_frame(self) -> None:
        """Free the landscape if this frame did not draw it."""
        if not self._was_drawn:
            self._panorama = None
        self._was_drawn, self._steps_unseen = False, 0
