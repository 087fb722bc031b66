"""`Store`, the one handle on everything that a player keeps."""

import os
import tempfile
import traceback
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from game.profile import upgrades
from game.profile.book_results import BookResults
from game.profile.computer import Computer
from game.profile.drafts.files import Drafts
from game.profile.finished_games import FinishedGames
from game.profile.folders import player_folders
from game.profile.games.files import GameFiles, pgn_of, record_of
from game.profile.games.saved_game import SavedGame
from game.profile.progress import PROGRESS_FORMAT
from game.profile.reviews import KeptReviews
from game.profile.settings import SETTINGS_FORMAT, Emblem
from game.system.files.disk import unique_name
from game.system.files.document import Document
from game.system.files.slots import Slot
from game.system.files.versions import DAMAGE, JsonFormat

T = TypeVar("T")


@dataclass
class Bookmark:
    """The name of the unfinished game that Continue resumes: the last played in any window."""

    game: str = ""


BOOKMARK_FORMAT = JsonFormat("continue", Bookmark, version=2)


class Store:
    """Settings, progress, games, reviews and drafts. Changes show at once, and are saved behind."""

    def __init__(self, path: Path, computer: Computer | None = None) -> None:
        """Open the player whose folder is `path`. With no `computer`, that is the data folder."""
        self.computer = computer or Computer(path)
        self.notices, self.shelf = self.computer.notices, self.computer.shelf
        self.folder = self.computer.folder_at(path)
        self.settings = Document(self.folder, SETTINGS_FORMAT)
        self.progress = Document(self.folder, PROGRESS_FORMAT)
        self.book_results = BookResults(self.folder, self.progress)
        self.games = GameFiles(self.folder)
        self.reviews = KeptReviews(self.folder)
        self.drafts = Drafts(self.folder, self.notices.append)
        self._finished_games = FinishedGames(self.folder, self.games, self.progress)
        self._bookmark = Document(self.folder, BOOKMARK_FORMAT, locks=False)
        upgrades.bookmark_to_2(self._bookmark, self.progress)
        marked = self.games.unfinished / Path(self._bookmark.value.game).name
        self._current = Slot(marked if os.path.isfile(marked) else None)  # what Continue resumes
        self._previous: Slot | None = None  # and what it resumed before
        self._documents: dict[str, Document[Any]] = {}

    def document(self, form: JsonFormat[T]) -> Document[T]:
        """A mode's own file, for what changes too often to be a section of the progress."""
        if form.name not in self._documents:
            self._documents[form.name] = Document(self.folder, form)
        return self._documents[form.name]

    def is_stored_game(self, path: Path) -> bool:
        """Whether `path` lies among anyone's games, which only play may write. Never in a frame."""
        own = (self.games.unfinished, self.games.finished, self._finished_games.path)
        players = (self.folder.path, *player_folders(self.computer.folder.path))
        folders = (player / each.name for player in players for each in own)
        return str(Path(os.path.realpath(path)).parent) in map(os.path.realpath, folders)

    def save_game(self, saved: SavedGame, slot: Slot) -> None:
        """Keep an unfinished game for Continue, or file and count one that has ended."""
        saved.player_name = self.settings.value.player_name
        if saved.outcome:
            self._finished_games.add(saved, slot)
        else:
            # The write may move the game to a file of its own, and the bookmark then follows.
            self.games.save(slot, partial(pgn_of, saved.to_record()), then=self._save_bookmark)
            self._continue_with(slot)

    def discard_game(self, slot: Slot) -> None:
        """Remove an unfinished game. Continue goes back to the one that it had displaced."""
        if slot.path:
            self.games.delete(slot.path)
            if slot.path == self._current.path and self._previous:
                self._continue_with(self._previous)

    def delete_game(self, path: Path) -> None:
        """Remove a game, and its review with it."""
        waiting = self.games.unwritten().get(path)

        def remove_review() -> None:
            data = waiting.content() if waiting and waiting.content else self.folder.read(path)
            with suppress(*DAMAGE):
                self.reviews.remove(record_of(data or b"").game)

        self.folder.writer.submit(remove_review, remove_review)  # first, while the game is there
        self.games.delete(path)

    def game_to_continue(self) -> Path | None:
        """The file of the game that Continue resumes, unless it has ended or been removed."""
        path = self._current.path
        return None if not path or self.games.is_gone(path) else path

    def flush(self) -> bool:
        """Wait for the disk, and say whether everything is on it. Never call this in a frame."""
        return self.folder.writer.flush()

    def close(self) -> bool:
        """As `flush`, but also restore any document that was harmed while the game ran."""
        self.shelf.close()
        return self.folder.writer.close([*self.folder.on_close, *self.computer.folder.on_close])

    def hand_over(self, path: Path) -> "Store | None":
        """Open the player whose folder is `path`, once all of this one is on disk.

        Gives None if something cannot be written. Never in a frame.
        """
        if not self.folder.writer.close(self.folder.on_close):
            self.folder.writer.submit(self, bool)  # any task sets it trying again
            return None
        store = Store(path, self.computer)
        for document in list(self._documents.values()):  # so that no frame has to read them
            store.document(document.format)
        key = self.computer.key_of(path)
        self.computer.settings.update(lambda computer: setattr(computer, "last_player", key))
        return store

    def show_emblem(self) -> None:
        """Take the first emblem unless one is chosen, now that there are others to be told from."""
        self.settings.update(lambda it: setattr(it, "emblem", it.emblem or Emblem.HORSE))

    def log_failure(self, error: BaseException) -> Path | None:
        """Write the traceback where it can be written, and return the place."""
        text = "".join(traceback.format_exception(error)).encode(errors="replace")
        for folder in (self.computer.folder.path / "logs", Path(tempfile.gettempdir())):
            path = folder / f"xiangqi-error-{unique_name()}.log"
            with suppress(OSError):
                self.folder.write(path, text)
                return path
        return None

    def _continue_with(self, slot: Slot) -> None:
        if slot.path != self._current.path:
            self._previous = self._current if self.game_to_continue() else None
        self._current = slot
        self._save_bookmark()

    def _save_bookmark(self) -> None:
        """Even if it is unchanged here, since another window may have moved it on disk."""
        if path := self._current.path:
            self._bookmark.update(lambda bookmark: setattr(bookmark, "game", path.name))
