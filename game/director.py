"""The one table of routes, and the director that follows them.

A screen names a place to go, and never imports another screen. The table gives each target by
name, so a mode is loaded when it is first opened and the menu does not wait for it.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from random import Random
from typing import Any, NamedTuple

from game.coach.adviser import Advisers
from game.language import Phrase
from game.match.engine_player import engine_player
from game.modes.campaign.interludes import ToStory, ToUnlock
from game.modes.campaign.menu_entry import CAMPAIGN_ENTRY
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import ToBriefing, ToStage, ToStudyStage
from game.modes.daily.menu_entry import TRAIN_ENTRY
from game.modes.daily.today import ToDue
from game.modes.daily.widgets.goal_banner import GoalBanner
from game.modes.endgames.endgames import ToDrill
from game.modes.jieqi.menu_entry import JIEQI_ENTRY
from game.modes.library.menu_entry import LIBRARY_ENTRY
from game.modes.stratagems import places as run_places
from game.modes.stratagems.widgets.menu_entry import STRATAGEMS_ENTRY
from game.profile.folders import PLAYER_SUFFIX
from game.profile.players.roster import Roster
from game.profile.store import Store
from game.scenes import keys, places
from game.scenes.dialog_screen import DialogScreen
from game.scenes.menu.entry import MenuEntry
from game.scenes.menu.menu_screen import MenuScreen
from game.scenes.places import Place, To
from game.scenes.play.host import ToHostedMatch
from game.scenes.quitting import Quitter
from game.scenes.screen import EnginePlayerFactory, Screen, ScreenContext
from game.ui.core.app import App
from game.ui.core.scene import Shortcuts
from game.ui.core.scene_stack import SceneStack
from game.ui.widgets.text_input.clipboard import clipboard_text


class Route(NamedTuple):
    """A way to a screen: from a `place` that another screen names, from the menu, or both.

    `target` is `module:name`, within `game`. For a `To` or the menu it is a screen, made from the
    context alone. For a class of places it is called with the context and the place, and may also
    be a function that returns the screen to open, or None. `hands_over` names something of
    another mode, which it is given as a last argument, since modes do not import each other.
    """

    place: To | type | None
    target: str
    menu_entry: MenuEntry | None = None
    hands_over: str | None = None

    def load(self) -> Any:
        return resolve_name(f"game.{self.target}")

    def open(self, context: ScreenContext, *place: Place) -> Screen | None:
        """Call the target, with any `place`, and give the screen to show, if there is one."""
        handed = [resolve_name(f"game.{self.hands_over}")] if self.hands_over else []
        screen: Screen | None = self.load()(context, *place, *handed)
        return screen


_REVIEW_PANEL = "modes.review.widgets.review_panel:ReviewPanel"
_JIEQI_LESSONS = "modes.lessons.course:describe_jieqi_lessons"

ROUTES = [
    # The menu's entries, in order.
    Route(To.CAMPAIGN, "modes.campaign.map_screen:MapScreen", CAMPAIGN_ENTRY),
    Route(To.STRATAGEMS, "modes.stratagems.start_screen:StartScreen", STRATAGEMS_ENTRY),
    Route(To.JIEQI, "modes.jieqi.jieqi_screen:JieqiScreen", JIEQI_ENTRY, _JIEQI_LESSONS),
    Route(To.TRAIN, "modes.daily.train_screen:TrainScreen", TRAIN_ENTRY),
    Route(To.LIBRARY, "modes.library.library_screen:LibraryScreen", LIBRARY_ENTRY),
    # A game.
    Route(places.ToPlay, "scenes.play.start:start_game"),
    Route(places.ToResume, "scenes.play.start:resume_game"),
    Route(places.ToMatch, "scenes.play.play_screen:PlayScreen"),
    Route(ToHostedMatch, "scenes.play.play_screen:PlayScreen"),
    Route(To.PAUSE, "scenes.play.pause_screen:PauseScreen"),
    Route(places.ToResult, "scenes.result.result_screen:ResultScreen"),
    Route(To.NEW_GAME, "scenes.new_game.new_game_screen:NewGameScreen"),
    Route(places.ToNewGame, "scenes.new_game.new_game_screen:play_on_from"),
    Route(places.ToEditor, "scenes.new_game.position_editor_screen:PositionEditorScreen"),
    Route(places.ToClock, "scenes.new_game.clock_screen:ClockScreen"),
    Route(places.ToTimeControl, "scenes.new_game.time_control_screen:TimeControlScreen"),
    # What any screen may need.
    Route(places.ToDialog, "scenes.dialog_screen:DialogScreen"),
    Route(To.WELCOME, "scenes.menu.welcome_screen:WelcomeScreen"),
    Route(To.KEYS, "scenes.menu.key_help_screen:KeyHelpScreen"),
    Route(places.ToKeys, "scenes.menu.key_help_screen:KeyHelpScreen"),
    Route(To.SETTINGS, "scenes.settings.settings_screen:SettingsScreen"),
    Route(To.ENGINE_OPTIONS, "scenes.settings.engine_options_screen:EngineOptionsScreen"),
    Route(places.ToPickFile, "scenes.files.pick_file_screen:pick_file"),
    Route(places.ToSaveFile, "scenes.files.save_file_screen:SaveFileScreen"),
    Route(places.ToSaveGame, "scenes.files.save_game_screen:SaveGameScreen"),
    Route(places.ToDiagram, "scenes.files.diagram_screen:DiagramScreen"),
    Route(places.ToRetry, "scenes.exercises.retry_screen:RetryScreen"),
    # The players.
    Route(places.ToPlayers, "modes.players.players_screen:show_players"),
    Route(places.ToPlayer, "modes.players.player_screen:PlayerScreen"),
    Route(places.ToImportPlayer, "modes.players.widgets.importing:import_player"),
    Route(To.REMOVED_PLAYERS, "modes.players.removed_screen:RemovedScreen"),
    Route(To.COMPARE_PLAYERS, "modes.players.compare_screen:CompareScreen"),
    # The modes.
    Route(ToStage, "modes.campaign.map_screen:begin_stage"),
    Route(places.ToNextStage, "modes.campaign.map_screen:begin_next_stage"),
    Route(ToStory, "modes.campaign.story_screen:StoryScreen"),
    Route(ToUnlock, "modes.campaign.unlock_screen:UnlockScreen"),
    Route(ToBriefing, "modes.campaign.briefing_screen:BriefingScreen"),
    Route(places.ToStageMatch, "modes.campaign.map_screen:open_stage_match"),
    Route(ToStudyStage, "modes.campaign.study_stage_screen:StudyStageScreen"),
    Route(To.TODAY, "modes.daily.today_screen:TodayScreen"),
    Route(ToDue, "modes.daily.today_screen:TodayScreen"),
    Route(To.ENDGAMES, "modes.endgames.endgames_screen:EndgamesScreen"),
    Route(ToDrill, "modes.endgames.drill_screen:DrillScreen"),
    Route(places.ToGuess, "modes.guess.guess_screen:GuessScreen"),
    Route(To.LEARN, "modes.lessons.learn_screen:LearnScreen"),
    Route(places.ToLesson, "modes.lessons.lesson_screen:LessonScreen"),
    Route(places.ToJieqiLessons, "modes.lessons.lesson_screen:open_jieqi_lessons"),
    Route(To.REFERENCE, "modes.lessons.reference_screen:ReferenceScreen"),
    Route(places.ToArticle, "modes.lessons.reference_screen:ReferenceScreen"),
    Route(places.ToTopic, "modes.lessons.reference_screen:ReferenceScreen"),
    Route(To.SHELF, "modes.library.shelf_screen:ShelfScreen"),
    Route(places.ToBook, "modes.library.book_screen:BookScreen"),
    Route(places.ToCollection, "modes.library.book_screen:BookScreen"),
    Route(To.PUZZLES, "modes.puzzles.puzzle_screen:PuzzleScreen"),
    Route(places.ToSolve, "modes.puzzles.solve_screen:SolveScreen"),
    Route(To.THEMES, "modes.puzzles.themes_screen:ThemesScreen"),
    Route(places.ToPractice, "modes.puzzles.puzzle_screen:practise_theme"),
    Route(To.RUSH, "modes.puzzles.rush_screen:RushScreen"),
    Route(To.RATING, "modes.stats.rating_screen:RatingScreen"),
    Route(places.ToRating, "modes.stats.rating_screen:RatingScreen"),
    Route(To.NAMED_MATES, "modes.stats.named_mates_screen:NamedMatesScreen"),
    Route(run_places.ToRunStart, "modes.stratagems.start_screen:StartScreen"),
    Route(run_places.ToRun, "modes.stratagems.start_screen:open_run"),
    Route(run_places.ToCamps, "modes.stratagems.camp_screen:CampScreen"),
    Route(run_places.ToOffers, "modes.stratagems.offer_screen:OfferScreen"),
    Route(run_places.ToTally, "modes.stratagems.tally_screen:TallyScreen"),
    Route(run_places.ToCodeEntry, "modes.stratagems.code_screen:CodeScreen"),
    Route(To.CARD_COLLECTION, "modes.stratagems.collection_screen:CardCollectionScreen"),
    Route(To.HIGH_SCORES, "modes.stratagems.high_scores_screen:HighScoresScreen"),
    Route(places.ToReplay, "modes.study.study_screen:StudyScreen", hands_over=_REVIEW_PANEL),
    Route(places.ToReview, "modes.study.study_screen:StudyScreen", hands_over=_REVIEW_PANEL),
    Route(places.ToDraft, "modes.study.study_screen:open_draft"),
    Route(places.ToDetails, "modes.study.details_screen:DetailsScreen"),
    Route(places.ToWorksheet, "modes.worksheets.worksheet_screen:WorksheetScreen"),
]


class Director:
    """Owns the stack of screens, with the menu at its bottom, and the keys that work on all."""

    def __init__(
        self, app: App, seed: int | None = None, make_player: EnginePlayerFactory = engine_player
    ) -> None:
        """A test can give its own `make_player`, to seat a script in place of the bot."""
        self.app = app
        self.stack = SceneStack(app)
        campaign = Campaign(app.store.progress)
        self._context = ScreenContext(
            app, self.stack, self.go, Advisers(), Random(seed), campaign, make_player
        )
        self.stack.banner = GoalBanner(self._context)
        self._quitter = Quitter(self._context)
        self._show_menu()

    def go(self, place: Place) -> None:
        """Go to `place`. Those that have no screen of their own are dealt with here."""
        match place:
            case places.BackFrom(scene):
                self.stack.remove(scene)
            case places.SwitchTo(store):
                self._switch_to(store)
            case To.MENU:
                if len(self.stack.scenes) > 1:
                    self.stack.remove(self.stack.scenes[1])
            case To.GAME_FILE:
                title = Phrase("Open a file")
                self.go(places.ToPickFile(title, self.open_file, True, takes_folder=True))
            case To.PASTED_GAME if text := clipboard_text().strip():
                self.open_text(text)
            case To.PASTED_GAME:
                self.app.tell(Phrase("The clipboard holds no text."))
            case To.EXIT:
                self.quit()
            case To():
                self._toggle(_route_to(place))
            case _:
                if isinstance(place, places.ToCollection):
                    self._close_error()
                self._open(_route_to(type(place)), place)

    # For the launcher

    def welcome(self) -> None:
        """Greet a newcomer, but first ask who is playing where there are several."""
        self._greet_newcomer()
        if len(Roster(self.app.store).listed) > 1:
            self.go(places.ToPlayers())

    def recover(self, log: Path | None) -> None:
        """Start again from the menu after an unforeseen error. Every move was saved."""
        while self.stack.scenes:
            with suppress(Exception):  # the scene that failed may fail again as it closes
                self.stack.close()
        self._show_menu()
        text = Phrase("Your game is kept: choose Continue. The details are in {path}", path=log)
        title = Phrase("Something went wrong")
        self.go(places.ToDialog(title, text if log else "", [(Phrase("OK"), None)]))

    def close(self) -> None:
        self.stack.close()

    # Input that means the same on every screen

    def shortcuts(self) -> Shortcuts:
        return {
            keys.HELP: partial(self.go, To.KEYS),
            keys.REFERENCE: partial(self.go, To.REFERENCE),
            keys.OPEN: partial(self.go, To.GAME_FILE),
            keys.PASTE: partial(self.go, To.PASTED_GAME),
            keys.SOUND: self.app.toggle_sound,
            keys.FULL_SCREEN: self.app.window.toggle_full_screen,
        }

    def open_file(self, path: Path) -> None:
        if path.suffix.lower() == PLAYER_SUFFIX:
            self._close_error()
            self.go(places.ToImportPlayer(path))
        else:
            self.go(places.ToCollection.of_file(path))

    def open_text(self, text: str) -> None:
        self.go(places.ToCollection(Phrase("Pasted text"), None, text.encode(errors="replace")))

    def quit(self) -> None:
        self._quitter.quit()

    def _switch_to(self, store: Store) -> None:
        """The screens close first, since they may still save for the player who is leaving."""
        self.stack.remove(self.stack.scenes[0])
        self.app.change_store(store)
        self._context = replace(self._context, campaign=Campaign(store.progress))
        self.stack.banner = self.stack.banner and GoalBanner(self._context)
        self._show_menu()
        self._greet_newcomer()

    def _greet_newcomer(self) -> None:
        if not self.app.settings.welcomed:
            self.go(To.WELCOME)

    def _close_error(self) -> None:
        """A message that asks nothing is out of date once another file or paste is opened."""
        top = self.stack.top
        if isinstance(top, DialogScreen) and [action for _, action in top.answers] == [None]:
            self.stack.remove(top)

    def _open(self, route: Route, *place: Place) -> None:
        if screen := route.open(self._context, *place):
            self.stack.push(screen)

    def _toggle(self, route: Route) -> None:
        """Open the route's screen, return to it if it is already open, or close it if on top."""
        screen: type[Screen] = route.load()
        scenes = self.stack.scenes
        index = next((i for i, scene in enumerate(scenes) if isinstance(scene, screen)), None)
        if index is None:
            self._open(route)
        else:
            self.stack.remove(scenes[min(index + 1, len(scenes) - 1)])

    def _show_menu(self) -> None:
        modes = [(it.menu_entry, partial(self._toggle, it)) for it in ROUTES if it.menu_entry]
        self.stack.push(MenuScreen(self._context, modes))


def _route_to(place: To | type) -> Route:
    return next(route for route in ROUTES if route.place is place)
