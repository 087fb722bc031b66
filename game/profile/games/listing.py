"""The games' files, the most recently played first, found without opening any."""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from game.system.files.disk import time_stamp
from game.system.files.slots import Unwritten


def game_names(folder: Path) -> list[str]:
    """The names of our game files in `folder`. Others that the player keeps there are left out."""
    try:
        names = os.listdir(folder)  # noqa: PTH208
    except OSError:
        return []
    return [name for name in names if name.endswith(".pgn") and name[8:9] == name[15:16] == "-"]


class Listing:
    """A sequence of the games' paths. It holds strings, since 50,000 paths are slow to make."""

    def __init__(
        self, finished: Path, unfinished: Path, unwritten: Mapping[Path, Unwritten]
    ) -> None:
        self._finished, self._unfinished = finished, unfinished
        # A finished game's name says when it ended. An unfinished one is listed as time/name.
        ended, played = set(game_names(finished)), {}
        for name in game_names(unfinished):
            with suppress(OSError):  # another window has just finished it
                played[name] = os.stat(f"{unfinished}/{name}").st_mtime_ns  # noqa: PTH116
        for path, file in unwritten.items():
            if not file.content:
                ended.discard(path.name)
                played.pop(path.name, None)
            elif path.parent == finished:
                ended.add(path.name)
            else:
                played[path.name] = file.changed_ns
        in_play = [f"{time_stamp(nanoseconds)}/{name}" for name, nanoseconds in played.items()]
        self._rows = sorted([*ended, *in_play], reverse=True)

    def __len__(self) -> int:
        return len(self._rows)

    def __getitem__(self, index: int) -> Path:
        stamp, _, name = self._rows[index].rpartition("/")
        return (self._unfinished if stamp else self._finished) / name

    def remove(self, path: Path) -> None:
        name = path.name
        self._rows = [row for row in self._rows if not row.endswith(name)]
