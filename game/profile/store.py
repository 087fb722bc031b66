"""One handle on everything that is stored."""

import os
import tempfile
import threading
import traceback
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from game.profile.finished_games import FinishedGames
from game.profile.games.files import GameFiles, Slot
from game.profile.games.saved_game import SavedGame
from game.profile.progress import BOOKMARK_FORMAT, PROGRESS_FORMAT
from game.profile.settings import SETTINGS_FORMAT
from game.system.files.disk import sweep_leftovers, unique_name
from game.system.files.document import Document
from game.system.files.folder import Folder

if TYPE_CHECKING:
    from game.profile.drafts.files import Drafts


class Store:
    """It reads as it is made. After that, changes show at once and reach the disk behind."""

    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        self.settings = Document(self.folder, SETTINGS_FORMAT)
        self.progress = Document(self.folder, PROGRESS_FORMAT)
        self.games = GameFiles(self.folder)
        self._bookmark = Document(self.folder, BOOKMARK_FORMAT, merged=False)
        self._finished_games = FinishedGames(self.folder, self.games, self.progress)
        self._finished_games.take_up_interrupted()
        name = self._bookmark.value.game or self.progress.value.current_game
        marked = self.games.unfinished / Path(name).name
        self._current = marked if os.path.isfile(marked) else None
        self._previous: Path | None = None  # what Continue resumed before `_current`
        self._drafts: Drafts | None = None
        self._drafts_path = path / "drafts"
        self._sweeper = threading.Thread(target=self._sweep, daemon=True)
        self._sweeper.start()

    @property
    def drafts(self) -> "Drafts":
        from game.profile.drafts.files import Drafts  # which the menu need not wait for

        self._drafts = self._drafts or Drafts(self.folder, self._drafts_path)
        return self._drafts

    def holds(self, path: Path) -> bool:
        """Whether it lies among the stored games, which only play may write. Never in a frame."""
        folders = (self.games.unfinished, self.games.finished, self._finished_games.path)
        return str(Path(os.path.realpath(path)).parent) in map(os.path.realpath, folders)

    def save_game(self, saved: SavedGame, slot: Slot) -> None:
        if saved.outcome:
            self._finished_games.begin(saved, slot)
        else:
            self.games.save(saved.to_record(), slot, self._mark)

    def discard_game(self, slot: Slot) -> None:
        """Remove an unfinished game. Continue goes back to the one that it had displaced."""
        if slot.path:
            self.games.delete(slot.path)
            if slot.path == self._current and self._previous:
                self._mark(self._previous)

    def game_to_continue(self) -> Path | None:
        return None if not self._current or self.games.is_gone(self._current) else self._current

    def flush(self) -> bool:
        """Wait for the disk, and say whether everything is on it. Never call this in a frame."""
        if self._drafts:
            self._drafts.write_now()
        return self.folder.writer.flush()

    def close(self) -> bool:
        """As `flush`, after restoring any file that was damaged while the game ran."""
        self._sweeper.join(1)
        for document in (self.settings, self.progress):
            document.save_soon()
        if self._drafts:
            self._drafts.write_now()
        written = self.folder.writer.close()
        if self._drafts:
            self._drafts.close()
        return written

    def log_failure(self, error: BaseException) -> Path | None:
        """Write the traceback where it can be written, and return the place."""
        text = "".join(traceback.format_exception(error)).encode(errors="replace")
        for folder in (self.folder.path / "logs", Path(tempfile.gettempdir())):
            path = folder / f"xiangqi-error-{unique_name()}.log"
            with suppress(OSError):
                self.folder.write(path, text)
                return path
        return None

    def _mark(self, path: Path) -> None:
        if path != self._current:
            self._previous, self._current = self.game_to_continue(), path
        # Even if it is unchanged here, another window may have moved it on disk.
        self._bookmark.update(lambda bookmark: setattr(bookmark, "game", path.name))

    def _sweep(self) -> None:
        root, games = self.folder.path, self.games
        if os.path.isdir(self._drafts_path):
            from game.profile.drafts.files import tell_of_interrupted

            tell_of_interrupted(self.folder, self._drafts_path)
            sweep_leftovers(self._drafts_path)
        for folder in (
            root,
            games.unfinished,
            self._finished_games.path,
            root / "logs",
            games.finished,
        ):
            sweep_leftovers(folder)
