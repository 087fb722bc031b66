"""Three stars that fly in, one after another, each with a chime as it lands."""

from collections.abc import Sequence

from game.ui.core.audio import Sound
from game.ui.core.scene import Part, Scene
from game.ui.draw.layout import Box
from game.ui.draw.tween import Tween
from game.ui.widgets.stars import LANDING, StarBurst

FLIGHT_SECONDS = 0.7
INTERVAL_SECONDS = 0.38


class StarFlight(Part):
    """Times the stars of a `StarBurst`, and plays their chimes.

    A click or a key skips the flight, as it does any tween, and still does its own work.
    """

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.won: Sequence[bool] = (False, False, False)
        self._tweens: list[Tween] = []
        self._in_the_air: list[Tween] = []

    def start(self, won: Sequence[bool], delay: float = 0.0) -> Tween:
        """Fly in the stars that are `won`, and return the last one's tween to wait on."""
        timeline = self.app.timeline
        self.won, self._tweens, self._in_the_air = won, [], []
        for is_won in won:
            wait = delay + INTERVAL_SECONDS * len(self._in_the_air)
            self._tweens.append(timeline.tween(FLIGHT_SECONDS, wait) if is_won else Tween(timeline))
            if is_won:
                self._in_the_air.append(self._tweens[-1])
        return max(self._tweens, key=lambda tween: tween.end)

    def at(self, box: Box) -> StarBurst:
        return StarBurst(box, self.won, self._tweens)

    def update(self, seconds: float) -> None:
        still_flying = [tween for tween in self._in_the_air if tween.progress < LANDING]
        if len(still_flying) < len(self._in_the_air):  # those that land together chime once
            self.app.audio.play(Sound.STAR)
        self._in_the_air = still_flying
