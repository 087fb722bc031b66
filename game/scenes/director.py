"""How the screens lead to one another. They ask the director, so none imports the next."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from random import Random

import pygame
from pygame.event import Event

from game.coach.explain import explain_outcome
from game.language import Phrase
from game.match.match import Match
from game.records import Entry, Record, list_games, read_file
from game.rules import Game, Side
from game.scenes.collection import Collection
from game.scenes.dialog import Dialog
from game.scenes.engines import opponent_engine
from game.scenes.files import PickFile
from game.scenes.games import GamesScreen
from game.scenes.key_help import KeyHelp
from game.scenes.learn import Learn
from game.scenes.menu import Menu
from game.scenes.names import SIDES
from game.scenes.new_game import NewGame
from game.scenes.play import Play
from game.scenes.puzzles import Puzzles
from game.scenes.reference import Reference
from game.scenes.replay import Replay
from game.scenes.result import Result
from game.scenes.review import ReviewScreen
from game.scenes.rush import RushScreen
from game.scenes.screen import Screen
from game.scenes.settings import SettingsScreen
from game.scenes.welcome import Welcome
from game.storage.games import Slot
from game.storage.saved_game import SavedGame
from game.storage.terms import OWN_ENGINE, SECOND_PLAYER, Terms
from game.training.lessons import Chapter
from game.ui.core.app import App
from game.ui.widgets.basic import Action, Words
from game.ui.widgets.text_field import clipboard_text


class Director:
    """The menu is always at the bottom of the stack, and a game is always just above it."""

    def __init__(self, app: App, seed: int | None = None) -> None:
        self.app = app
        self.rng = Random(seed)
        self.open_chapter: Chapter | None = None  # Learn returns to it
        app.on_spare_key = self._spare_key
        app.on_drop = self._drop
        app.on_close_request = self.quit
        self._quit_question: Dialog | None = None
        app.push(Menu(self))

    def menu(self) -> None:
        if len(self.app.scenes) > 1:
            self.app.remove(self.app.scenes[1])

    def welcome(self) -> None:
        if not self.app.settings.welcomed:
            self._open(Welcome)

    def ask(self, title: Words, text: Words, *answers: tuple[Words, Action | None]) -> None:
        self.app.push(Dialog(self, title, text, *answers))

    def recover(self, log: Path | None) -> None:
        """Start again from the menu after an unforeseen error. Every move was saved."""
        while self.app.scenes:
            with suppress(Exception):  # the scene that failed may fail again as it closes
                self.app.close()
        self.app.push(Menu(self))
        text = Phrase("Your game is kept: choose Continue. The details are in {path}", path=log)
        self.ask(Phrase("Something went wrong"), text if log else "", (Phrase("OK"), None))

    def quit(self) -> None:
        """Ask first if that would lose what the disk has refused. Asked twice, just go."""
        if self.app.store.folder.writer.failure and self._quit_question not in self.app.scenes:
            self.app.run_errand(self.app.store.flush, self._quit_if_saved)
        else:
            self.app.quit()

    def _quit_if_saved(self, saved: bool) -> None:
        if saved:
            self.app.quit()
        elif self._quit_question not in self.app.scenes:
            self._quit_question = Dialog(
                self,
                Phrase("Quit without saving?"),
                Phrase(
                    "Your latest moves and progress cannot be saved in {folder}. Make room there "
                    "first, or they will be lost.",
                    folder=self.app.store.folder.path,
                ),
                (Phrase("Cancel"), None),
                (Phrase("Quit"), self.app.quit),
            )
            self.app.push(self._quit_question)

    # Playing

    def play(self, terms: Terms) -> None:
        if terms.opponent != SECOND_PLAYER:
            self.app.change_settings(opponent=terms.opponent)
        self._seat(SavedGame.new(terms), Slot())

    def resume(self, path: Path, if_gone: Action = lambda: None) -> None:
        asker = self.app.scenes[-1]

        def take_up(found: tuple[SavedGame, Slot] | None) -> None:
            if not found:
                self.app.tell(Phrase("That game can no longer be resumed."))
                if_gone()
            elif asker.is_on_top:
                self._seat(*found)

        self.app.run_errand(lambda: self.app.store.games.resume(path), take_up)

    def result(self, play: Play, saved: SavedGame, new_star: bool) -> None:
        self.app.replace(play, Result(self, saved, play.board.bottom, new_star))

    def new_game(self, start: Game | None = None) -> None:
        if start and (outcome := start.outcome()):
            self.ask(
                Phrase("The game is over."), explain_outcome(start, outcome), (Phrase("OK"), None)
            )
        else:
            self.app.push(NewGame(self, start))

    def _seat(self, saved: SavedGame, slot: Slot) -> None:
        opponent = saved.terms.opponent
        engine = opponent_engine(self.app.settings, opponent, self.rng.getrandbits(30))
        if opponent == OWN_ENGINE and not engine:
            self.app.tell(Phrase("This game needs your own engine. Choose it in Settings."))
            return
        self.menu()
        self.app.push(Play(self, Match(saved, engine, self.app.store, slot)))

    # Records

    def open_games(self, name: Words, find_games: Callable[[], list[Entry]]) -> None:
        self.app.push(Collection(self, name, find_games))

    def open_file(self, path: Path) -> None:
        self.open_games(path.name, lambda: list_games(read_file(path)))

    def open_text(self, text: str) -> None:
        self.open_games(Phrase("Pasted text"), lambda: list_games(text.encode(errors="replace")))

    def pick_file(self) -> None:
        if not isinstance(self.app.scenes[-1], PickFile):
            self.app.push(PickFile(self, Phrase("Open a file"), self.open_file))

    def paste(self) -> None:
        if text := clipboard_text().strip():
            self.open_text(text)
        else:
            self.app.tell(Phrase("The clipboard holds no text."))

    def replay(
        self, record: Record, names: Mapping[Side, Words] | None = None, bottom: Side = Side.RED
    ) -> None:
        tagged = {
            side: record.tags.get(side.title(), "").strip(" ?") or SIDES[side] for side in Side
        }
        self.app.push(Replay(self, record, names or tagged, bottom))

    def review(self, record: Record, names: Mapping[Side, Words], side: Side, ply: int = 0) -> None:
        self.app.push(ReviewScreen(self, record, names, side, ply))

    # Screens that need nothing

    def games(self) -> None:
        self._open(GamesScreen)

    def learn(self) -> None:
        self._open(Learn)

    def puzzles(self) -> None:
        self._open(Puzzles)

    def rush(self) -> None:
        self._open(RushScreen)

    def settings(self) -> None:
        self._open(SettingsScreen)

    def reference(self) -> None:
        self._open(Reference)

    def keys(self) -> None:
        self._open(KeyHelp)

    def _open(self, screen: type[Screen]) -> None:
        """Open `screen`, return to it if it is already open, or close it if it is on top."""
        scenes = self.app.scenes
        index = next((i for i, scene in enumerate(scenes) if isinstance(scene, screen)), None)
        if index is None:
            self.app.push(screen(self))
        else:
            self.app.remove(scenes[min(index + 1, len(scenes) - 1)])

    # Input that means the same on every screen

    def toggle_sound(self) -> None:
        self.app.change_settings(muted=not self.app.settings.muted)

    def _spare_key(self, name: str) -> None:
        actions = {
            "?": self.keys,
            "f1": self.reference,
            "ctrl+m": self.toggle_sound,
            "ctrl+o": self.pick_file,
            "ctrl+v": self.paste,
        }
        if name in actions:
            actions[name]()

    def _drop(self, event: Event) -> None:
        if event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        else:
            self.open_text(event.text)
