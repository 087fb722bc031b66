"""What a file holds, for the player to know before saving onto it. Never call this in a frame."""

import os
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from game.language import Phrase
from game.records import RecordError, limits, list_games, read_file
from game.records.saving.replacing import check_takes_games
from game.system.files.browsing import FileStamp, read_only_error, stamp_of
from game.system.files.folder import cause_of


class ExistingFile(NamedTuple):
    """A file that is in the way of a save, and how many games it holds."""

    path: Path
    real_path: str  # with every link followed
    stamp: FileStamp | None
    games: int  # 0 if none can be read
    takes_games: bool

    @property
    def size(self) -> int:
        """Its size in bytes."""
        return self.stamp.size if self.stamp else 0

    @property
    def description(self) -> Phrase:
        name, size = self.path.name, _size_text(self.size)
        if self.games > 1:
            return Phrase("{name} holds {count} games.", name=name, count=self.games)
        if self.games:
            return Phrase("{name} ({size}) holds one game or position.", name=name, size=size)
        if self.size > limits.MAX_BYTES:
            return Phrase(
                "{name} ({size}) is too large to open here. It may hold a great many games.",
                name=name,
                size=size,
            )
        return Phrase("{name} ({size}) holds no game that can be read here.", name=name, size=size)


def inspect_file(path: Path) -> ExistingFile | None:
    """What the file at `path` holds, or None if there is nothing of that name."""
    if not os.path.lexists(path):
        return None
    stamp, games = stamp_of(path), 0
    if stamp:  # or it is a pipe, whose opening would wait for ever
        with suppress(RecordError):
            games = len(list_games(read_file(path)))
    takes_games = bool(games) and not why_not_saved_into(path)
    return ExistingFile(path, os.path.realpath(path), stamp, games, takes_games)


def why_not_saved_into(path: Path) -> Phrase | None:
    """Why no game can be saved into a file, or None if one can."""
    if not stamp_of(path):
        return Phrase("the file is no longer there")
    if denied := read_only_error(path):
        return Phrase("the file cannot be written ({cause})", cause=cause_of(denied))
    try:
        check_takes_games(read_file(path))
    except RecordError as error:
        return error.message
    return None


def _size_text(size: int) -> str:
    if size < 2**10:
        return f"{size} B"
    return f"{size / 2**10:.0f} KB" if size < 2**20 else f"{size / 2**20:.0f} MB"
