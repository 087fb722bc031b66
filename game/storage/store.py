"""One handle on everything that is stored."""

import tempfile
import traceback
from contextlib import suppress
from pathlib import Path

from game.storage.document import Document
from game.storage.folder import Folder, unique_name
from game.storage.games import Games, Slot
from game.storage.progress import Progress
from game.storage.saved_game import SavedGame
from game.storage.settings import Settings


class Store:
    def __init__(self, path: Path) -> None:
        self.folder = Folder(path)
        self.settings = Document(self.folder, "settings.json", Settings)
        self.progress = Document(self.folder, "progress.json", Progress)
        self.games = Games(self.folder)

    def save_game(self, saved: SavedGame, slot: Slot) -> None:
        terms, outcome, assisted = saved.terms, saved.outcome, saved.assisted
        if outcome and terms.counts_for_ladder:
            # The star goes first: a kill just after it leaves the game one move from its end.
            self.progress.update(
                lambda progress: progress.add_result(terms.opponent, terms.side, outcome, assisted)
            )
        self.games.save(saved, slot)
        if slot.path:
            self.progress.set(current_game=slot.path.name)

    def game_to_continue(self) -> Path | None:
        path = self.games.unfinished / Path(self.progress.value.current_game).name
        with suppress(OSError):
            return path if path.is_file() else None
        return None

    def log_failure(self, error: BaseException) -> Path | None:
        """Write the traceback where it can be written, and return the place."""
        text = "".join(traceback.format_exception(error)).encode(errors="replace")
        for folder in (self.folder.path / "logs", Path(tempfile.gettempdir())):
            path = folder / f"xiangqi-error-{unique_name()}.log"
            with suppress(OSError):
                self.folder.write(path, text)
                return path
        return None
