"""The menu's entry for an unfinished game, which says against whom it is and at which move."""

from pathlib import Path

from game.language import Phrase
from game.profile.games.saved_game import Summary
from game.scenes.screen import Screen
from game.ui.core.scene import Part
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.widgets.widget import Words


class GameToContinue(Part):
    """Knows the game that Continue resumes. Its `line` is empty until the disk has answered."""

    def __init__(self, screen: Screen) -> None:
        super().__init__(screen)
        self.line: Words = ""
        self._campaign = screen.context.campaign
        self._described: Path | None = None
        self._reader = ScriptPlayer(screen)

    @property
    def path(self) -> Path | None:
        return self.app.store.game_to_continue()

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

    def _describe(self, summary: Summary) -> Phrase:
        setup, move = summary.setup, summary.plies // 2 + 1
        title = self._campaign.skirmish_title(setup.stage) if setup.stage else None
        if title or setup.opponent.is_person:
            return Phrase("{game} · move {move}", game=title or setup.opponent.listed_as, move=move)
        name = setup.opponent.name or summary.engine_name or setup.opponent.label
        return Phrase("Against {name} · move {move}", name=name, move=move)
