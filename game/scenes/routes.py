"""Which screen shows each place beyond the menu, and what lies beneath it on the stage."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import assert_never

from game.coach.explain import explain_outcome
from game.language import Phrase
from game.match.engines import engine_for
from game.match.match import Match
from game.rules import Game
from game.scenes import keys, places
from game.scenes.analysis.analysis import AnalysisScreen
from game.scenes.analysis.details import DetailsScreen
from game.scenes.analysis.diagram import DiagramScreen
from game.scenes.analysis.guess import GuessScreen
from game.scenes.campaign.map import MapScreen
from game.scenes.campaign.study import StudyScreen
from game.scenes.home.engine_options import EngineOptionsScreen
from game.scenes.home.key_help import KeyHelpScreen
from game.scenes.home.mates import MatesScreen
from game.scenes.home.record import RecordScreen
from game.scenes.home.settings import SettingsScreen
from game.scenes.library.collection import CollectionScreen
from game.scenes.library.pick_file import PickFileScreen
from game.scenes.library.save_file import SaveFileScreen
from game.scenes.library.save_game import SaveGameScreen
from game.scenes.parts.campaign.mission import StageMission
from game.scenes.parts.seats import tagged_seats
from game.scenes.places import Farther, To
from game.scenes.play.editor import EditorScreen
from game.scenes.play.new_game import NewGameScreen
from game.scenes.play.pause import PauseScreen
from game.scenes.play.playing import PlayScreen
from game.scenes.play.result import ResultScreen
from game.scenes.play.time_control import TimeControlScreen
from game.scenes.screen import Screen, Shared
from game.scenes.training.drill import DrillScreen
from game.scenes.training.endings import EndingsScreen
from game.scenes.training.learn import LearnScreen
from game.scenes.training.lesson import LessonScreen
from game.scenes.training.puzzles import PuzzleScreen
from game.scenes.training.reference import ReferenceScreen
from game.scenes.training.retry import RetryScreen
from game.scenes.training.rush import RushScreen
from game.scenes.training.themes import ThemesScreen
from game.scenes.training.today import TodayScreen
from game.storage.games import Slot
from game.storage.opponents import Guest
from game.storage.saved_game import SavedGame
from game.storage.studies.drafts import Reopened
from game.storage.terms import Terms
from game.training.campaign.data import CampaignStage, Study
from game.training.campaign.fights import stage_played_on, terms_of
from game.training.campaign.journey import Campaign
from game.training.rating import puzzles_on
from game.ui.core.stage import Stage
from game.ui.widgets.basic import Action

_PAGES: dict[To, type[Screen]] = {
    To.LEARN: LearnScreen,
    To.ENDINGS: EndingsScreen,
    To.CAMPAIGN: MapScreen,
    To.RECORD: RecordScreen,
    To.MATES: MatesScreen,
    To.TODAY: TodayScreen,
    To.PUZZLES: PuzzleScreen,
    To.THEMES: ThemesScreen,
    To.RUSH: RushScreen,
    To.PAUSE: PauseScreen,
    To.SETTINGS: SettingsScreen,
    To.ENGINE_OPTIONS: EngineOptionsScreen,
    To.REFERENCE: ReferenceScreen,
    To.KEYS: KeyHelpScreen,
}


class Routes:
    """The menu is always at the bottom of the stack, and a game is just above it or its map."""

    def __init__(
        self, shared: Shared, stage: Stage, open_page: Callable[[type[Screen]], None]
    ) -> None:
        self.app, self.go, self.stage = shared.app, shared.go, stage
        self._shared = shared
        self._open = open_page

    def follow(self, place: Farther) -> None:
        push, shared = self.stage.push, self._shared
        match place:
            case To.STUDY_KEYS:
                push(KeyHelpScreen(shared, keys.ON_THE_STUDY_BOARD))
            case To():
                self._open(_PAGES[place])
            case places.ToCollection():
                push(CollectionScreen(shared, place))
            case places.ToNewGame(start):
                self._play_on_from(start)
            case places.ToEditor():
                push(EditorScreen(shared, place))
            case places.ToPlay(terms):
                self._play(terms)
            case places.ToUnfinished(path, if_gone):
                self._resume(path, if_gone)
            case places.ToResult():
                push(ResultScreen(shared, place))
            case places.ToReplay() | places.ToReview():
                push(AnalysisScreen(shared, place))
            case places.ToDraft():
                self._reopen(place)
            case places.ToDetails():
                push(DetailsScreen(shared, place))
            case places.ToGuess():
                push(GuessScreen(shared, place))
            case places.ToDiagram():
                push(DiagramScreen(shared, place))
            case places.ToTimeControl():
                push(TimeControlScreen(shared, place))
            case places.ToRetry() | places.ToMisses():
                push(RetryScreen(shared, place))
            case places.ToStage(stage):
                self._begin(stage)
            case places.ToLesson():
                push(LessonScreen(shared, place))
            case places.ToDrill():
                push(DrillScreen(shared, place))
            case places.ToPractice(theme) if puzzles_on(theme):
                push(PuzzleScreen(shared, theme))
            case places.ToPractice(theme):
                self.app.tell(Phrase("No puzzles have this theme yet: {name}", name=theme.label))
                push(ThemesScreen(shared))
            case places.ToPickFile():
                push(PickFileScreen(shared, place))
            case places.ToSaveFile():
                push(SaveFileScreen(shared, place))
            case places.ToSaveGame():
                push(SaveGameScreen(shared, place))
            case _:
                assert_never(place)

    def _reopen(self, place: places.ToDraft) -> None:
        asker = self.stage.top

        def take_up(draft: Reopened | None) -> None:
            if not draft:
                self.app.tell(Phrase("That draft can no longer be opened."))
                place.if_gone()
            elif asker.is_on_top:
                if place.instead_of:
                    self.stage.remove(place.instead_of)
                record, heading = draft.record, draft.heading
                replay = places.ToReplay(record, tagged_seats(record), heading.bottom, study=True)
                self.go(
                    replay._replace(collection=place.collection, origin=heading.origin, draft=draft)
                )

        self.app.run_errand(partial(self.app.store.drafts.reopen, place.path), take_up)

    # Starting a game

    def _play_on_from(self, start: Game) -> None:
        if outcome := start.outcome():
            why = explain_outcome(start, outcome)
            self.go(places.ToDialog(Phrase("The game is over."), why, [(Phrase("OK"), None)]))
        else:
            self.stage.push(NewGameScreen(self._shared, start))

    def _play(self, terms: Terms) -> None:
        if terms.opponent is not Guest.SECOND_PLAYER:
            self.app.change_settings(replace(self.app.settings, opponent=terms.opponent))
        self._seat(SavedGame.new(self.app.store.progress.value.pitched(terms)), Slot())

    def _resume(self, path: Path, if_gone: Action) -> None:
        asker = self.stage.top

        def take_up(found: tuple[SavedGame, Slot] | None) -> None:
            if not found:
                self.app.tell(Phrase("That game can no longer be resumed."))
                if_gone()
            elif asker.is_on_top:
                self._seat(*found)

        self.app.run_errand(lambda: self.app.store.games.resume(path), take_up)

    def _seat(self, saved: SavedGame, slot: Slot) -> None:
        opponent = saved.terms.opponent
        engine = engine_for(saved.terms, self.app.settings, self._shared.rng.getrandbits(30))
        if opponent is Guest.OWN_ENGINE and not engine:
            self.app.tell(Phrase("This game needs your own engine. Choose it in Settings."))
            return
        if stage := stage_played_on(saved.terms):
            self._set_out_for(stage)
        else:
            self.go(To.MENU)
        mission = StageMission(Campaign(self.app.store.progress), stage) if stage else None
        match = Match(saved, engine, self.app.store, slot)
        self.stage.push(PlayScreen(self._shared, match, mission))

    def _begin(self, stage: CampaignStage) -> None:
        if isinstance(stage.task, Study):
            self._set_out_for(stage)
            self.stage.push(StudyScreen(self._shared, stage))
            return
        asker, path = self.stage.top, self.app.store.game_to_continue()
        afresh = SavedGame.new(terms_of(stage)), Slot()

        def take_up(found: tuple[SavedGame, Slot] | None) -> None:
            if asker.is_on_top:
                self._seat(*found if found and found[0].terms == terms_of(stage) else afresh)

        # A fight that was left halfway goes on, as it would by Continue.
        if path:
            self.app.run_errand(lambda: self.app.store.games.resume(path), take_up)
        else:
            self._seat(*afresh)

    def _set_out_for(self, stage: CampaignStage) -> None:
        """Leave only the menu and the map, for the stage to come back to."""
        scenes = self.stage.scenes
        if len(scenes) < 2 or not isinstance(scenes[1], MapScreen):
            self.go(To.MENU)
            self.stage.push(MapScreen(self._shared))
        elif len(scenes) > 2:
            self.stage.remove(scenes[2])
        assert isinstance(self.stage.top, MapScreen)
        self.stage.top.await_return_from(stage)
