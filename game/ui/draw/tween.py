"""The one clock of motions and scripts. It advances by the loop's steps, so tests never sleep."""

from dataclasses import dataclass

STEP = 1 / 60  # seconds


class Timeline:
    """The game's animation clock, which makes tweens and applies the player's motion settings."""

    def __init__(self) -> None:
        self.now = 0.0
        self.ahead = 0.0  # how far the frame being drawn is past the last step
        self.speed = 1.0
        self.reduced_motion = False
        self._running: list[Tween] = []

    @property
    def busy(self) -> bool:
        """Whether frames are needed: until one step after the last motion, so its end is drawn."""
        self._running = [each for each in self._running if self.now <= each.end + STEP]
        return bool(self._running)

    def duration(self, seconds: float) -> float:
        """How long a motion of `seconds` lasts under the player's settings."""
        return 0.0 if self.reduced_motion else seconds / self.speed

    def unhurried(self, seconds: float) -> float:
        """The wait for a script to yield, to last `seconds` whatever the animation speed."""
        return seconds * self.speed

    def tween(self, seconds: float, delay: float = 0.0, skippable: bool = True) -> "Tween":
        """Start a motion after `delay`. With reduced motion it has ended at once."""
        start = self.now + self.duration(delay)
        return self._started(Tween(self, start, self.duration(seconds), skippable=skippable))

    def sign(self, seconds: float, delay: float = 0.0) -> "Tween":
        """Start a tween for something that the player must read, such as "Check!".

        Reduced motion does not drop it, as it does other tweens, but shows it standing still.
        """
        start = self.now + self.duration(delay)
        return self._started(Tween(self, start, seconds / self.speed, self.reduced_motion))

    def skip(self) -> None:
        """Bring every skippable tween to its end, even one that has yet to start."""
        for tween in self._running:
            if tween.skippable:
                tween.start, tween.seconds = self.now, 0.0

    def _started(self, tween: "Tween") -> "Tween":
        self._running.append(tween)
        return tween


@dataclass(eq=False)
class Tween:
    """A stretch of time on the timeline. Whatever moves draws itself from its `progress`.

    `Tween(timeline)` has already ended, which suits something that has yet to be animated.
    """

    timeline: Timeline
    start: float = 0.0
    seconds: float = 0.0
    still: bool = False  # stays half-way for as long as it lasts
    skippable: bool = True  # by a click or a key

    @property
    def progress(self) -> float:
        """From 0 until it starts to 1 once it has ended."""
        if not self.seconds:
            return 1.0
        elapsed = self.timeline.now + self.timeline.ahead - self.start
        if self.still and elapsed < self.seconds:
            return 0.5
        return max(0.0, min(1.0, elapsed / self.seconds))

    @property
    def end(self) -> float:
        return self.start + self.seconds

    @property
    def done(self) -> bool:
        return self.progress == 1


def ease(t: float) -> float:
    """Start and stop gently."""
    return min(1.0, t * t * (3 - 2 * t))  # rounding must not carry it past the end


def ease_out(t: float) -> float:
    """Start fast and stop gently."""
    return 1 - (1 - t) ** 3


def rise_and_fall(t: float) -> float:
    """Rise from 0 to 1 and fall back."""
    return 4 * t * (1 - t)
