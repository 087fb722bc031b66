"""Jieqi's own menu: the idea and the ways to learn it on the left, and a game on the right."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from game.language import Phrase
from game.match.custom_clock import remembered, short_name
from game.modes.jieqi.widgets.turning_picture import TurningPicture
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.progress import Progress
from game.rules import JIEQI
from game.scenes import keys
from game.scenes.entry_button import EntryButton
from game.scenes.menu.game_to_continue import GameToContinue
from game.scenes.menu.opponent_chooser import OpponentChooser
from game.scenes.places import JIEQI_RULES, ToClock, ToJieqiLessons, ToPlay, ToRating
from game.scenes.screen import Screen, ScreenContext
from game.system.files.document import Document
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, cut_left, cut_right, cut_top, inset
from game.ui.scenery.panorama import Light
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.widget import Action, Label, Widget

_IDEA = Phrase(
    "The pieces start face down, shuffled. Each makes its first move as the piece that belongs "
    "on its point, and then turns up."
)
_IDEA_SIZE, _ENTRY_HEIGHT = 19, 82
_LEFT_WIDTH, _RIGHT_WIDTH, _CLOCK_WIDTH = 410, 530, 136
_DAWN = Light(shade=((50, 66, 215, 190, 140), (42, 52, 140, 110, 95), (42, 52, 72, 56, 52)))


class JieqiScreen(Screen):
    """Starts a game of Jieqi, and stays beneath it."""

    def __init__(
        self, context: ScreenContext, describe_lessons: Callable[[Document[Progress]], Phrase]
    ) -> None:
        super().__init__(context)
        self._describe_lessons = describe_lessons
        self._chooser = OpponentChooser(self, JIEQI)
        self._unfinished = GameToContinue(self)

    @property
    def _clock(self) -> TimeControl | None:
        return remembered(self.app.settings.jieqi_clock)

    def _set_clock(self, control: TimeControl | None) -> None:
        self.app.change_settings(replace(self.app.settings, jieqi_clock=list(control or ())))

    def play(self) -> None:
        settings = self.app.settings
        setup = MatchSetup(settings.jieqi_opponent, settings.side, time_control=self._clock)
        self.go(ToPlay(setup.under(JIEQI)))

    @property
    def _continue(self) -> Action | None:
        return self._unfinished.resume if self._unfinished.is_jieqi else None

    def shortcuts(self) -> Shortcuts:
        return {keys.CONTINUE: self._continue, keys.REFERENCE: self.way_to(JIEQI_RULES)}

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "pei", self.app.ambience, _DAWN)
        content = centred(inset(area, 44, 34), 1230, 800)
        left, right = cut_left(content, _LEFT_WIDTH), cut_right(content, _RIGHT_WIDTH)
        yield from self.header(left, Phrase("Jieqi"), 42)
        height = self.app.canvas.paragraph_height(str(_IDEA), left.w, _IDEA_SIZE)
        yield Label(cut_top(left, height + 4, 12), _IDEA, _IDEA_SIZE, wrapped=True)
        yield TurningPicture(cut_top(left, 164, 10))
        yield from self._entries(left)
        control, choose = self._clock, self.way_to(ToClock(self._clock, self._set_clock))
        name = short_name(control) if control else Phrase("No clock")
        label = Phrase("Custom clock") if control and control.move_limit else name  # or too long
        clock = Button(Box(0, 0, _CLOCK_WIDTH, 0), label, choose, size=16, tip=Phrase("Clock"))
        yield from self._chooser.widgets(inset(right, 0, 14), self.play, clock)

    def _entries(self, box: Box) -> Iterator[Widget]:
        progress = self.app.store.progress
        rating = progress.value.jieqi.rating
        rows = [
            (
                Phrase("Lessons"),
                self.way_to(ToJieqiLessons()),
                ("學学", theme.JADE),
                self._describe_lessons(progress),
            ),
            (
                Phrase("Rules"),
                self.way_to(JIEQI_RULES),
                ("典", theme.INDIGO),
                Phrase("How it differs from Xiangqi"),
            ),
            (
                Phrase("Your rating"),
                self.way_to(ToRating(JIEQI)),
                ("級级", theme.OCHRE),
                Phrase("Rating {rating}", rating=rating) if rating else Phrase("No rating yet"),
            ),
        ]
        height = min(_ENTRY_HEIGHT, box.h / (len(rows) + 1))
        for name, action, (seal, colour), line in rows:
            row = cut_top(box, height, 0)
            yield EntryButton(row, name, action, size=28, seal=seal, colour=colour, line=line)
        if self._continue:  # last, so that nothing moves when the disk tells of it
            yield self._unfinished.entry(cut_top(box, height, 0), size=28)
