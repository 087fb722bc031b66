"""Filing a finished game so that, wherever a kill falls, it counts once and is not resumed.

The game has ended once its file is in `ending/`. The steps after that can each be repeated
without harm, and the next start repeats them for whatever it finds there.
"""

from collections.abc import Callable
from contextlib import suppress
from datetime import date
from functools import partial
from pathlib import Path

from game.profile.games.files import GameFiles, pgn_of
from game.profile.games.listing import game_names
from game.profile.games.saved_game import SavedGame
from game.profile.games.scoring import CountedGame
from game.profile.progress import Progress
from game.system.files.disk import unique_name
from game.system.files.document import Document
from game.system.files.folder import Folder
from game.system.files.slots import Slot

_REPLACES = "+"  # in a name, before that of the unfinished file which is to go


class FinishedGames:
    """Files and counts each game that ends. As it is made, it finishes what a kill cut short."""

    def __init__(self, folder: Folder, games: GameFiles, progress: Document[Progress]) -> None:
        self.path = folder.path / "ending"
        self._folder, self._games, self._progress = folder, games, progress
        for path in (self.path / name for name in game_names(self.path)):
            if found := games.resume(path):
                name, replaced = self._names_in(path)
                content = self._list_and_count(name, found[0], replaced, is_safe=lambda: True)
                folder.writer.submit(path, partial(self._move_to_games, path, content))

    def add(self, saved: SavedGame, slot: Slot) -> None:
        """File a game that has just ended, in place of its unfinished file."""
        name = f"{unique_name()}.pgn"
        kept: list[Path] = []  # its place in `ending/`, once it is there
        content = self._list_and_count(name, saved, slot.path, is_safe=lambda: bool(kept))

        def file_away() -> None:
            if not kept:
                kept.append(self._write_to_ending(name, content(), slot))
            self._move_to_games(kept[0], content)

        self._folder.writer.submit(slot, file_away)

    def _list_and_count(
        self, name: str, saved: SavedGame, replaced: Path | None, is_safe: Callable[[], bool]
    ) -> Callable[[], bytes]:
        """Do both in memory, and give the file's content. On disk it counts once it `is_safe`."""
        content = partial(pgn_of, saved.to_record())
        self._games.expect(self._games.finished / name, content)
        if replaced:
            self._games.expect(replaced, None)
        score, day = CountedGame.of(saved), date.today()
        if score.setup.opponent.is_rated:
            self._progress.update(lambda it: it.count_game(name, score, day), is_due=is_safe)
        return content

    def _write_to_ending(self, name: str, data: bytes, slot: Slot) -> Path:
        is_ours = self._games.is_ours(slot)
        if slot.path and is_ours:
            name = f"{Path(name).stem}{_REPLACES}{slot.path.name}"
        self._folder.write(self.path / name, data)
        if slot.path and not is_ours:
            self._games.arrived(slot.path, None)  # it is another window's game now
        return self.path / name

    def _move_to_games(self, path: Path, content: Callable[[], bytes]) -> None:
        name, replaced = self._names_in(path)
        final = self._games.finished / name
        self._progress.save()
        if replaced:
            replaced.unlink(missing_ok=True)
        final.parent.mkdir(exist_ok=True)
        with suppress(FileNotFoundError):  # a window that has just started got there first
            if self._games.is_gone(final):
                path.unlink()
            else:
                path.replace(final)
        self._games.arrived(final, content)

    def _names_in(self, path: Path) -> tuple[str, Path | None]:
        """The final name of a file in `ending/`, and the unfinished file that it replaces."""
        stem, _, replaced = path.stem.partition(_REPLACES)
        return f"{stem}.pgn", self._games.unfinished / f"{replaced}.pgn" if replaced else None
