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
from game.profile.games.scoring import GameScore
from game.profile.progress import Progress
from game.records import Record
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
            if record := games.record(path):
                name, replaced = self._names_in(path)
                content = self._show(name, record, replaced, is_safe=lambda: True)
                folder.writer.submit(path, partial(self._finish, path, content))

    def add(self, saved: SavedGame, slot: Slot) -> None:
        """File a game that has just ended, in place of its unfinished file."""
        name = f"{unique_name()}.pgn"
        kept: list[Path] = []  # its place in `ending/`, once it is there
        content = self._show(name, saved.to_record(), slot.path, is_safe=lambda: bool(kept))

        def file_away() -> None:
            if not kept:
                kept.append(self._keep(name, content(), slot))
            self._finish(kept[0], content)

        self._folder.writer.submit(slot, file_away)

    def _show(
        self, name: str, record: Record, replaced: Path | None, is_safe: Callable[[], bool]
    ) -> Callable[[], bytes]:
        """List and count the game in memory. On disk it counts only once the game `is_safe`."""
        self._games.expect(self._games.finished / name, content := partial(pgn_of, record))
        if replaced:
            self._games.expect(replaced, None)
        score, day = GameScore.of(record), date.today()
        if score.setup.opponent.is_rated:
            self._progress.update(lambda it: it.count_game(name, score, day), is_due=is_safe)
        return content

    def _keep(self, name: str, data: bytes, slot: Slot) -> Path:
        is_ours = self._games.is_ours(slot)
        if slot.path and is_ours:
            name = f"{Path(name).stem}{_REPLACES}{slot.path.name}"
        self._folder.write(self.path / name, data)
        if slot.path and not is_ours:
            self._games.arrived(slot.path, None)  # it is another window's game now
        return self.path / name

    def _finish(self, path: Path, content: Callable[[], bytes]) -> None:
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
        stem, _, replaced = path.stem.partition(_REPLACES)
        return f"{stem}.pgn", self._games.unfinished / f"{replaced}.pgn" if replaced else None
