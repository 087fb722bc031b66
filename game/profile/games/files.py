"""The player's games, one PGN file each."""

from pathlib import Path

from game.profile.games.listing import Listing
from game.profile.games.saved_game import SavedGame, Summary
from game.records import Record, list_games, write_pgn
from game.system.files.folder import Folder
from game.system.files.slots import Slot, SlotFiles


class GameFiles(SlotFiles):
    """Saves, lists and reads the games. Listing and reading use the disk, so never in a frame."""

    def __init__(self, folder: Folder) -> None:
        super().__init__(folder, "unfinished", ".pgn")
        self.unfinished, self.finished = self.path, folder.path / "games"

    def resume(self, path: Path) -> tuple[SavedGame, Slot] | None:
        """The game at `path` and its slot, or None if it is gone or damaged."""
        return self.open(path, lambda data: SavedGame.from_record(record_of(data)))

    def record(self, path: Path) -> Record | None:
        """The game at `path` as a record, or None if it is gone or damaged."""
        return found[0] if (found := self.open(path, record_of)) else None

    def summary(self, path: Path) -> Summary | None:
        """What the tags at `path` say, or None if the game is gone or damaged."""
        return found[0] if (found := self.open(path, _summary_of)) else None

    def listing(self) -> Listing:
        return Listing(self.finished, self.unfinished, self.unwritten())


def pgn_of(record: Record) -> bytes:
    """A saved game's file. It works on a copy, since two threads may ask for it at once."""
    return write_pgn(Record(record.tags, record.game.copy())).encode()


def record_of(data: bytes) -> Record:
    """The saved game in a file's bytes. Raises one of DAMAGE."""
    record = list_games(data)[0].read()
    SavedGame.from_record(record)  # to find any damage now
    return record


def _summary_of(data: bytes) -> Summary:
    return Summary.from_tags(list_games(data)[0].tags)
