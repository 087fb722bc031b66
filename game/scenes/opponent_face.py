"""The opponent across the board: its mood, and what it is saying."""

from game.bot.characters import Mood
from game.coach.talk.talker import Remark
from game.ui.core.scene import Part, Scene
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw.layout import Box
from game.ui.draw.tween import Tween
from game.ui.widgets.portrait import Portrait
from game.ui.widgets.widget import Widget, Words

_READING_SECONDS = 4.5
_GLANCE_SECONDS = 1.8  # for a look without words


class OpponentFace(Part):
    """An opponent's portrait. It shows a remark for a while, and otherwise its mood `at_rest`."""

    def __init__(self, scene: Scene, face: str) -> None:
        super().__init__(scene)
        self.face = face
        self.at_rest = Mood.CALM
        self._remark: Remark | None = None
        self._reaction = Tween(self.app.timeline)
        self._speech = ScriptPlayer(scene)

    @property
    def mood(self) -> Mood:
        return self._remark.mood if self._remark else self.at_rest

    @property
    def is_speaking(self) -> bool:
        return bool(self._line)

    def react(self, remark: Remark, after: float | Tween = 0, lasting: bool = False) -> None:
        """Show `remark`, `after` a wait. It passes once it could be read, unless `lasting`."""

        def script() -> Script:
            if after:
                yield after
            self._remark, self._reaction = remark, self.app.timeline.tween(0.45)
            if not lasting:
                seconds = _READING_SECONDS if self._line else _GLANCE_SECONDS
                yield self.app.timeline.unhurried(seconds)
                self._remark = None

        if remark.line or not self._line:  # a look does not cut a sentence short
            self._speech.play(script())

    def fall_silent(self) -> None:
        """Drop the remark, which was true only of the position that it was made in."""
        self._speech.cancel()
        self._remark = None

    def at(self, box: Box, caption: Words = "") -> Widget:
        return Portrait(box, self.face, self.mood, self._reaction, self._line, caption)

    @property
    def _line(self) -> Words | None:
        return self._remark.line if self._remark and self.app.settings.opponents_talk else None
