"""The menu's entry for an unfinished game, which says against whom it is and at which move."""

from pathlib import Path

from game.language import Phrase
from game.profile.games.saved_game import Summary
from game.scenes.entry_button import EntryButton
from game.scenes.places import ToResume
from game.scenes.screen import Screen
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import Box
from game.ui.widgets.widget import Action, Widget, Words


class GameToContinue(Part):
    """Knows the game that Continue resumes. Its `line` is empty until the disk has answered."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.line: Words = ""
        self.is_jieqi = False
        self._screen = screen
        self._campaign = screen.context.campaign
        self._described: Path | None = None
        self._reader = ScriptPlayer(screen)

    @property
    def path(self) -> Path | None:
        return self.app.store.game_to_continue()

    @property
    def resume(self) -> Action | None:
        return self._screen.way_to(ToResume(path)) if (path := self.path) else None

    def entry(self, box: Box, size: float) -> Widget:
        name = Phrase("Continue")
        return EntryButton(
            box,
            name,
            self.resume,
            size=size,
            seal="續续",
            colour=theme.CHARCOAL,
            line=self.line,
            stands_for=name.template,
        )

    def notice_covered(self) -> None:
        self._reader.cancel()

    def notice_return(self) -> None:
        self.line, self._described = "", None  # the game may have moved on

    def update(self, seconds: float) -> None:
        if self.scene.is_on_top and (path := self.path) and path != self._described:
            self._described = path
            self._reader.play(self._read(path))

    def _read(self, path: Path) -> Script:
        summary = yield from self.app.disk_task(lambda: self.app.store.games.summary(path))
        self.line = self._describe(summary) if summary else ""
        self.is_jieqi = bool(summary and summary.setup.rules.is_jieqi)

    def _describe(self, summary: Summary) -> Phrase:
        setup, move = summary.setup, summary.plies // 2 + 1
        title = self._campaign.skirmish_title(setup.stage) if setup.stage else None
        if setup.rules.is_jieqi:
            who = setup.opponent.listed_as if setup.opponent.is_person else setup.opponent.name
            title = Phrase("{first} · {second}", first=Phrase("Jieqi"), second=who)
        if title or setup.opponent.is_person:
            return Phrase("{game} · move {move}", game=title or setup.opponent.listed_as, move=move)
        name = setup.opponent.name or summary.engine_name or setup.opponent.label
        return Phrase("Against {name} · move {move}", name=name, move=move)
