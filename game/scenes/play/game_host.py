"""The host of an ordinary game, or of one of the campaign: how it is judged and saved."""

from game.match.match import Match
from game.match.result import MissionStatus
from game.match.saver import MatchSaver
from game.profile.games.saved_game import SavedGame
from game.profile.settings import Settings
from game.scenes.places import ToMatch
from game.scenes.play.game_panels import GamePanels
from game.scenes.play.host import Panels, PlayParts
from game.scenes.screen import ScreenContext


class GameHost:
    """The `MatchHost` that keeps a game among the player's saved games."""

    allows_undo = True

    def __init__(self, context: ScreenContext, place: ToMatch) -> None:
        self.saved, self._mission, self._way_back = place.saved, place.mission, place.way_back
        self._saver = MatchSaver(context.app.store, place.saved.setup, place.slot)
        self.seed = context.rng.getrandbits(30)

    def gives_aids(self, settings: Settings) -> bool:
        return settings.gives_aids_against(self.saved.setup.opponent)

    def judge(self, saved: SavedGame) -> MissionStatus | None:
        return self._mission.status(saved) if self._mission else None

    def save(self, match: Match) -> None:
        self._saver.save(match)

    def panels(self, parts: PlayParts) -> Panels:
        return GamePanels(parts, self._mission, self._saver, self._way_back)
