"""The run as the host of a match: it judges the battle, and saves every turn."""

from game.language import Phrase
from game.match.match import Match
from game.match.result import MissionStatus
from game.modes.stratagems.battle.battle import Ending
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.run.run import Run
from game.modes.stratagems.widgets.battle.panels import BattlePanels
from game.modes.stratagems.widgets.words import ENDINGS, battle_number
from game.profile.games.saved_game import SavedGame
from game.profile.opponents import opponent_at
from game.profile.settings import Settings
from game.scenes.play.host import Panels, PlayParts


class BattleHost:
    """The `MatchHost` of a run's battle. Raises ValueError if that cannot be played."""

    allows_undo = False

    def __init__(self, runs: RunStore, run: Run) -> None:
        self._runs, self._run, self._battle = runs, run, run.battle()
        self.saved, self.seed = run.game_of(self._battle), run.enemy_seed

    def gives_aids(self, settings: Settings) -> bool:
        """A rank counts as the level of the same number."""
        return settings.gives_aids_against(opponent_at(self._run.code.rank))

    def judge(self, saved: SavedGame) -> MissionStatus:
        title = battle_number(self._run)
        if ending := self._battle.ending(saved.outcome):
            return MissionStatus(title, ENDINGS[ending], (), ending is Ending.WON)
        return MissionStatus(title, Phrase("Trap the general before night falls."), ())

    def save(self, match: Match) -> None:
        if (run := self._run.after_turns(self._battle)) != self._run:
            self._run = run
            self._runs.save(run)

    def panels(self, parts: PlayParts) -> Panels:
        return BattlePanels(parts, self._runs, self._run, self._battle)
