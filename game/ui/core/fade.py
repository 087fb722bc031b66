"""The dissolve from one screen to the next, which also hides the new one's loading."""

from pygame import Surface

from game.ui.draw.cache import PICTURES
from game.ui.draw.memory import blank_picture
from game.ui.draw.shapes import set_opacity
from game.ui.draw.tween import Timeline

_SECONDS = 0.22
_WAITS_AT = 0.2  # of the way, where what is missing from the new screen can hardly be seen
_LONGEST_WAIT = 0.6  # seconds; a slow computer then shows what it has


class Fade:
    """Fades out what `window` shows now. It starts at once, then waits for a whole frame."""

    def __init__(self, window: Surface, timeline: Timeline) -> None:
        # A new surface of this size costs several times the copy, so the last fade's is used again.
        picture = PICTURES.take("fade")
        if not picture or picture.size != window.size:
            picture = blank_picture(window.size)
        picture.blit(window)
        self._picture, self._timeline = picture, timeline
        self._tween = timeline.tween(_SECONDS)
        self._waits_until = timeline.now + _LONGEST_WAIT
        self.has_been_drawn = False

    @property
    def is_waiting(self) -> bool:
        return self._timeline.now < self._waits_until

    @property
    def done(self) -> bool:
        return self._tween.done and not self.is_waiting

    def draw(self, window: Surface, is_whole: bool) -> None:
        """Draw over the new screen, which `is_whole` if it lacks nothing."""
        tween, self.has_been_drawn = self._tween, True
        if is_whole:
            self._waits_until = 0.0
        if self.is_waiting:
            tween.start = max(tween.start, self._timeline.now - _WAITS_AT * tween.seconds)
        PICTURES.put("fade", self._picture)
        if not self.done:
            # With reduced motion, or after a click, there is no fade but only the wait.
            set_opacity(self._picture, 1 - tween.progress if tween.seconds else 1)
            window.blit(self._picture)
