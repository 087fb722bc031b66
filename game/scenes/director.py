"""The menu, and what is the same on every screen. Only this and its routes import a screen."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from random import Random

from game.coach.adviser import Advisers
from game.language import Phrase
from game.records import Entry, list_games
from game.scenes import keys, places
from game.scenes.dialog import Dialog
from game.scenes.home.menu import MenuScreen
from game.scenes.home.settings import SettingsScreen
from game.scenes.home.welcome import WelcomeScreen
from game.scenes.library.games import GamesScreen
from game.scenes.library.pick_file import PickFileScreen
from game.scenes.places import Farther, Place, To
from game.scenes.play.new_game import NewGameScreen
from game.scenes.screen import Screen, Shared
from game.scenes.training.learn import LearnScreen
from game.scenes.training.puzzles import PuzzleScreen
from game.training.lessons.course import Course
from game.ui.core.app import App
from game.ui.core.scene import Shortcuts
from game.ui.core.stage import Stage
from game.ui.widgets.basic import Words
from game.ui.widgets.typed.clipboard import clipboard_text

# The buttons along the bottom of the menu, after Continue.
MENU_ROW: list[tuple[Phrase, type[Screen]]] = [
    (Phrase("Learn"), LearnScreen),
    (Phrase("Puzzles"), PuzzleScreen),
    (Phrase("More ways"), NewGameScreen),
    (Phrase("Games"), GamesScreen),
    (Phrase("Settings"), SettingsScreen),
]


class Director:
    def __init__(self, app: App, seed: int | None = None) -> None:
        self.app = app
        self.stage = Stage(app)
        self._shared = Shared(app, self.go, Advisers(), Course(app.store.progress), Random(seed))
        self._quit_question: Dialog | None = None
        self._show_menu()

    def go(self, place: Place) -> None:
        match place:
            case To():
                self._go_to_named(place)
            case places.BackFrom(scene):
                self.stage.remove(scene)
            case places.ToDialog():
                self.stage.push(Dialog(self._shared, place))
            case places.ToCollection():
                self._close_error()
                self._follow(place)
            case _:
                self._follow(place)

    # For the launcher

    def welcome(self) -> None:
        if not self.app.settings.welcomed:
            self._open(WelcomeScreen)

    def open_games(
        self, name: Words, find_games: Callable[[], list[Entry]], path: Path | None = None
    ) -> None:
        self.go(places.ToCollection(name, find_games, path))

    def recover(self, log: Path | None) -> None:
        """Start again from the menu after an unforeseen error. Every move was saved."""
        while self.stage.scenes:
            with suppress(Exception):  # the scene that failed may fail again as it closes
                self.stage.close()
        self._show_menu()
        text = Phrase("Your game is kept: choose Continue. The details are in {path}", path=log)
        title = Phrase("Something went wrong")
        self.go(places.ToDialog(title, text if log else "", [(Phrase("OK"), None)]))

    def close(self) -> None:
        self.stage.close()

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
        self.go(places.ToCollection.of_file(path))

    def open_text(self, text: str) -> None:
        self.open_games(Phrase("Pasted text"), lambda: list_games(text.encode(errors="replace")))

    def quit(self) -> None:
        """Wait for a file that is being saved, and ask before anything is lost.

        A request that comes while the question is open is taken as the answer.
        """
        app = self.app
        if self._quit_question in self.stage.scenes:
            app.quit()
        elif app.saves and app.after_saves:
            self._ask_to_quit(
                Phrase("A file is still being saved. If you quit now, it stays as it was.")
            )
        elif app.saves:
            app.after_saves = self.quit
            app.tell(Phrase("The window will close once the file is saved."), passing=True)
        elif app.store.folder.writer.failure:
            app.run_errand(app.store.flush, self._quit_if_saved)
        else:
            app.quit()

    def _quit_if_saved(self, saved: bool) -> None:
        if saved:
            self.app.quit()
        elif self._quit_question not in self.stage.scenes:
            text = Phrase(
                "Your latest moves and progress cannot be saved in {folder}. Make room there "
                "first, or they will be lost.",
                folder=self.app.store.folder.path,
            )
            self._ask_to_quit(text)

    def _ask_to_quit(self, why: Phrase) -> None:
        def stay() -> None:
            self.app.after_saves = None

        answers = ((Phrase("Cancel"), stay), (Phrase("Quit"), self.app.quit))
        question = places.ToDialog(Phrase("Quit without saving?"), why, answers)
        self._quit_question = Dialog(self._shared, question)
        self.stage.push(self._quit_question)

    def _go_to_named(self, place: To) -> None:
        match place:
            case To.MENU if len(self.stage.scenes) > 1:
                self.stage.remove(self.stage.scenes[1])
            case To.GAME_FILE if not isinstance(self.stage.top, PickFileScreen):
                self.go(places.ToPickFile(Phrase("Open a file"), self.open_file, is_game_file=True))
            case To.PASTED_GAME if text := clipboard_text().strip():
                self.open_text(text)
            case To.PASTED_GAME:
                self.app.tell(Phrase("The clipboard holds no text."))
            case To.EXIT:
                self.quit()
            case To.MENU | To.GAME_FILE:
                pass  # it is there already
            case _:
                self._follow(place)

    def _close_error(self) -> None:
        """A message that asks nothing is out of date once another file or paste is opened."""
        top = self.stage.top
        if isinstance(top, Dialog) and [action for _, action in top.answers] == [None]:
            self.stage.remove(top)

    def _follow(self, place: Farther) -> None:
        from game.scenes.routes import Routes  # most of the game, which the menu need not wait for

        Routes(self._shared, self.stage, self._open).follow(place)

    def _open(self, screen: type[Screen]) -> None:
        """Open `screen`, return to it if it is already open, or close it if it is on top."""
        scenes = self.stage.scenes
        index = next((i for i, scene in enumerate(scenes) if isinstance(scene, screen)), None)
        if index is None:
            self.stage.push(screen(self._shared))
        else:
            self.stage.remove(scenes[min(index + 1, len(scenes) - 1)])

    def _show_menu(self) -> None:
        row = [(label, partial(self._open, screen)) for label, screen in MENU_ROW]
        self.stage.push(MenuScreen(self._shared, row))
